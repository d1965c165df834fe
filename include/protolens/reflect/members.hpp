#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

#include <boost/pfr/core.hpp>
#include <boost/pfr/core_name.hpp>

#include <protolens/reflect/containers.hpp>

namespace protolens::detail {

template <class Derived>
struct AnyBaseOf {
  template <class Base>
    requires(std::is_base_of_v<Base, Derived> && !std::same_as<Base, Derived>)
  operator Base() const;
};

template <class S>
concept HasBaseClass = requires { S{AnyBaseOf<S>{}}; };

template <std::size_t>
struct AnyMember {
  template <class T>
  operator T() const&&;
};

// Braces spread their values over an array's elements, and parentheses do not.
template <class S, std::size_t... I>
constexpr bool has_c_array(std::index_sequence<I...> /*members*/) {
#ifdef __cpp_aggregate_paren_init
  return requires { S{AnyMember<I>{}...}; } && !requires { S(AnyMember<I>{}...); };
#else
  return false;
#endif
}

template <class S>
concept Aggregate = std::is_class_v<S> && std::is_aggregate_v<S> && !TupleLike<S>;

/// A struct whose members PFR can list by name.
template <class S>
concept Reflectable = Aggregate<S> && !HasBaseClass<S> &&
                      !has_c_array<S>(std::make_index_sequence<boost::pfr::tuple_size_v<S>>{});

template <Reflectable S>
inline constexpr std::size_t member_count = boost::pfr::tuple_size_v<S>;

template <Reflectable S>
inline constexpr auto member_names = []<std::size_t... I>(std::index_sequence<I...>) {
  return std::array<std::string_view, sizeof...(I)>{boost::pfr::get_name<I, S>()...};
}(std::make_index_sequence<member_count<S>>{});

// PFR reaches one member through a tuple of them all. Flattened, that is one addition, which the
// optimizer then inlines however wide the struct is.
template <std::size_t I, class S>
[[gnu::flatten]] constexpr auto& member(S& source) {
  return boost::pfr::get<I>(source);
}

template <std::size_t I, class S>
using MemberType = std::remove_reference_t<decltype(member<I>(std::declval<S&>()))>;

/// False of a const member, and of a reference, whose target a copy of the struct would share.
template <std::size_t I, class S>
concept WritableMember =
    !std::is_const_v<MemberType<I, S>> && std::is_const_v<MemberType<I, const S>>;

}  // namespace protolens::detail
