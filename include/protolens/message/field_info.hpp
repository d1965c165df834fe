#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

#include <protolens/framing/field_format.hpp>
#include <protolens/reflect/enums.hpp>

namespace protolens {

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

}  // namespace protolens
