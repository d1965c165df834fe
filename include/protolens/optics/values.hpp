#pragma once

#include <concepts>
#include <string>
#include <type_traits>
#include <utility>

#include <protolens/optics/convert.hpp>
#include <protolens/optics/misfits.hpp>
#include <protolens/optics/shape.hpp>

// Checking and readying the value that a write puts into its foci.

namespace protolens::detail {

template <class O, class S>
using WriteShape = ShapeAs<Kind::setter, O, S>;

/// `Found`, or the misfit that says why a `From` cannot become a `To`.
template <class Found, class From, class To>
constexpr auto shape_for_value() {
  if constexpr (IsMisfit<Found>) {
    return Found{};
  } else {
    constexpr Route route = route_to<To, From>();
    using Bare = std::remove_cvref_t<From>;
    return Unless<Unless<Unless<Found, route != Route::refused, WrongValue<Bare, To>>,
                         route != Route::dangles, WouldDangle<Bare, To>>,
                  route != Route::needs_copy, NeedsCopy<To>>{};
  }
}

/// Calls `use` with a value to write into each focus. It is converted first, so that a number out
/// of range changes nothing, and it is an rvalue only if there is one focus at most.
template <class Found, class To, class O, class V, class Use>
[[gnu::always_inline]] constexpr void with_value(const O& optic, V&& value, Use use) {
  using Checked = decltype(shape_for_value<Found, V, To>());
  constexpr bool once = is_a(Found::kind, Kind::affine_traversal);
  if constexpr (IsMisfit<Checked>) {
    Checked::explain();
  } else if constexpr (!once && !std::copy_constructible<To>) {
    NeedsCopy<To>::explain();
  } else if constexpr (std::same_as<std::remove_cvref_t<V>, To>) {
    use(static_cast<std::conditional_t<once, V&&, const To&>>(value));
  } else if constexpr (std::same_as<To, std::string> && Text<std::remove_cvref_t<V>>) {
    use(text_of(value));  // The focus keeps its buffer.
  } else {
    To converted = convert<To>(std::forward<V>(value), optic);
    use(static_cast<std::conditional_t<once, To&&, const To&>>(converted));
  }
}

}  // namespace protolens::detail
