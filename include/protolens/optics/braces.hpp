#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <ranges>
#include <string>
#include <type_traits>
#include <utility>

#include <protolens/optics/convert.hpp>
#include <protolens/reflect/containers.hpp>

// Braced lists as values.

namespace protolens::detail {

/// A focus for which a flat list means its elements, and not its constructor's arguments.
template <class T>
concept ListFocus =
    std::ranges::range<T> || (OptionalLike<T> && std::ranges::range<typename T::value_type>);

/// Text in braces. A `std::string` there would take a 0 for a null pointer.
struct BracedText {
  template <Text T>
  constexpr BracedText(const T& source) : text(text_of(source)) {}

  std::string text;
};

/// `{key, value}` in a braced list, before the map's type is known.
template <class Key, class Value>
struct BracedEntry {
  Key key;
  Value value;
};

template <class Key, class Value, std::size_t Size>
using OwnedEntries = std::array<std::pair<Key, Value>, Size>;

template <class Key, class Value, std::size_t Size>
constexpr auto own_entries(BracedEntry<Key, Value> (&list)[Size]) {
  const auto unwrap = []<class T>(T& part) {
    if constexpr (std::same_as<T, BracedText>) {
      return std::move(part.text);
    } else {
      return part;
    }
  };
  OwnedEntries<decltype(unwrap(list->key)), decltype(unwrap(list->value)), Size> entries;
  for (std::size_t index = 0; index < Size; ++index) {
    entries[index] = {unwrap(list[index].key), unwrap(list[index].value)};
  }
  return entries;
}

}  // namespace protolens::detail
