#pragma once

#include <array>
#include <cstdint>

#include <protolens/framing/format.hpp>
#include <protolens/message/field_info.hpp>

// Text is translated to and from the binary format, by the run-time field tables. So none of it is
// compiled for each message, and all that a message's bytes mean is decided in one codec.

namespace protolens::detail {

/// Calls `f.operator()<Type, T>()` with a number's type, and the C++ type that holds it.
template <class F>
[[gnu::always_inline]] inline void with_number_type(FieldType type, F f) {
  using enum FieldType;
  switch (type) {
      // clang-format off
    case float64: return f.template operator()<float64, double>();
    case float32: return f.template operator()<float32, float>();
    case int64: return f.template operator()<int64, std::int64_t>();
    case uint64: return f.template operator()<uint64, std::uint64_t>();
    case int32: return f.template operator()<int32, std::int32_t>();
    case fixed64: return f.template operator()<fixed64, std::uint64_t>();
    case fixed32: return f.template operator()<fixed32, std::uint32_t>();
    case boolean: return f.template operator()<boolean, bool>();
    case uint32: return f.template operator()<uint32, std::uint32_t>();
    case enumeration: return f.template operator()<enumeration, std::int32_t>();
    case sfixed32: return f.template operator()<sfixed32, std::int32_t>();
    case sfixed64: return f.template operator()<sfixed64, std::int64_t>();
    case sint32: return f.template operator()<sint32, std::int32_t>();
    case sint64: return f.template operator()<sint64, std::int64_t>();
    default: return;
      // clang-format on
  }
}

/// Whether the field's values are written in braces.
constexpr bool has_body(const FieldInfo& row) {
  return row.format.type == FieldType::message || row.format.cardinality == Cardinality::map;
}

/// The fields of a map's entry. They have presence, so a zero counts as given.
constexpr std::array<FieldInfo, 2> entry_rows(const FieldInfo& map) {
  std::array<FieldInfo, 2> rows{
      {{.name = "key", .number = 1, .member = 0, .format = key_format(map.format)},
       {.name = "value",
        .number = 2,
        .member = 1,
        .format = value_format(map.format),
        .message_type = map.message_type,
        .enum_type = map.enum_type}}};
  for (FieldInfo& row : rows) row.format.cardinality = Cardinality::optional;
  return rows;
}

/// Calls `f` with the type of what stands in the field's braces.
template <class F>
[[gnu::always_inline]] inline void with_body_type(const FieldInfo& row, F f) {
  if (row.format.cardinality != Cardinality::map) return f(row.message_type());
  const std::array<FieldInfo, 2> rows = entry_rows(row);
  f(MessageInfo{.name = "a map's entry", .fields = rows});
}

}  // namespace protolens::detail
