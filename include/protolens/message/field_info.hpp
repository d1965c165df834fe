#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

#include <protolens/reflect/enums.hpp>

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

/// An enum's names as a run-time value.
struct EnumInfo {
  std::string_view name;                             ///< Empty for an enum with no `proto_enum`.
  std::span<const Enumerator<std::int32_t>> values;  ///< In the order of their declaration.
};

struct MessageInfo;

/// One row of a message's field table.
struct FieldInfo {
  std::string_view name;  ///< As in the `.proto` file.
  std::uint32_t number = 0;
  std::uint16_t member = 0;  ///< The index of the member that holds it.
  FieldFormat format;
  /// Set where `format.type` is `message`. A function, since tables can be recursive.
  MessageInfo (*message_type)() = nullptr;
  /// Set where `format.type` is `enumeration`.
  EnumInfo (*enum_type)() = nullptr;
  /// Of a oneof's case, the name of the variant.
  std::string_view oneof{};
};

struct MessageInfo {
  std::string_view name;
  std::span<const FieldInfo> fields;  ///< By rising number.
  std::span<const std::string_view> reserved_names{};

  /// The field with that number, or null.
  constexpr const FieldInfo* find(std::uint32_t number) const {
    for (const FieldInfo& row : fields) {
      if (row.number == number) return &row;
    }
    return nullptr;
  }
};

/// The names of an enum's values. With no `proto_enum`, those from -1 to 127 are found.
template <class E>
  requires std::same_as<std::underlying_type_t<E>, std::int32_t>
EnumInfo enum_info() {
  static constexpr auto known = detail::known_enumerators<E>();
  static constexpr auto numbered = [] {
    constexpr std::size_t total = [] {
      std::size_t named = 0;
      for (const Enumerator<E>& row : known) named += row.name.empty() ? 0 : 1;
      return named;
    }();
    std::array<Enumerator<std::int32_t>, total> rows{};
    std::size_t next = 0;
    for (const auto& [name, value] : known) {
      if (!name.empty()) rows[next++] = {name, static_cast<std::int32_t>(value)};
    }
    return rows;
  }();
  EnumInfo info{.name = {}, .values = {numbered.data(), numbered.size()}};
  if constexpr (MessageEnum<E>) info.name = enum_name<E>;
  return info;
}

namespace detail {

/// Whether a repeated field of this type can be packed.
constexpr bool is_number(FieldType type) {
  return type != FieldType::string && type != FieldType::bytes && type != FieldType::message;
}

}  // namespace detail
}  // namespace protolens
