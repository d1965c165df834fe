#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include <protolens/message/field_info.hpp>
#include <protolens/message/outline.hpp>
#include <protolens/message/schema.hpp>
#include <protolens/message/unknown_fields.hpp>
#include <protolens/optics/case.hpp>
#include <protolens/reflect/containers.hpp>
#include <protolens/reflect/members.hpp>
#include <protolens/reflect/run.hpp>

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

template <Message M>
Outline outline_of();

/// A place that holds one field: a member, or a case of a oneof. It has that field's row, as far as
/// the C++ type fills it.
struct Slot : FieldInfo {
  Outline (*outline)() = nullptr;
};

template <class Value>
constexpr Slot slot_for(Cardinality cardinality, FieldType key_type = FieldType::none) {
  constexpr FieldType type = natural_type<Value>();
  Slot slot;
  slot.format = {.cardinality = cardinality, .type = type, .key_type = key_type};
  if constexpr (type == FieldType::message) {
    slot.message_type = &message_info<Value>;
    slot.outline = &outline_of<Value>;
  }
  if constexpr (type == FieldType::enumeration) slot.enum_type = &enum_info<Value>;
  return slot;
}

template <class Stored>
constexpr Slot case_slot(std::string_view name, std::size_t alternative) {
  if constexpr (is_box<Stored>) {
    return case_slot<typename Stored::value_type>(name, alternative);
  } else {
    Slot slot = slot_for<Stored>(Cardinality::oneof);
    slot.name = name;
    slot.format.alternative = static_cast<std::uint8_t>(alternative);
    return slot;
  }
}

/// The slots in a member of type `T`.
template <class T>
struct SlotsIn {
  static constexpr Slot slots[] = {slot_for<T>(Cardinality::plain)};
};

template <OptionalLike T>
struct SlotsIn<T> {
  static constexpr Slot slots[] = {slot_for<typename T::value_type>(Cardinality::optional)};
};

template <class T>
struct SlotsIn<std::vector<T>> {
  static constexpr Slot slots[] = {slot_for<T>(Cardinality::repeated)};
};

template <class Key, class Value>
struct SlotsIn<std::map<Key, Value>> {
  static constexpr Slot slots[] = {slot_for<Value>(Cardinality::map, natural_type<Key>())};
};

template <class Positions, class... Cases>
struct SlotsOfCases;

template <std::size_t... I, FixedString... Names, class... Ts>
struct SlotsOfCases<std::index_sequence<I...>, Case<Names, Ts>...> {
  static constexpr Slot slots[] = {case_slot<Ts>(Case<Names, Ts>::name, I + 1)...};
};

template <FixedString... Names, class... Ts>
struct SlotsIn<std::variant<std::monostate, Case<Names, Ts>...>>
    : SlotsOfCases<std::index_sequence_for<Ts...>, Case<Names, Ts>...> {};

template <class T>
inline constexpr Run<const Slot> slots_in{SlotsIn<T>::slots,
                                          sizeof SlotsIn<T>::slots / sizeof(Slot)};

template <>
inline constexpr Run<const Slot> slots_in<UnknownFields>{};

/// Lists the slots of all `members` in `all`, with their names.
constexpr void list_slots(Slot* all, Run<const Run<const Slot>> members,
                          const std::string_view* names) {
  for (std::size_t index = 0; index < members.size; ++index) {
    for (std::size_t rank = 0; rank < members.items[index].size; ++rank) {
      Slot& slot = *all++ = members.items[index].items[rank];
      (slot.format.alternative == 0 ? slot.name : slot.oneof) = names[index];
      slot.member = static_cast<std::uint16_t>(index);
    }
  }
}

template <class M>
concept KeepsUnknownFields = std::same_as<decltype(M::unknown_fields), UnknownFields>;

}  // namespace detail
}  // namespace protolens
