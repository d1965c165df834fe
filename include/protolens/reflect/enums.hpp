#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

#include <protolens/reflect/fixed_string.hpp>
#include <protolens/reflect/signature.hpp>

namespace protolens {

template <class E>
struct Enumerator {
  std::string_view name;
  E value;
};

namespace detail {

/// An enumerator's own name, without its scope.
template <auto Value>
inline constexpr auto enumerator_name = name_of<Value>();

template <FixedString Name, auto Value>
struct Alias {
  static constexpr Enumerator<decltype(Value)> enumerator{Name.view(), Value};
};

template <auto Listed>
constexpr auto enumerator_of() {
  if constexpr (std::is_enum_v<decltype(Listed)>) {
    return Enumerator<decltype(Listed)>{enumerator_name<Listed>.view(), Listed};
  } else {
    return Listed.enumerator;
  }
}

template <FixedString Name, auto First, auto... Rest>
struct EnumDeclaration {
  static constexpr std::string_view name = Name.view();

  // A function, so that only a program that asks for the names pays to find them.
  static constexpr auto enumerators() {
    return std::array{enumerator_of<First>(), enumerator_of<Rest>()...};
  }
};

template <class E>
inline constexpr auto enum_declaration = proto_enum(E{});

}  // namespace detail

/// Declares an enum as `Name`, with its values. Return it from a function `proto_enum` beside the
/// enum, or from a friend of that name in the class around it.
///
///     constexpr auto proto_enum(Mode) { return enumeration<"app.Mode", Mode::OFF, Mode::ON>; }
template <FixedString Name, auto... Values>
inline constexpr detail::EnumDeclaration<Name, Values...> enumeration{};

/// An entry of an `enumeration` with its name spelled out: a second name for a number, which the
/// compiler cannot tell from the first, or a name that C++ cannot have.
///
///     enumeration<"app.Mode", Mode::OFF, Mode::ON, alias<"ENABLED", Mode::ON>>
template <FixedString Name, auto Value>
  requires std::is_enum_v<decltype(Value)>
inline constexpr detail::Alias<Name, Value> alias{};

/// An enum with a `proto_enum`.
template <class E>
concept MessageEnum = std::is_enum_v<E> && requires(E value) { proto_enum(value); };

/// The enum's full name, such as "tensorflow.DataType".
template <MessageEnum E>
inline constexpr std::string_view enum_name = decltype(detail::enum_declaration<E>)::name;

/// The declared names and values, in the order of their declaration.
template <MessageEnum E>
inline constexpr std::array enumerators = decltype(detail::enum_declaration<E>)::enumerators();

namespace detail {

// An enum without a fixed type may have no room for the number. A cast to it would warn.
template <class E, int Number>
inline constexpr E enum_numbered = std::bit_cast<E>(static_cast<std::underlying_type_t<E>>(Number));

template <class E, int Number>
constexpr Enumerator<E> enumerator_numbered() {
  if constexpr (requires { typename std::integral_constant<E, static_cast<E>(Number)>; }) {
    return {enumerator_name<enum_numbered<E, Number>>.view(), enum_numbered<E, Number>};
  } else {
    return {};
  }
}

/// The declared enumerators. Of an undeclared enum, those from -1 to 127, among nameless rows.
template <class E>
constexpr auto known_enumerators() {
  if constexpr (MessageEnum<E>) {
    return enumerators<E>;
  } else {
    return []<int... I>(std::integer_sequence<int, I...>) {
      return std::array{enumerator_numbered<E, I - 1>()...};
    }(std::make_integer_sequence<int, 129>{});
  }
}

}  // namespace detail
}  // namespace protolens
