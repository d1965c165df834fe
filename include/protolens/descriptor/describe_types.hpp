#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <protolens/descriptor/catalog.hpp>
#include <protolens/descriptor/protos.hpp>
#include <protolens/message/field_info.hpp>
#include <protolens/reflect/names.hpp>

// The functions here and in describe_files.hpp are templates only so that a program that includes
// them and calls none does not compile them.

namespace protolens::detail {

/// "a.b" for "a.b.C".
constexpr std::string_view scope_of(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  return dot == std::string_view::npos ? std::string_view() : name.substr(0, dot);
}

/// "C" for "a.b.C".
inline std::string own_name_of(std::string_view name) {
  return std::string(name.substr(name.rfind('.') + 1));
}

/// The full name of a field's message or enum, or of a map's values'. Otherwise empty.
inline std::string_view type_name_of(const FieldInfo& row) {
  if (row.message_type != nullptr) return row.message_type().name;
  return row.enum_type != nullptr ? row.enum_type().name : std::string_view();
}

template <class = void>
protos::EnumDescriptor describe_enum(const EnumInfo& type, Syntax syntax) {
  protos::EnumDescriptor described{.name = own_name_of(type.name)};
  auto& values = described.value;
  const auto numbered = [&](std::int32_t number) {
    return std::ranges::find(values, number, &protos::EnumValueDescriptor::number);
  };
  for (const auto& [name, number] : type.values) {
    if (numbered(number) != values.end()) described.options = {.allow_alias = true};
    values.push_back({.name = std::string(name), .number = number});
  }
  // The first value is the default, and ours is always 0.
  if (const auto zero = numbered(0); zero != values.end()) {
    std::rotate(values.begin(), zero, zero + 1);
  } else if (syntax == Syntax::proto3) {
    cannot_describe(type.name, "an enum in proto3 needs a value numbered 0");
  }
  return described;
}

template <class = void>
protos::FieldDescriptor describe_field(const FieldInfo& row, Syntax syntax) {
  using protos::FieldDescriptor;
  const bool repeated = row.format.cardinality == Cardinality::repeated;
  FieldDescriptor described{
      .name = std::string(row.name),
      .number = row.number,
      .label = repeated ? FieldDescriptor::label_repeated : FieldDescriptor::label_optional,
      .type = static_cast<std::int32_t>(row.format.type)};
  if (const std::string_view name = type_name_of(row); !name.empty()) {
    described.type_name.append(".").append(name);
  }
  const bool proto3 = syntax == Syntax::proto3;
  if (repeated && is_number(row.format.type) && row.format.packed != proto3) {
    described.options = {.packed = row.format.packed};
  }
  described.proto3_optional = proto3 && row.format.cardinality == Cardinality::optional &&
                              row.format.type != FieldType::message;
  return described;
}

/// Adds a map as protobuf has it: a nested `NameEntry` message, and a repeated field of those.
template <class = void>
void add_map(protos::MessageDescriptor& owner, std::string_view owner_name, const FieldInfo& row) {
  protos::MessageDescriptor entry{.options = protos::MessageOptions{.map_entry = true}};
  spell_camel(std::string("x_").append(row.name), [&](char c) { entry.name += c; });
  entry.name.erase(0, 1).append("Entry");

  if (row.enum_type != nullptr) {
    const EnumInfo values = row.enum_type();
    if (std::ranges::count(values.values, 0, &Enumerator<std::int32_t>::value) == 0) {
      cannot_describe(values.name, "an enum in a map needs a value numbered 0");
    }
  }

  const FieldInfo key{.name = "key", .number = 1, .format = {.type = row.format.key_type}};
  FieldInfo value = row;
  value.name = "value";
  value.number = 2;
  entry.fields = {describe_field(key, Syntax::proto3), describe_field(value, Syntax::proto3)};

  owner.fields.push_back(
      {.name = std::string(row.name),
       .number = row.number,
       .label = protos::FieldDescriptor::label_repeated,
       .type = static_cast<std::int32_t>(FieldType::message),
       .type_name = std::string(".").append(owner_name).append(".").append(entry.name)});
  owner.message_type.push_back(std::move(entry));
}

/// Puts each `optional` of proto3 in a oneof of its own, after the real ones and under a free name.
template <class = void>
void add_synthetic_oneofs(protos::MessageDescriptor& owner) {
  for (protos::FieldDescriptor& member : owner.fields) {
    if (!member.proto3_optional) continue;
    std::string name = member.name;
    if (!name.starts_with('_')) name.insert(name.begin(), '_');
    const auto has_name = [&](const auto& other) { return other.name == name; };
    while (std::ranges::any_of(owner.fields, has_name) ||
           std::ranges::any_of(owner.oneof_decl, has_name)) {
      name.insert(name.begin(), 'X');
    }
    member.oneof_index = static_cast<std::int32_t>(owner.oneof_decl.size());
    owner.oneof_decl.push_back({std::move(name)});
  }
}

template <class = void>
protos::MessageDescriptor describe_message(const Catalog& catalog, const DeclaredType& type);

/// Adds the types of `file` that are directly in `scope`, which is a package or a message.
template <class Owner>
void add_types_in(Owner& owner, const Catalog& catalog, std::string_view file,
                  std::string_view scope, Syntax syntax) {
  for (const auto& [name, type] : catalog) {
    if (type.file != file || scope_of(name) != scope) continue;
    if (type.is_enum) {
      owner.enum_type.push_back(describe_enum(type.as_enum, syntax));
    } else {
      if (type.syntax != syntax) cannot_describe(name, "one file cannot mix proto2 and proto3");
      owner.message_type.push_back(describe_message(catalog, type));
    }
  }
}

template <class>
protos::MessageDescriptor describe_message(const Catalog& catalog, const DeclaredType& type) {
  const MessageInfo& info = type.as_message;
  protos::MessageDescriptor described{.name = own_name_of(info.name)};
  add_types_in(described, catalog, type.file, info.name, type.syntax);

  // In the struct's order, which keeps a oneof's cases together as protobuf demands.
  std::vector<FieldInfo> rows(info.fields.begin(), info.fields.end());
  std::ranges::sort(rows, {},
                    [](const FieldInfo& row) { return row.member << 8 | row.format.alternative; });
  for (const FieldInfo& row : rows) {
    if (row.format.cardinality == Cardinality::map) {
      add_map(described, info.name, row);
      continue;
    }
    described.fields.push_back(describe_field(row, type.syntax));
    if (row.format.cardinality != Cardinality::oneof) continue;
    if (row.format.alternative == 1) described.oneof_decl.push_back({std::string(row.oneof)});
    described.fields.back().oneof_index =
        static_cast<std::int32_t>(described.oneof_decl.size() - 1);
  }
  add_synthetic_oneofs(described);

  for (const std::int64_t number : type.reserved) {
    described.reserved_range.push_back({.start = number, .end = number + 1});
  }
  for (const std::string_view name : info.reserved_names)
    described.reserved_name.emplace_back(name);
  return described;
}

}  // namespace protolens::detail
