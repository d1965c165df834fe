#pragma once

#include <cstddef>
#include <utility>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/convert.hpp>
#include <protolens/optics/shape.hpp>
#include <protolens/optics/values.hpp>

namespace protolens {
namespace detail {

/// Builds from the innermost step outwards.
template <class S, std::size_t From = 0, class... Steps, class V>
constexpr S build_steps(const Composed<Steps...>& optic, V&& value) {
  if constexpr (From == sizeof...(Steps)) {
    return convert<S>(std::forward<V>(value), optic);
  } else {
    const auto& step = nth<From>(optic.steps);
    using Inner = typename decltype(step.template shape<S>())::Value;
    auto inner = build_steps<Inner, From + 1>(optic, std::forward<V>(value));
    if constexpr (requires { step.template resolve<S>(); }) {
      return build_steps<S>(step.template resolve<S>(), std::move(inner));
    } else {
      return step.template build<S>(std::move(inner));
    }
  }
}

}  // namespace detail

/// The `S` that a prism or an iso makes of a value.
///
///     review<std::optional<Shape>>(just | alternative<Circle>, Circle{.radius = 1})
template <class S, Optic O, class V>
[[nodiscard]] constexpr S review(const O& optic, V&& value) {
  using Found = detail::ShapeAs<Kind::prism, O, S>;
  using Checked = decltype(detail::shape_for_value<Found, V, typename Found::Value>());
  if constexpr (detail::IsMisfit<Checked>) {
    Checked::explain();
    return detail::Unusable{};
  } else {
    return detail::build_steps<S>(optic, std::forward<V>(value));
  }
}

}  // namespace protolens
