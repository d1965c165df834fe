#pragma once

#include <cstdint>

namespace protolens {

/// A field's protobuf type, numbered as in `descriptor.proto`.
enum class FieldType : std::uint8_t {
  none = 0,
  float64 = 1,
  float32 = 2,
  int64 = 3,
  uint64 = 4,
  int32 = 5,
  fixed64 = 6,
  fixed32 = 7,
  boolean = 8,
  string = 9,
  message = 11,
  bytes = 12,
  uint32 = 13,
  enumeration = 14,
  sfixed32 = 15,
  sfixed64 = 16,
  sint32 = 17,
  sint64 = 18,
};

/// How many values a field holds. A `plain` field is absent while it is zero or empty.
enum class Cardinality : std::uint8_t { plain, optional, repeated, map, oneof };

/// All that a codec needs to know of a field but its number. Fields that agree in this and in
/// their C++ type share their code.
struct FieldFormat {
  Cardinality cardinality = Cardinality::plain;
  FieldType type = FieldType::none;      ///< Of a map, the values' type.
  FieldType key_type = FieldType::none;  ///< Of a map.
  std::uint8_t alternative = 0;          ///< Of a oneof's case, its index in the variant.
  bool packed = false;
  bool checks_utf8 = false;
};

namespace detail {

/// Whether a repeated field of this type can be packed.
constexpr bool is_number(FieldType type) {
  return type != FieldType::string && type != FieldType::bytes && type != FieldType::message;
}

}  // namespace detail
}  // namespace protolens
