#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include <protolens/message/field_info.hpp>
#include <protolens/message/schema.hpp>
#include <protolens/message/unknown_fields.hpp>
#include <protolens/optics/case.hpp>
#include <protolens/reflect/containers.hpp>
#include <protolens/reflect/members.hpp>

// What a struct's C++ types say about its fields, before its declaration is read.

namespace protolens {

template <Message M>
MessageInfo message_info();

namespace detail {

/// The protobuf type that `T` has with no `Encoding`, or `none`.
template <class T>
constexpr FieldType natural_type() {
  using enum FieldType;
  if constexpr (std::is_enum_v<T>) {
    return std::same_as<std::underlying_type_t<T>, std::int32_t> ? enumeration : none;
  } else if constexpr (std::integral<T> && sizeof(T) == 4) {
    return std::is_signed_v<T> ? int32 : uint32;
  } else if constexpr (std::integral<T> && sizeof(T) == 8) {
    return std::is_signed_v<T> ? int64 : uint64;
  } else {
    if (std::same_as<T, bool>) return boolean;
    if (std::same_as<T, float>) return float32;
    if (std::same_as<T, double>) return float64;
    if (std::same_as<T, std::string>) return string;
    return Message<T> ? message : none;
  }
}

/// A place that holds one field: a member, or a case of a oneof.
struct Slot {
  std::string_view name;
  std::uint16_t member = 0;
  FieldFormat format;
  MessageInfo (*message_type)() = nullptr;
  EnumInfo (*enum_type)() = nullptr;
  std::string_view oneof{};
};

template <class Value>
constexpr Slot slot_for(Cardinality cardinality, FieldType key_type = FieldType::none) {
  Slot slot;
  slot.format = {.cardinality = cardinality, .type = natural_type<Value>(), .key_type = key_type};
  if constexpr (Message<Value>) slot.message_type = &message_info<Value>;
  if constexpr (natural_type<Value>() == FieldType::enumeration) slot.enum_type = &enum_info<Value>;
  return slot;
}

template <class Stored>
constexpr Slot case_slot(std::string_view name, std::uint8_t alternative) {
  if constexpr (is_box<Stored>) {
    return case_slot<typename Stored::value_type>(name, alternative);
  } else {
    Slot slot = slot_for<Stored>(Cardinality::oneof);
    slot.name = name;
    slot.format.alternative = alternative;
    return slot;
  }
}

/// The slots in a member of type `T`.
template <class T>
inline constexpr std::array slots_in = {slot_for<T>(Cardinality::plain)};

template <OptionalLike T>
inline constexpr std::array slots_in<T> = {slot_for<typename T::value_type>(Cardinality::optional)};

template <class T>
inline constexpr std::array slots_in<std::vector<T>> = {slot_for<T>(Cardinality::repeated)};

template <class Key, class Value>
inline constexpr std::array slots_in<std::map<Key, Value>> = {
    slot_for<Value>(Cardinality::map, natural_type<Key>())};

template <FixedString... Names, class... Ts>
inline constexpr std::array slots_in<std::variant<std::monostate, Case<Names, Ts>...>> = [] {
  std::uint8_t alternative = 0;
  return std::array{case_slot<Ts>(Case<Names, Ts>::name, ++alternative)...};
}();

template <>
inline constexpr std::array<Slot, 0> slots_in<UnknownFields>{};

template <class... Members>
constexpr auto slots_of_members(std::span<const std::string_view> names) {
  std::array<Slot, (slots_in<Members>.size() + ... + 0)> all{};
  const std::array<std::span<const Slot>, sizeof...(Members)> by_member{slots_in<Members>...};
  std::size_t next = 0;
  for (std::size_t index = 0; index < names.size(); ++index) {
    for (Slot slot : by_member[index]) {
      (slot.name.empty() ? slot.name : slot.oneof) = names[index];
      slot.member = static_cast<std::uint16_t>(index);
      all[next++] = slot;
    }
  }
  return all;
}

template <class M>
inline constexpr std::array slots_of = []<std::size_t... I>(std::index_sequence<I...>) {
  return slots_of_members<MemberType<I, M>...>(member_names<M>);
}(std::make_index_sequence<member_count<M>>{});

/// How many members are an `UnknownFields`, under any name.
template <class M>
inline constexpr int unknown_fields_members = []<std::size_t... I>(std::index_sequence<I...>) {
  return (int{std::same_as<MemberType<I, M>, UnknownFields>} + ... + 0);
}(std::make_index_sequence<member_count<M>>{});

template <class M>
concept KeepsUnknownFields = std::same_as<decltype(M::unknown_fields), UnknownFields>;

}  // namespace detail
}  // namespace protolens
