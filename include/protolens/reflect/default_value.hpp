#pragma once

#include <type_traits>

namespace protolens::detail {

/// Unlike `std::default_initializable`, it holds under Clang for a nested struct with initializers.
template <class T>
concept HasDefault = requires { T{}; };

/// A `T{}` that is never destroyed, so that it can be read while the program exits.
template <class T>
union Immortal {
  T value;

  constexpr Immortal() : value{} {}
  constexpr ~Immortal() {}  // NOLINT(modernize-use-equals-default): that would be deleted.
};

// With no destructor run, any allocation leaks, which makes this false rather than an error.
template <class T>
concept HasConstantDefault = requires { typename std::bool_constant<(Immortal<T>{}, true)>; };

template <class T>
inline constexpr Immortal<T> constant_default{};

/// The one `T{}` that absent values read as. Where it can be a constant, reads of it fold away.
template <HasConstantDefault T>
constexpr const T& default_value() {
  return constant_default<T>.value;
}

template <class T>
const T& default_value() {
  static const Immortal<T> made_once;
  return made_once.value;
}

}  // namespace protolens::detail
