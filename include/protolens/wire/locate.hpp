#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include <protolens/framing/format.hpp>
#include <protolens/framing/reader.hpp>
#include <protolens/framing/skip.hpp>
#include <protolens/message/field_info.hpp>
#include <protolens/support/error.hpp>
#include <protolens/support/quote.hpp>

// The codecs note only the byte at fault. Its field path is found afterwards, by walking the
// bytes again with the field tables, so that good input pays nothing for it.

namespace protolens::detail {

/// One field among a message's bytes.
struct Occurrence {
  Tag tag = no_tag;
  std::string_view payload{};  ///< Of a delimited field that is whole.
};

/// The field that the byte `at` is part of.
[[gnu::cold]] inline Occurrence field_at(std::string_view bytes, const char* at, int max_depth) {
  Fault fault;
  Reader in(bytes, fault, max_depth);
  Occurrence found;
  while (!in.at_end() && in.position() <= at) {
    found = {.tag = in.tag()};
    if (wire_type_of(found.tag) == WireType::delimited) {
      found.payload = in.delimited();
    } else {
      skip_value(in, found.tag);
    }
  }
  return found;
}

/// Calls `visit(reader)` before the value of each field with this tag.
template <class Visit>
[[gnu::cold]] void for_each_occurrence(std::string_view bytes, Tag wanted, int max_depth,
                                       Visit visit) {
  Fault fault;
  Reader in(bytes, fault, max_depth);
  for (Tag tag = in.tag(); tag != no_tag; tag = in.tag()) {
    if (tag == wanted) visit(in);
    skip_value(in, tag);
  }
}

[[gnu::cold]] inline std::string read_key_as_text(Reader in, FieldType type) {
  using enum FieldType;
  constexpr std::size_t longest_key = 80;
  if (type == string) return quote(in.delimited(), longest_key);
  if (type == boolean) return in.varint() != 0 ? "true" : "false";
  if (type == int32) return std::to_string(in.number<int32, std::int32_t>());
  if (type == int64) return std::to_string(in.number<int64, std::int64_t>());
  if (type == sint32) return std::to_string(in.number<sint32, std::int32_t>());
  if (type == sint64) return std::to_string(in.number<sint64, std::int64_t>());
  if (type == sfixed32) return std::to_string(in.fixed<std::int32_t>());
  if (type == sfixed64) return std::to_string(in.fixed<std::int64_t>());
  if (type == fixed32) return std::to_string(in.fixed<std::uint32_t>());
  if (type == fixed64) return std::to_string(in.fixed<std::uint64_t>());
  return std::to_string(type == uint32 ? in.number<uint32, std::uint32_t>() : in.varint());
}

/// The `[3]` or `["key"]` of the element of `row` that holds `at`, if that can be told.
[[gnu::cold]] inline std::string subscript(FieldFormat format, Occurrence found,
                                           std::string_view bytes, const char* at, int max_depth) {
  std::string text;
  if (format.cardinality == Cardinality::map) {
    const FieldType key = format.key_type;
    for_each_occurrence(found.payload, make_tag(1, wire_type_of(key)), max_depth,
                        [&](Reader in) { text = read_key_as_text(in, key); });
  } else if (format.cardinality == Cardinality::repeated && !is_number(format.type)) {
    std::size_t before = 0;
    for_each_occurrence(bytes, found.tag, max_depth, [&](Reader in) {
      if (in.position() - 1 <= at) text = std::to_string(before++);
    });
  }
  return text.empty() ? text : std::string("[").append(text).append("]");
}

/// The path from the message `type`, a `MessageInfo` or an `Outline`, down to the byte `at`.
template <class Type>
[[gnu::cold]] std::string path_to(const char* at, Type type, std::string_view bytes,
                                  int max_depth) {
  std::string path;
  while (true) {
    Occurrence found = field_at(bytes, at, max_depth);
    if (found.tag == no_tag || number_of(found.tag) == 0) return path;
    const auto row = type.find(number_of(found.tag));
    if (!path.empty()) path += '.';
    if (!row) return path.append(std::to_string(number_of(found.tag)));

    path.append(row->name).append(subscript(row->format, found, bytes, at, max_depth));
    if (row->format.cardinality == Cardinality::map) {
      found = field_at(found.payload, at, max_depth);
      if (number_of(found.tag) != 2) return path;
    }
    if (row->message_type == nullptr) return path;
    type = row->message_type();
    bytes = found.payload;
  }
}

template <class Type>
[[gnu::cold, gnu::noinline]] Error locate(Fault fault, Type type, std::string_view bytes,
                                          int max_depth) {
  return {fault.cause, type.name, path_to(fault.at, type, bytes, max_depth),
          static_cast<std::size_t>(fault.at - bytes.data())};
}

}  // namespace protolens::detail
