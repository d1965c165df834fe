#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include <protolens/descriptor/file_of.hpp>
#include <protolens/message/field_info.hpp>
#include <protolens/message/field_table.hpp>
#include <protolens/message/nested.hpp>
#include <protolens/reflect/type_id.hpp>
#include <protolens/support/raise.hpp>

// Gathers the types that a descriptor speaks of, as run-time values.

namespace protolens::detail {

/// A message or an enum.
struct DeclaredType {
  const TypeId* id = nullptr;
  std::string_view file{};
  bool is_enum = false;
  EnumInfo as_enum{};
  MessageInfo as_message{};
  Syntax syntax = Syntax::proto3;
  std::span<const std::int64_t> reserved{};
};

/// By full name.
using Catalog = std::map<std::string_view, DeclaredType>;

[[noreturn]] inline void cannot_describe(std::string_view name, std::string_view reason) {
  raise<std::invalid_argument>(
      std::string("cannot describe ").append(name).append(": ").append(reason));
}

/// The file of every type, where files are not asked for.
struct NoFile {
  template <class T>
  static constexpr bool contains = true;

  static constexpr std::string_view name() { return {}; }
};

template <class T>
std::string_view add_file_of(Catalog& catalog);

/// Adds `T`, which is in `file`, and all that it holds.
template <class T, class File>
void add_type(Catalog& catalog, const File& file) {
  const auto [place, is_new] = catalog.try_emplace(full_name<T>());
  DeclaredType& type = place->second;
  if (!is_new && type.id != &type_id<T>) cannot_describe(place->first, "two types have that name");
  if (!is_new) return;

  type = {.id = &type_id<T>, .file = file.name(), .is_enum = std::is_enum_v<T>};
  if constexpr (std::is_enum_v<T>) {
    type.as_enum = enum_info<T>();
  } else {
    type.as_message = message_info<T>();
    type.syntax = proto_schema_of<T>.syntax;
    type.reserved = proto_schema_of<T>.reserved;
    for_each_element_type<T>([&]<class Held>(std::type_identity<Held>) {
      static_assert(!std::is_enum_v<Held> || MessageEnum<Held>,
                    "protolens: a descriptor needs this enum's name. Give it a proto_enum.");
      if constexpr (ProtoType<Held>) {
        if constexpr (File::template contains<Held>) {
          add_type<Held>(catalog, file);
        } else {
          add_file_of<Held>(catalog);
        }
      }
    });
  }
}

template <class... Types>
void add_file(Catalog& catalog, const FileOf<Types...>& file) {
  (add_type<Types>(catalog, file), ...);
}

/// Adds all of the file that `T` is in, and of those that it imports. Gives its name.
template <class T>
std::string_view add_file_of(Catalog& catalog) {
  static_assert(HasProtoFile<T>,
                "protolens: this type must be listed by exactly one proto_file() in its namespace. "
                "For TensorFlow's, include <protolens/tf/proto_files.hpp>.");
  if constexpr (HasProtoFile<T>) {
    constexpr auto file = proto_file(std::type_identity<T>{});
    add_file(catalog, file);
    return file.name();
  } else {
    return {};
  }
}

}  // namespace protolens::detail
