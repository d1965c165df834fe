#pragma once

#include <concepts>
#include <cstddef>
#include <string_view>
#include <type_traits>

#include <boost/hana/basic_tuple.hpp>
#include <boost/hana/unpack.hpp>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/each.hpp>
#include <protolens/optics/filtered.hpp>
#include <protolens/optics/keys.hpp>
#include <protolens/optics/member_steps.hpp>
#include <protolens/optics/presence.hpp>
#include <protolens/optics/subscripts.hpp>
#include <protolens/optics/visit.hpp>
#include <protolens/wire/view/entries.hpp>
#include <protolens/wire/view/fields.hpp>
#include <protolens/wire/view/places.hpp>

// Taking an optic's steps from place to place, which reads and edits share. A walker has:
//
//     enter(place, visitor, step, rest...)    for each step that it can take on the bytes
//     leave(place, visitor, steps...)         decodes the place, for the struct's optic to go on
//     passes(place, visitor, filter)

namespace protolens::detail::on_bytes {

/// Runs steps on a struct.
template <Intent I, class S, class Visitor, class... Steps>
[[gnu::always_inline]] inline auto visit_struct(S& source, Visitor& visitor,
                                                const Steps&... steps) {
  const Composed<const Steps&...> optic{boost::hana::basic_tuple<const Steps&...>(steps...)};
  return visit_steps<I>(optic, source, visitor);
}

/// A oneof's case or a map's key is decoded alone, into an optional. These are its steps on that.
template <bool AsOptional>
struct OnStandIn {
  template <Intent I, class S, class Visitor>
  static Outcome visit(S& source, Visitor& visitor) {
    if constexpr (AsOptional) {
      return visit_as_optional<I>(HolderSlot<S>{source}, visitor);
    } else {
      return visit_keyed<I>(HolderSlot<S>{source}, visitor);
    }
  }
};

/// A step that sees an optional as it is, and one that goes into it.
template <class Step>
concept SeesSlot = std::same_as<Step, MaybeOptional> || std::same_as<Step, OnStandIn<true>>;

template <class Step>
concept OpensSlot = std::same_as<Step, OnStandIn<false>> || requires { Step::takes_slot; };

/// The case that a step goes to, or 0.
template <class Step>
inline constexpr std::size_t case_of = 0;
template <std::size_t Alternative>
inline constexpr std::size_t case_of<ActiveCase<Alternative>> = Alternative;
template <std::size_t Alternative>
inline constexpr std::size_t case_of<MaybeCase<Alternative>> = Alternative;

template <class Step>
concept ToElements =
    std::same_as<Step, Each<false>> || std::same_as<Step, Each<true>> || InstanceOf<Step, Ix>;

template <class Step>
concept Resolves = std::derived_from<Step, Resolving<Step>>;

/// Whether `Step` only prepares for the next one, which can do without.
template <class Step, class... Rest>
inline constexpr bool is_needless = false;
template <SeesSlot Step, OpensSlot Next, class... Rest>
inline constexpr bool is_needless<Step, Next, Rest...> = true;
template <class Next, class... Rest>
inline constexpr bool is_needless<VectorView, Next, Rest...> = ToElements<Next> || Resolves<Next>;

/// Whether the step is to one key of the map `F`. A key that has yet to become text is not.
template <class Step, class F>
concept ToKey = (InstanceOf<Step, Ix> || InstanceOf<Step, At>) && MapField<F> &&
                (is_number(F::format.key_type) || Text<std::remove_cvref_t<decltype(Step::key)>>);

template <class Walker, class Place, class Visitor>
[[gnu::always_inline]] inline typename Walker::Result walk(Walker& walker, const Place& place,
                                                           Visitor& visitor) {
  return walker.leave(place, visitor);
}

template <class Walker, class Place, class Visitor, class Step, class... Rest>
[[gnu::always_inline]] inline typename Walker::Result walk(Walker& walker, const Place& place,
                                                           Visitor& visitor, const Step& step,
                                                           const Rest&... rest);

/// Walks the steps of `optic`, and then `rest`.
template <class Walker, class Place, class Visitor, class... Steps, class... Rest>
typename Walker::Result walk_optic(Walker& walker, const Place& place, Visitor& visitor,
                                   const Composed<Steps...>& optic, const Rest&... rest) {
  return boost::hana::unpack(optic.steps, [&](const Steps&... steps) {
    return walk(walker, place, visitor, steps..., rest...);
  });
}

/// The steps to a case or a key, which lead to a place that is seen as an optional.
template <class Walker, class M, std::size_t Index, class Parts, class Visitor, class Step,
          class... Rest>
  requires(case_of<Step> != 0)
typename Walker::Result enter_slot(Walker& walker,
                                   const MemberAt<MemberFields<M, Index>, Parts>& oneof,
                                   Visitor& visitor, const Step& /*step*/, const Rest&... rest) {
  return walk(walker, find<FieldOf<M, Index, case_of<Step>>>(oneof.parts, walker.fault()), visitor,
              OnStandIn<std::same_as<Step, MaybeCase<case_of<Step>>>>{}, rest...);
}

template <class Walker, MapField F, class Parts, class Visitor, ToKey<F> Step, class... Rest>
typename Walker::Result enter_slot(Walker& walker, const MemberAt<F, Parts>& map, Visitor& visitor,
                                   const Step& step, const Rest&... rest) {
  return walk(walker, find_key<F>(map.parts, step.key, walker.fault()), visitor,
              OnStandIn<InstanceOf<Step, At>>{}, rest...);
}

template <class Walker, class Place, class Visitor, class Step, class... Rest>
inline typename Walker::Result walk(Walker& walker, const Place& place, Visitor& visitor,
                                    const Step& step, const Rest&... rest) {
  if constexpr (Resolves<Step>) {
    return walk_optic(walker, place, visitor, Step::template resolve<typename Place::Value>(),
                      rest...);
  } else if constexpr (is_needless<Step, Rest...>) {
    return walk(walker, place, visitor, rest...);
  } else if constexpr (InstanceOf<Step, Filtered>) {
    if (!walker.passes(place, visitor, step)) return {};
    return walk(walker, place, visitor, rest...);
  } else if constexpr (requires { enter_slot(walker, place, visitor, step, rest...); }) {
    return enter_slot(walker, place, visitor, step, rest...);
  } else if constexpr (requires { walker.enter(place, visitor, step, rest...); }) {
    return walker.enter(place, visitor, step, rest...);
  } else {
    return walker.leave(place, visitor, step, rest...);
  }
}

/// Walks on from an element, with its position or key if `Step` hands that on.
template <class Step, class Index, class Visitor, class Seen, class Walk>
[[gnu::always_inline]] inline auto with_index(Visitor& visitor, [[maybe_unused]] const Seen& seen,
                                              Walk walk_on) {
  if constexpr (std::same_as<Step, Each<true>>) {
    const Index index(seen);
    WithIndex<Visitor, Index> indexed{visitor, index};
    return walk_on(indexed);
  } else {
    return walk_on(visitor);
  }
}

/// Whether a step to elements takes the one at `position`. A negative index is one that none has.
template <ToElements Step>
bool selects([[maybe_unused]] const Step& step, [[maybe_unused]] std::size_t position) {
  if constexpr (InstanceOf<Step, Ix>) return position == static_cast<std::size_t>(step.key);
  return true;
}

/// A member that has fields, which the unknown fields do not.
template <class M, std::size_t Index>
concept HasFields = MemberFields<M, Index>::size != 0;

/// The fields of a member, as `MemberAt` takes them.
template <class M, std::size_t Index>
using FieldsOf =
    std::conditional_t<Oneof<MemberType<Index, M>>, MemberFields<M, Index>, FieldOf<M, Index>>;

}  // namespace protolens::detail::on_bytes
