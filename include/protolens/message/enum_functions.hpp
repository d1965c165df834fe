#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <type_traits>
#include <utility>

#include <protolens/reflect/enums.hpp>

namespace protolens {
namespace detail {

/// The least declared value above `floor`, or the least of all.
template <MessageEnum E>
constexpr std::optional<E> least_above(std::optional<E> floor) {
  std::optional<E> least;
  for (const auto& [name, value] : enumerators<E>) {
    if ((!floor || value > *floor) && (!least || value < *least)) least = value;
  }
  return least;
}

template <MessageEnum E>
constexpr std::size_t count_values() {
  std::size_t total = 0;
  for (std::optional<E> value; (value = least_above(value));) ++total;
  return total;
}

}  // namespace detail

/// The declared values by rising number. A number with two names is there once.
///
///     for (const tf::DataType type : enum_values<tf::DataType>) names.push_back(show_enum(type));
template <MessageEnum E>
inline constexpr auto enum_values = [] {
  std::array<E, detail::count_values<E>()> values{};
  std::optional<E> last;
  for (E& value : values) value = *(last = detail::least_above(last));
  return values;
}();

/// The declared values with the least and the greatest number.
template <MessageEnum E>
inline constexpr E min_bound = enum_values<E>.front();

template <MessageEnum E>
inline constexpr E max_bound = enum_values<E>.back();

/// The next declared value above `value`, which need not be declared. None after the last.
template <MessageEnum E>
constexpr std::optional<E> enum_succ(E value) {
  return detail::least_above<E>(value);
}

/// The next declared value below `value`. None before the first.
template <MessageEnum E>
constexpr std::optional<E> enum_pred(E value) {
  std::optional<E> below;
  for (const E declared : enum_values<E>) {
    if (declared < value) below = declared;
  }
  return below;
}

/// The declared value with that number, if there is one.
///
///     maybe_to_enum<tf::DataType>(1) == tf::DataType::DT_FLOAT
template <MessageEnum E>
constexpr std::optional<E> maybe_to_enum(std::integral auto number) {
  for (const auto& [name, value] : enumerators<E>) {
    if (std::cmp_equal(static_cast<std::underlying_type_t<E>>(value), number)) return value;
  }
  return std::nullopt;
}

/// The value's first name, or its number if it has none.
template <MessageEnum E>
std::string show_enum(E value) {
  for (const auto& [name, declared] : enumerators<E>) {
    if (declared == value) return std::string(name);
  }
  return std::to_string(static_cast<std::underlying_type_t<E>>(value));
}

/// The reverse of `show_enum`: it takes any of a value's names, or any decimal number that fits.
///
///     read_enum<tf::DataType>("DT_FLOAT") == tf::DataType::DT_FLOAT
template <MessageEnum E>
constexpr std::optional<E> read_enum(std::string_view text) {
  for (const auto& [name, value] : enumerators<E>) {
    if (name == text) return value;
  }
  std::underlying_type_t<E> number{};
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || stop != text.data() + text.size()) return std::nullopt;
  return static_cast<E>(number);
}

}  // namespace protolens
