#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <ranges>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>

#include <protolens/optics/numbers.hpp>
#include <protolens/reflect/containers.hpp>
#include <protolens/reflect/default_value.hpp>

// Which values can become a focus's type without changing silently, and by what route.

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
  parts,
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

template <class From, class To>
concept NotNarrowing = std::convertible_to<From, To> && requires(From from) { To{from}; };

template <class T>
concept PairOrTuple = InstanceOf<T, std::pair> || InstanceOf<T, std::tuple>;

template <std::size_t Index, class From,
          class Part = std::tuple_element_t<Index, std::remove_cvref_t<From>>>
using TuplePart = std::conditional_t<std::is_reference_v<Part>, const std::remove_cvref_t<Part>&,
                                     PartOf<From, Part>>;

template <class To, class From>
constexpr Route route_to();

template <class To, class From, std::size_t... I>
constexpr Route route_to_parts(std::index_sequence<I...> /*parts*/) {
  Route route = Route::refused;
  if constexpr (sizeof...(I) == std::tuple_size_v<std::remove_cvref_t<From>>) {
    route = Route::parts;
    ((route = via(
          route, route_to<std::remove_const_t<std::tuple_element_t<I, To>>, TuplePart<I, From>>())),
     ...);
  }
  return route;
}

template <class Range>
inline constexpr std::size_t fixed_size = std::extent_v<Range>;

template <TupleLike Range>
inline constexpr std::size_t fixed_size<Range> = std::tuple_size_v<Range>;

template <class To, class From>
constexpr Route route_to_elements() {
  using Value = std::ranges::range_value_t<To>;
  if constexpr (TupleLike<To>) {
    if (std::tuple_size_v<To> != fixed_size<std::remove_cvref_t<From>>) return Route::refused;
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
    return std::is_class_v<Bare> && NotNarrowing<From, To> ? direct : refused;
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
  } else if constexpr (PairOrTuple<To> && PairOrTuple<Bare>) {
    return route_to_parts<To, From>(std::make_index_sequence<std::tuple_size_v<To>>{});
  } else if constexpr (std::convertible_to<From, To>) {
    return !std::floating_point<Bare> || NotNarrowing<From, To> ? direct : refused;
  } else if constexpr (std::ranges::range<To> && std::ranges::input_range<From>) {
    return route_to_elements<To, From>();
  } else {
    return refused;
  }
}

template <class From, class To>
concept ConvertsTo = is_open(route_to<To, From>());

}  // namespace protolens::detail
