#pragma once

#include <concepts>
#include <type_traits>
#include <utility>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/kind.hpp>
#include <protolens/optics/misfits.hpp>
#include <protolens/optics/proxy.hpp>
#include <protolens/optics/step.hpp>

// What an optic is on a given source: its kind and its focus.

namespace protolens {
namespace detail {

template <class S>
constexpr auto shape_of_steps(Types<> /*steps*/) {
  return Shape<Kind::iso, S>{};
}

// The later steps meet a view when reading and the value when writing, so both are worked out.
template <class Outer, class Reading, class Writing>
constexpr auto nest_shapes() {
  constexpr Kind kind = join(Outer::kind, Writing::kind);
  if constexpr (IsMisfit<Reading>) {
    return Reading{};
  } else if constexpr (IsMisfit<Writing>) {
    return Writing{};
  } else if constexpr (kind == Kind::none) {
    return NothingInCommon<Outer, Writing>{};
  } else {
    using Inner = std::conditional_t<is_a(kind, Kind::setter), Writing, Reading>;
    constexpr bool still_the_view = std::same_as<typename Reading::Value, typename Outer::Seen>;
    using Value = typename std::conditional_t<still_the_view, Outer, Inner>::Value;
    using Indexes = decltype(concatenate(typename Outer::Indexes{}, typename Inner::Indexes{}));
    return Shape<kind, Value, typename Reading::Seen, Outer::lasting && Reading::lasting,
                 Indexes>{};
  }
}

template <class S, class Step, class... Rest>
constexpr auto shape_of_steps(Types<Step, Rest...> /*steps*/) {
  using Outer = decltype(Step::template shape<S>());
  if constexpr (IsMisfit<Outer> || sizeof...(Rest) == 0) {
    return Outer{};
  } else {
    using Seen = typename Outer::Seen;
    using Changed =
        std::conditional_t<is_a(Outer::kind, Kind::setter), typename Outer::Value, Seen>;
    return nest_shapes<Outer, decltype(shape_of_steps<Seen>(Types<Rest...>{})),
                       decltype(shape_of_steps<Changed>(Types<Rest...>{}))>();
  }
}

template <class O, class S>
using ShapeOf =
    decltype(shape_of_steps<Subject<S>>(decltype(steps_of(std::declval<const O&>())){}));

template <class Found, Kind Needed, class O>
constexpr auto require_kind() {
  if constexpr (IsMisfit<Found> || is_a(Found::kind, Needed)) {
    return Found{};
  } else if constexpr (Needed == Kind::prism) {
    return CannotBuild<O>{};
  } else if constexpr (Needed == Kind::setter) {
    return ReadOnly<O>{};
  } else if constexpr (Found::kind == Kind::setter) {
    return WriteOnly<O>{};
  } else if constexpr (is_a(Found::kind, Kind::affine_traversal)) {
    return MayHaveNoFocus<O>{};
  } else {
    return MayHaveManyFoci<O>{};
  }
}

/// The shape of `O` on `S` if it is of the needed kind, and otherwise a misfit that says why not.
template <Kind Needed, class O, class S>
using ShapeAs = decltype(require_kind<ShapeOf<O, S>, Needed, O>());

/// `Found`, unless it fits so far and `Holds` is false.
template <class Found, bool Holds, class Otherwise>
using Unless = std::conditional_t<IsMisfit<Found> || Holds, Found, Otherwise>;

}  // namespace detail

/// The kind of `O` on an `S`, or `Kind::none` if it does not apply. `[0]` is a lens on a map, and
/// an affine traversal on a vector.
template <Optic O, class S>
inline constexpr Kind kind_of = detail::ShapeOf<O, S>::kind;

template <class O, class S, Kind K>
concept OpticOfKind = Optic<O> && kind_of<O, S> != Kind::none && is_a(kind_of<O, S>, K);

/// The type of the focus, as an owning value.
template <class O, class S>
  requires OpticOfKind<O, S, Kind::none>
using Focus = typename detail::ShapeOf<O, S>::Value;

template <class O, class S>
concept Iso = OpticOfKind<O, S, Kind::iso>;
template <class O, class S>
concept Lens = OpticOfKind<O, S, Kind::lens>;
template <class O, class S>
concept Prism = OpticOfKind<O, S, Kind::prism>;
template <class O, class S>
concept AffineTraversal = OpticOfKind<O, S, Kind::affine_traversal>;
template <class O, class S>
concept Traversal = OpticOfKind<O, S, Kind::traversal>;
template <class O, class S>
concept Getter = OpticOfKind<O, S, Kind::getter>;
template <class O, class S>
concept Fold = OpticOfKind<O, S, Kind::fold>;
template <class O, class S>
concept Setter = OpticOfKind<O, S, Kind::setter>;

}  // namespace protolens
