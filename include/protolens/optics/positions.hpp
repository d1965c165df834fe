#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/each.hpp>
#include <protolens/optics/filtered.hpp>
#include <protolens/optics/keys.hpp>
#include <protolens/optics/subscripts.hpp>
#include <protolens/reflect/fixed_string.hpp>

// Whether clearing one optic may move the elements that another picks. It goes by their steps
// alone, so it errs on the side of yes.

namespace protolens::detail {

template <class Step>
inline constexpr bool picks_by_position = std::same_as<Step, Each<true>>;
template <class Key>
inline constexpr bool picks_by_position<Ix<Key>> = std::integral<std::remove_cvref_t<Key>>;
template <FixedString Literal>
inline constexpr bool picks_by_position<Subscript<Literal>> = SpellsScalar<std::size_t, Literal>;
template <class... Steps>
inline constexpr bool picks_by_position<Composed<Steps...>> = (picks_by_position<Steps> || ...);

template <class Step>
inline constexpr bool ends_at_element = picks_by_position<Step> || std::same_as<Step, Each<false>>;
template <class Path, FixedString Literal>
inline constexpr bool ends_at_element<Selector<Path, Literal>> = true;
template <class... Steps>
inline constexpr bool ends_at_element<Composed<Steps...>> = [] {
  bool found = false;
  ((found = InstanceOf<Steps, Filtered> ? found : ends_at_element<Steps>), ...);
  return found;
}();

template <class... Optics>
inline constexpr bool moves_later_positions = [] {
  bool has_removed = false;
  bool moves = false;
  ((moves = moves || (has_removed && picks_by_position<Optics>),
    has_removed = has_removed || ends_at_element<Optics>),
   ...);
  return moves;
}();

}  // namespace protolens::detail
