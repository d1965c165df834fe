#pragma once

#include <compare>
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <variant>

#include <protolens/reflect/default_value.hpp>
#include <protolens/reflect/fixed_string.hpp>

namespace protolens {
namespace detail {

/// A holder that only keeps a value out of line, and that a case is therefore seen through.
template <class T>
inline constexpr bool is_box = false;

/// A case's value, seen through any box. An empty box stands for the default.
template <class T>
constexpr auto& unbox(T& value) {
  if constexpr (!is_box<std::remove_const_t<T>>) {
    return value;
  } else if constexpr (std::is_const_v<T>) {
    return value ? *value : default_value<typename T::value_type>();
  } else {
    return value ? *value : value.emplace();
  }
}

}  // namespace detail

/// One named case of a oneof. `lensOf` finds it by name, as if it were a member.
///
///     std::variant<std::monostate, Case<"path", std::string>, Case<"url", std::string>> source;
template <FixedString Name, class T>
struct Case {
  static constexpr std::string_view name = Name.view();

  T value;

  bool operator==(const Case&) const
    requires(!detail::is_box<T>)
  = default;
  auto operator<=>(const Case&) const
    requires(!detail::is_box<T>)
  = default;

  bool operator==(const Case& other) const
    requires detail::is_box<T>
  {
    return detail::unbox(value) == detail::unbox(other.value);
  }

  std::partial_ordering operator<=>(const Case& other) const
    requires detail::is_box<T>
  {
    return detail::unbox(value) <=> detail::unbox(other.value);
  }
};

namespace detail {

template <class T>
inline constexpr bool is_oneof = false;

template <FixedString... Names, class... Ts>
inline constexpr bool is_oneof<std::variant<std::monostate, Case<Names, Ts>...>> = true;

/// A variant of `std::monostate` and named cases.
template <class T>
concept Oneof = is_oneof<std::remove_const_t<T>>;

/// Makes that case the active one, with a default value.
template <std::size_t Alternative, Oneof Cases>
constexpr void activate(Cases& oneof) {
  // Clang takes a nested struct with member initializers for one with no default constructor.
  if constexpr (requires { oneof.template emplace<Alternative>(); }) {
    oneof.template emplace<Alternative>();
  } else {
    oneof.template emplace<Alternative>(std::variant_alternative_t<Alternative, Cases>{});
  }
}

}  // namespace detail
}  // namespace protolens
