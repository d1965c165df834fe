#pragma once

#include <concepts>
#include <cstddef>
#include <ranges>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include <protolens/optics/numbers.hpp>
#include <protolens/optics/routes.hpp>
#include <protolens/reflect/containers.hpp>
#include <protolens/support/raise.hpp>

// Turning a value into the focus's type, along its route.

namespace protolens::detail {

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

template <class To, class From, class Place, std::size_t... I>
constexpr To convert_parts(From& from, const Place& place, std::index_sequence<I...> /*parts*/) {
  return {convert<std::remove_const_t<std::tuple_element_t<I, To>>>(
      static_cast<TuplePart<I, From>&&>(std::get<I>(from)), place)...};
}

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
  } else if constexpr (route == Route::parts) {
    return convert_parts<To, From>(from, place, std::make_index_sequence<std::tuple_size_v<To>>{});
  } else if constexpr (route == Route::elements) {
    return convert_elements<To>(std::forward<From>(from), place);
  } else {
    return std::forward<From>(from);
  }
}

}  // namespace protolens::detail
