#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include <protolens/message/field_info.hpp>
#include <protolens/message/field_ref.hpp>
#include <protolens/reflect/type_id.hpp>

// Walks over what a message holds: over its values, and over their types.

namespace protolens::detail {

/// Calls `visit` with `source`, and then with each message in it at any depth.
template <class M, class Visit>
void for_each_message(M& source, const Visit& visit) {
  visit(source);
  protolens::for_each_field(
      source, [&]<FieldFormat Format, class Stored>([[maybe_unused]] FieldRef<Format, Stored> ref) {
        if constexpr (Format.type == FieldType::message) {
          if constexpr (Format.cardinality == Cardinality::repeated) {
            for (auto& element : ref.edit()) detail::for_each_message(element, visit);
          } else if constexpr (Format.cardinality == Cardinality::map) {
            for (auto& entry : ref.edit()) detail::for_each_message(entry.second, visit);
          } else {
            if (ref.has_value()) detail::for_each_message(ref.edit(), visit);
          }
        }
      });
}

/// The type of one of a field's values: of an element, where it is repeated or a map.
template <class Field>
constexpr auto element_type() {
  using Value = typename Field::value_type;
  if constexpr (Field::format.cardinality == Cardinality::repeated) {
    return std::type_identity<typename Value::value_type>{};
  } else if constexpr (Field::format.cardinality == Cardinality::map) {
    return std::type_identity<typename Value::mapped_type>{};
  } else {
    return std::type_identity<Value>{};
  }
}

/// Calls `visit` with a `std::type_identity` of each field's element type.
template <Message M, class Visit>
constexpr void for_each_element_type(Visit visit) {
  [&]<std::size_t... Row>(std::index_sequence<Row...>) {
    (visit(element_type<decltype(protolens::field_in_row<Row>(std::declval<M&>()))>()), ...);
  }(Rows<M>{});
}

/// Adds the message types that an `M` can hold at any depth.
template <Message M>
constexpr void add_nested_types(std::vector<std::uint64_t>& found) {
  for_each_element_type<M>([&]<class T>(std::type_identity<T>) {
    if constexpr (Message<T>) {
      for (const std::uint64_t type : found) {
        if (type == type_id<T>.name_hash) return;
      }
      found.push_back(type_id<T>.name_hash);
      add_nested_types<T>(found);
    }
  });
}

/// Whether an `Inner` can be at any depth inside an `Outer`.
template <class Outer, Message Inner>
inline constexpr bool can_hold = false;

template <Message Outer, Message Inner>
inline constexpr bool can_hold<Outer, Inner> = [] {
  std::vector<std::uint64_t> nested;
  add_nested_types<Outer>(nested);
  bool found = false;
  for (const std::uint64_t type : nested) found = found || type == type_id<Inner>.name_hash;
  return found;
}();

template <Message M>
inline constexpr bool is_recursive = can_hold<M, M>;

/// Whether it has a value in any field that can lead to another `M`. It looks no deeper.
template <Message M>
bool may_hold_own_type(const M& source) {
  bool found = false;
  protolens::for_each_field(source, [&]<class Field>([[maybe_unused]] Field ref) {
    if constexpr (can_hold<typename decltype(element_type<Field>())::type, M>) {
      found = found || ref.has_value();
    }
  });
  return found;
}

}  // namespace protolens::detail
