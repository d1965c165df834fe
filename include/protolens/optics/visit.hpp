#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/misfits.hpp>
#include <protolens/optics/proxy.hpp>
#include <protolens/optics/shape.hpp>
#include <protolens/optics/step.hpp>

// Running an optic: each step's visitor is the rest of the steps. All of it is always inlined, so
// that what is left is the access that one would write by hand.

namespace protolens::detail {

/// Calls `f` with the indexes that the steps so far have given to `visitor`.
template <class Visitor, class F>
[[gnu::always_inline]] constexpr decltype(auto) with_indexes(const Visitor& visitor, F f) {
  if constexpr (requires { visitor.index; }) {
    return with_indexes(visitor.next,
                        [&](const auto&... outer) { return f(outer..., visitor.index); });
  } else if constexpr (requires { visitor.next; }) {
    return with_indexes(visitor.next, f);
  } else {
    return f();
  }
}

/// Hands an index past the later steps, to the operation at their end.
template <class Visitor, class Index>
struct WithIndex {
  Visitor& next;
  const Index& index;

  template <class Focus, class... Inner>
  [[gnu::always_inline]] constexpr auto operator()(Focus&& focus, const Inner&... inner) const {
    return next(std::forward<Focus>(focus), index, inner...);
  }
};

template <Intent I, std::size_t From = 0, class... Steps, class S, class Visitor>
[[gnu::always_inline]] constexpr auto visit_steps(const Composed<Steps...>& optic, S& source,
                                                  Visitor& visitor);

/// The steps from `From` on, as the visitor of the one before.
template <Intent I, std::size_t From, class O, class Visitor>
struct Remainder {
  using Step = std::remove_cvref_t<decltype(nth<From>(std::declval<O>().steps))>;
  static constexpr bool takes_slot = requires { Step::takes_slot; };

  const O& optic;
  Visitor& next;

  template <class Focus>
  [[gnu::always_inline]] constexpr auto operator()(Focus&& focus) const {
    // A computed value is read like any other source, so that it has the shape worked out for it.
    if constexpr (std::is_lvalue_reference_v<Focus>) {
      return visit_steps<I, From>(optic, focus, next);
    } else {
      return visit_steps<I, From>(optic, std::as_const(focus), next);
    }
  }

  template <class Focus, class Index, class... Inner>
  [[gnu::always_inline]] constexpr auto operator()(Focus&& focus, const Index& index,
                                                   const Inner&... inner) const {
    WithIndex<Visitor, Index> indexed{next, index};
    return Remainder<I, From, O, decltype(indexed)>{optic, indexed}(std::forward<Focus>(focus),
                                                                    inner...);
  }
};

/// Gives an `Outcome`, or a `Removal` that no step held the focus to act on.
template <Intent I, std::size_t From, class... Steps, class S, class Visitor>
constexpr auto visit_steps(const Composed<Steps...>& optic, S& source, Visitor& visitor) {
  if constexpr (sizeof...(Steps) == 0) {
    return visitor(source);
  } else if constexpr (From + 1 == sizeof...(Steps)) {
    return nth<From>(optic.steps).template visit<I>(source, visitor);
  } else {
    Remainder<I, From + 1, Composed<Steps...>, Visitor> rest{optic, visitor};
    return nth<From>(optic.steps).template visit<I>(source, rest);
  }
}

/// The base of a step that stands for other steps, which `Step::resolve<S>()` picks by the source.
template <class Step>
struct Resolving {  // NOLINT(bugprone-crtp-constructor-accessibility): steps are aggregates.
  template <class S>
  static constexpr auto shape() {
    using Resolved = decltype(Step::template resolve<S>());
    if constexpr (IsMisfit<Resolved>) {
      return Resolved{};
    } else {
      return ShapeOf<Resolved, S>{};
    }
  }

  template <Intent I, class S, class Visitor>
  [[gnu::always_inline]] static constexpr auto visit(S& source, Visitor& visitor) {
    return visit_steps<I>(Step::template resolve<std::remove_const_t<S>>(), source, visitor);
  }
};

/// What every operation comes down to. `Checked` is the optic's shape, or the misfit to report.
template <Intent I, class Checked, class Use = UsesValue, class O, class S, class Visitor>
[[gnu::always_inline]] constexpr Outcome run(const O& optic, S& source, Visitor visitor) {
  if constexpr (IsMisfit<Checked>) {
    Checked::explain();
    return Outcome::missed;
  } else if constexpr (Runner<S>) {
    return source.template run<I, Use>(optic, visitor);
  } else {
    return settle(visit_steps<I>(optic, source, visitor), source);
  }
}

}  // namespace protolens::detail
