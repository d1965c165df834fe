#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/convert.hpp>
#include <protolens/optics/optional_ref.hpp>
#include <protolens/reflect/containers.hpp>

// The form of a value that holds no views, for whatever outlives the call that it was passed to.

namespace protolens::detail {

template <class T>
struct Owning {
  using Type = T;
};

template <class T>
using Owned = typename Owning<std::remove_cvref_t<T>>::Type;

template <class T>
  requires Text<T> && (Borrower<T> || std::is_array_v<T>)
struct Owning<T> {
  using Type = std::string;
};

template <class T, class Character = std::remove_const_t<std::remove_pointer_t<std::decay_t<T>>>>
concept WideCString = std::is_pointer_v<std::decay_t<T>> &&
                      (std::same_as<Character, wchar_t> || std::same_as<Character, char8_t> ||
                       std::same_as<Character, char16_t> || std::same_as<Character, char32_t>);

template <WideCString T>
struct Owning<T> {
  using Type = decltype(std::basic_string(std::declval<T>()));
};

template <class T>
  requires View<T> && (!Text<T>)
struct Owning<T> {
  using Type = std::vector<Owned<std::ranges::range_value_t<T>>>;
};

template <class T>
  requires std::is_array_v<T> && (!Text<T>) && (!WideCString<T>)
struct Owning<T> {
  using Type = std::array<Owned<std::remove_extent_t<T>>, std::extent_v<T>>;
};

template <class T, std::size_t Size>
struct Owning<std::array<T, Size>> {
  using Type = std::array<Owned<T>, Size>;
};

template <class T>
struct Owning<std::vector<T>> {
  using Type = std::vector<Owned<T>>;
};

template <class Key, class Value>
struct Owning<std::map<Key, Value>> {
  using Type = std::map<Owned<Key>, Owned<Value>>;
};

template <class First, class Second>
struct Owning<std::pair<First, Second>> {
  using Type = std::pair<Owned<First>, Owned<Second>>;
};

template <class... Ts>
struct Owning<std::tuple<Ts...>> {
  using Type = std::tuple<Owned<Ts>...>;
};

template <class T>
struct Owning<std::optional<T>> {
  using Type = std::optional<Owned<T>>;
};

template <class T>
struct Owning<OptionalRef<T>> : Owning<std::optional<T>> {};

template <class T>
struct Owning<std::reference_wrapper<T>> {
  using Type = std::remove_const_t<T>;
};

template <>
struct Owning<std::vector<bool>::reference> {
  using Type = bool;
};

/// A copy of a string literal, which allocates nothing and so can be part of a constant.
template <std::size_t Capacity>
class InlineText {
 public:
  constexpr explicit InlineText(std::string_view text) : size_(text.size()) {
    text.copy(characters_.data(), size_);
  }

  constexpr operator std::string_view() const { return {characters_.data(), size_}; }

 private:
  std::array<char, Capacity> characters_{};
  std::size_t size_;
};

template <class T>
constexpr auto own(T&& value) {
  using Bare = std::remove_cvref_t<T>;
  if constexpr (std::is_array_v<Bare> && Text<Bare>) {
    return InlineText<std::extent_v<Bare>>(text_of(value));
  } else {
    static_assert(ConvertsTo<T, Owned<T>>,
                  "protolens: this value can only be moved. Pass it with std::move.");
    return convert<Owned<T>>(std::forward<T>(value), identity);
  }
}

template <class T>
using Stored = decltype(own(std::declval<T>()));

}  // namespace protolens::detail
