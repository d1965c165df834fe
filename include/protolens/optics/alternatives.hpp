#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/misfits.hpp>
#include <protolens/optics/step.hpp>
#include <protolens/optics/visit.hpp>
#include <protolens/reflect/containers.hpp>

// Optics into variants and tuples.

namespace protolens {
namespace detail {

template <class S, std::size_t Index>
concept HasAlternative = InstanceOf<S, std::variant> && (Index < std::variant_size_v<S>);

template <class S, std::size_t Index>
concept HasElement = TupleLike<S> && (Index < std::tuple_size_v<S>);

template <std::size_t Index>
struct AlternativeAt {
  template <class S>
  static constexpr auto shape() {
    if constexpr (HasAlternative<S, Index>) {
      return Shape<Kind::prism, std::variant_alternative_t<Index, S>>{};
    } else {
      return NoSuchAlternative<S, std::integral_constant<std::size_t, Index>>{};
    }
  }

  template <Intent I, class S, class Visitor>
  [[gnu::always_inline]] static constexpr Outcome visit(S& source, Visitor& visitor) {
    auto* const held = std::get_if<Index>(&source);
    if (held == nullptr) return Outcome::missed;
    // An alternative can be absent only where the variant has an empty state.
    if constexpr (std::same_as<std::variant_alternative_t<0, S>, std::monostate>) {
      return settle(visitor(*held), source);
    } else {
      return visit_place(*held, visitor);
    }
  }

  template <class S>
  static constexpr S build(std::variant_alternative_t<Index, S> value) {
    return S(std::in_place_index<Index>, std::move(value));
  }

  static void print(std::string& path) {
    print_name(path, "alternative_at<" + std::to_string(Index) + ">");
  }
};

/// The one index of `T`, or one that no variant has.
template <class T, class S>
inline constexpr std::size_t index_in = std::variant_npos;

template <class T, class... Ts>
  requires((std::same_as<T, Ts> + ...) == 1)
inline constexpr std::size_t index_in<T, std::variant<Ts...>> = [] {
  std::size_t index = 0;
  while (!std::array{std::same_as<T, Ts>...}[index]) ++index;
  return index;
}();

template <class T>
struct AlternativeOf : Resolving<AlternativeOf<T>> {
  template <class S>
  static constexpr auto resolve() {
    return std::conditional_t<index_in<T, S> != std::variant_npos,
                              Composed<AlternativeAt<index_in<T, S>>>, NoSuchAlternative<S, T>>{};
  }

  static void print(std::string& path) { print_name(path, "alternative<...>"); }
};

template <std::size_t Index>
struct Element {
  template <class S>
  static constexpr auto shape() {
    if constexpr (HasElement<S, Index>) {
      using Declared = std::tuple_element_t<Index, S>;
      using Value = std::remove_cvref_t<Declared>;
      return Shape<std::same_as<Declared, Value> ? Kind::lens : Kind::getter, Value>{};
    } else {
      return NoSuchElement<S, std::integral_constant<std::size_t, Index>>{};
    }
  }

  template <Intent I, class S, class Visitor>
  [[gnu::always_inline]] static constexpr Outcome visit(S& source, Visitor& visitor) {
    if constexpr (std::is_const_v<S>) {
      return visitor(std::as_const(std::get<Index>(source)));
    } else {
      return visit_place(std::get<Index>(source), visitor);
    }
  }

  static void print(std::string& path) {
    print_name(path, "element<" + std::to_string(Index) + ">");
  }
};

}  // namespace detail

/// A prism to the alternative of a `std::variant` that has the type `T`.
///
///     preview(alternative<Circle> | lensOf<"radius">, shape)
template <class T>
inline constexpr Composed<detail::AlternativeOf<T>> alternative{};

/// The same by position, for a variant that has a type twice.
template <std::size_t Index>
inline constexpr Composed<detail::AlternativeAt<Index>> alternative_at{};

/// A lens to one element of a pair, a tuple or a `std::array`.
template <std::size_t Index>
inline constexpr Composed<detail::Element<Index>> element{};

}  // namespace protolens
