#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <limits>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

#include <protolens/support/raise.hpp>

// Range checks for a number on its way into a focus.

namespace protolens::detail {

template <class T>
concept WholeNumber = std::integral<T> || (std::is_enum_v<T> && std::convertible_to<T, int>);

/// A number that `To` holds as it is or rounded, if it is in range.
template <class From, class To>
concept NumberFor = !std::same_as<To, bool> &&
                    (WholeNumber<From> || (std::floating_point<From> && std::floating_point<To>));

template <class To, class From>
constexpr bool in_range(From value) {
  using Limits = std::numeric_limits<To>;
  if constexpr (std::integral<To>) {
    // The unary plus admits characters, which std::in_range does not take.
    return std::cmp_greater_equal(value, +Limits::min()) &&
           std::cmp_less_equal(value, +Limits::max());
  } else if constexpr (std::floating_point<From> && sizeof(From) > sizeof(To)) {
    constexpr From rounds_to_max = From{Limits::max()} * (1 + (From{Limits::epsilon()} / 4));
    const From size = value < 0 ? -value : value;
    return !(size > rounds_to_max) || size == std::numeric_limits<From>::infinity();
  } else {
    return true;
  }
}

template <class Number>
std::string number_text(Number value) {
  std::array<char, 64> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

/// `place` is an optic, or a literal that names one.
template <class To, class From, class Place>
[[noreturn, gnu::cold, gnu::noinline]] void raise_out_of_range(From value, const Place& place) {
  using Limits = std::numeric_limits<To>;
  std::string name;
  if constexpr (std::is_array_v<Place>) {
    name = place;
  } else {
    name = to_string(place);
  }
  raise<std::out_of_range>(number_text(value) + " is outside the range of " + name + ", " +
                           number_text(+Limits::lowest()) + " to " + number_text(+Limits::max()));
}

template <class To, NumberFor<To> From, class Place>
constexpr To convert_number(From value, const Place& place) {
  if (!in_range<To>(+value)) [[unlikely]]
    raise_out_of_range<To>(+value, place);
  return static_cast<To>(value);
}

}  // namespace protolens::detail
