#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include <protolens/framing/field_format.hpp>

// The rules of the binary format that reading and writing share.

namespace protolens::detail {

static_assert(std::endian::native == std::endian::little,
              "protolens: the binary codec needs a little-endian machine.");

enum class WireType : std::uint8_t { varint, fixed64, delimited, group_start, group_end, fixed32 };

/// A field number and a wire type in one.
using Tag = std::uint32_t;

constexpr Tag make_tag(std::uint32_t number, WireType type) {
  return number << 3 | static_cast<std::uint32_t>(type);
}
constexpr std::uint32_t number_of(Tag tag) { return tag >> 3; }
constexpr WireType wire_type_of(Tag tag) { return static_cast<WireType>(tag & 7); }

constexpr WireType wire_type_of(FieldType type) {
  using enum FieldType;
  if (type == float64 || type == fixed64 || type == sfixed64) return WireType::fixed64;
  if (type == float32 || type == fixed32 || type == sfixed32) return WireType::fixed32;
  return is_number(type) ? WireType::varint : WireType::delimited;
}

/// The formats of the two fields of a map's entry.
constexpr FieldFormat key_format(FieldFormat map) {
  return {.type = map.key_type, .checks_utf8 = map.checks_utf8};
}
constexpr FieldFormat value_format(FieldFormat map) {
  return {.type = map.type, .checks_utf8 = map.checks_utf8};
}

constexpr bool must_be_utf8(FieldFormat format) {
  return format.checks_utf8 && format.type == FieldType::string;
}

/// A number as the wire holds it. It is 0 for zero alone: not for -0.0.
template <FieldType Type, class T>
constexpr std::uint64_t to_wire(T value) {
  if constexpr (std::is_floating_point_v<T>) {
    return std::bit_cast<std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>>(value);
  } else if constexpr (Type == FieldType::sint32 || Type == FieldType::sint64) {
    return static_cast<std::uint64_t>(value) << 1 ^ (value < 0 ? ~std::uint64_t{0} : 0);
  } else {
    return static_cast<std::uint64_t>(value);  // A negative int32 fills all 64 bits.
  }
}

/// The reverse. Bits that `T` has no room for are dropped, as the specification says.
template <FieldType Type, class T>
constexpr T from_wire(std::uint64_t bits) {
  using Word = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;
  const auto word = static_cast<Word>(bits);
  if constexpr (Type == FieldType::boolean) {
    return word != 0;
  } else if constexpr (Type == FieldType::sint32 || Type == FieldType::sint64) {
    return static_cast<T>(word >> 1 ^ (0 - (word & 1)));
  } else {
    return std::bit_cast<T>(word);
  }
}

inline constexpr std::size_t max_varint_size = 10;
/// Of a tag or a length.
inline constexpr std::size_t max_varint32_size = 5;

}  // namespace protolens::detail
