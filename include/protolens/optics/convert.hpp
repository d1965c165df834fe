#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <ranges>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <protolens/optics/numbers.hpp>
#include <protolens/reflect/containers.hpp>
#include <protolens/reflect/default_value.hpp>
#include <protolens/support/raise.hpp>

// Turning a value into the focus's type without ever changing it silently.

namespace protolens::detail {

/// The value `{}`, before the focus's type is known.
struct EmptyBraces {};

enum class Route : std::uint8_t {
  refused,
  dangles,
  needs_copy,
  direct,
  empty,
  number,
  text,
  wrap,
  unwrap,
  pair,
  elements,
};

constexpr bool is_open(Route route) { return route >= Route::direct; }
constexpr Route via(Route outer, Route inner) { return is_open(inner) ? outer : inner; }

/// How a part of `From` is passed on: moved only if `From` is a temporary that owns it.
template <class From, class Part>
using PartOf = std::conditional_t<std::is_reference_v<From> || std::is_const_v<From> ||
                                      View<std::remove_cvref_t<From>>,
                                  const std::remove_cvref_t<Part>&, std::remove_reference_t<Part>>;

template <class From>
using ElementOf =
    PartOf<std::conditional_t<
               std::is_const_v<std::remove_reference_t<std::ranges::range_reference_t<From>>>,
               From&, From>,
           std::ranges::range_value_t<From>>;

/// A type that points at what it is made from.
template <class T>
concept Borrower = View<T> || std::is_pointer_v<T>;

template <class To, class From>
constexpr Route route_to();

template <class To, class From>
constexpr Route route_to_elements() {
  using Value = std::ranges::range_value_t<To>;
  if constexpr (TupleLike<To>) {
    if constexpr (TupleLike<std::remove_cvref_t<From>>) {
      if (std::tuple_size_v<To> != std::tuple_size_v<std::remove_cvref_t<From>>)
        return Route::refused;
    } else if (std::tuple_size_v<To> != std::extent_v<std::remove_reference_t<From>>) {
      return Route::refused;
    }
  } else if (!requires(To to, Value value) { to.insert(to.end(), std::move(value)); }) {
    return Route::refused;
  }
  return via(Route::elements, route_to<Value, ElementOf<From>>());
}

template <class To, class From>
constexpr Route route_to_holder() {
  using Bare = std::remove_cvref_t<From>;
  using Held = typename To::value_type;
  if constexpr (std::same_as<Bare, std::nullopt_t>) {
    return Route::empty;
  } else if constexpr (OptionalLike<Bare> && !std::same_as<Bare, Held>) {
    return via(Route::unwrap, route_to<Held, PartOf<From, decltype(*std::declval<From>())>>());
  } else {
    return via(Route::wrap, route_to<Held, From>());
  }
}

/// `From` is as a forwarding reference deduces it.
template <class To, class From>
constexpr Route route_to() {
  using Bare = std::remove_cvref_t<From>;
  using enum Route;
  if constexpr (std::same_as<To, Bare>) {
    return std::constructible_from<To, From> ? direct : needs_copy;
  } else if constexpr (std::same_as<Bare, EmptyBraces>) {
    return HasDefault<To> ? empty : refused;
  } else if constexpr (std::is_arithmetic_v<To>) {
    if (NumberFor<Bare, To>) return number;
    return std::is_class_v<Bare> && std::convertible_to<From, To>&&
             requires(From from)
    {
      To{from};
    }
    ? direct : refused;
  } else if constexpr (OptionalLike<To>) {
    return route_to_holder<To, From>();
  } else if constexpr (Borrower<To>) {
    if (!std::convertible_to<From, To> && !(Text<To> && Text<Bare>)) return refused;
    return std::is_class_v<Bare> && !View<Bare> ? dangles : direct;
  } else if constexpr (std::same_as<To, std::string>) {
    if (Text<Bare>) return text;
    return std::is_class_v<Bare> && std::convertible_to<From, To> ? direct : refused;
  } else if constexpr (Text<Bare>) {
    return std::convertible_to<From, To> || std::convertible_to<std::string, To> ? text : refused;
  } else if constexpr (InstanceOf<To, std::pair> && InstanceOf<Bare, std::pair>) {
    return via(via(pair, route_to<std::remove_const_t<typename To::first_type>,
                                  PartOf<From, typename Bare::first_type>>()),
               route_to<typename To::second_type, PartOf<From, typename Bare::second_type>>());
  } else if constexpr (std::convertible_to<From, To>) {
    return !std::floating_point<Bare> || requires(From from) { To{from}; } ? direct : refused;
  } else if constexpr (std::ranges::range<To> && std::ranges::input_range<From>) {
    return route_to_elements<To, From>();
  } else {
    return refused;
  }
}

template <class From, class To>
concept ConvertsTo = is_open(route_to<To, From>());

/// The text in a string, a C string or an array of characters, which need not end in a zero.
template <Text T>
constexpr std::string_view text_of(const T& from) {
  if constexpr (std::is_array_v<T>) {
    const std::string_view whole(from, std::extent_v<T>);
    return whole.substr(0, whole.find('\0'));
  } else {
    if constexpr (std::is_pointer_v<T>) {
      if (from == nullptr) raise<std::invalid_argument>("a null pointer is not a string");
    }
    return from;
  }
}

template <class To, class From, class Place>
constexpr To convert(From&& from, const Place& place);

template <class To, class From, class Place>
constexpr To convert_elements(From&& from, const Place& place) {
  using Value = std::ranges::range_value_t<To>;
  To to{};
  if constexpr (std::ranges::sized_range<From> && requires { to.reserve(0); }) {
    to.reserve(static_cast<std::size_t>(std::ranges::size(from)));
  }
  [[maybe_unused]] std::size_t next = 0;
  for (auto&& element : from) {
    if constexpr (TupleLike<To>) {
      to[next++] = convert<Value>(static_cast<ElementOf<From>&&>(element), place);
    } else {
      to.insert(to.end(), convert<Value>(static_cast<ElementOf<From>&&>(element), place));
    }
  }
  return to;
}

/// Requires `ConvertsTo<From, To>`. Throws `std::out_of_range` with the optic `place` in its
/// message if a number does not fit.
template <class To, class From, class Place>
constexpr To convert(From&& from, [[maybe_unused]] const Place& place) {
  constexpr Route route = route_to<To, From>();
  if constexpr (route == Route::empty) {
    return To{};
  } else if constexpr (route == Route::number) {
    return convert_number<To>(from, place);
  } else if constexpr (route == Route::text) {
    if constexpr (std::convertible_to<std::string, To>) {
      return std::string(text_of(from));
    } else {
      return std::forward<From>(from);
    }
  } else if constexpr (route == Route::wrap) {
    return To(convert<typename To::value_type>(std::forward<From>(from), place));
  } else if constexpr (route == Route::unwrap) {
    if (!from.has_value()) return To{};
    using Held = PartOf<From, decltype(*from)>;
    return To(convert<typename To::value_type>(static_cast<Held&&>(*from), place));
  } else if constexpr (route == Route::pair) {
    using First = PartOf<From, decltype(from.first)>;
    using Second = PartOf<From, decltype(from.second)>;
    return {convert<std::remove_const_t<typename To::first_type>>(static_cast<First&&>(from.first),
                                                                  place),
            convert<typename To::second_type>(static_cast<Second&&>(from.second), place)};
  } else if constexpr (route == Route::elements) {
    return convert_elements<To>(std::forward<From>(from), place);
  } else {
    return std::forward<From>(from);
  }
}

}  // namespace protolens::detail
