#pragma once

#include <concepts>
#include <cstddef>
#include <cstdlib>
#include <type_traits>
#include <utility>

#include <boost/pfr/core.hpp>

#include <protolens/reflect/containers.hpp>
#include <protolens/reflect/members.hpp>

// Tells the structs that PFR cannot name the members of, before it fails on them.

namespace protolens::detail {

template <class S>
concept Aggregate = std::is_class_v<S> && std::is_aggregate_v<S> && !TupleLike<S>;

// The conversions here are never called. Clang wants them defined for types without linkage.
template <class Derived>
struct AnyBaseOf {
  template <class Base>
    requires(std::is_base_of_v<Base, Derived> && !std::same_as<Base, Derived>)
  operator Base() const {
    std::abort();
  }
};

struct Unrelated {};

// A first member such as std::any would take the probe as well.
template <class S>
concept HasBaseClass = requires { S{AnyBaseOf<S>{}}; } && !requires { S{Unrelated{}}; };

template <std::size_t>
struct AnyMember {
  template <class T>
  operator T() const&& {
    std::abort();
  }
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
concept HasCArrayMember = has_c_array<S>(std::make_index_sequence<member_count<S>>{});

// A member of an object that was never made still has an address. A reference's target has none.
template <class S>
constexpr bool locate_members() {
  static_cast<void>(boost::pfr::get<0>(specimen<S>.value));
  return true;
}

template <class S>
concept HasReferenceMember = !std::is_move_assignable_v<S> && (member_count<S> > 0) &&
                             !requires { typename std::bool_constant<locate_members<S>()>; };

template <class S>
concept Reflectable =
    Aggregate<S> && !HasBaseClass<S> && !HasCArrayMember<S> && !HasReferenceMember<S>;

}  // namespace protolens::detail
