#pragma once

#include <concepts>
#include <cstddef>
#include <ranges>
#include <type_traits>
#include <utility>
#include <vector>

#include <protolens/optics/step.hpp>
#include <protolens/reflect/containers.hpp>

// What the elements of a range are, and how to visit one.

namespace protolens::detail {

template <class S>
struct Elements {
  using Value = std::ranges::range_value_t<const S>;
  using Index = std::size_t;
  // A view's elements are shared with every copy of it.
  static constexpr bool writable =
      !View<S> && (std::same_as<std::ranges::range_reference_t<S>, Value&> ||
                   std::same_as<S, std::vector<bool>>);
  static constexpr bool lasting =
      std::is_lvalue_reference_v<std::ranges::range_reference_t<const S>> &&
      (!View<S> || std::ranges::borrowed_range<S>);
};

template <Map S>
struct Elements<S> {
  using Value = typename S::mapped_type;
  using Index = typename S::key_type;
  static constexpr bool writable = true;
  static constexpr bool lasting = true;
};

template <class S, Kind IfWritable, class Indexes = Types<>>
using ElementShape =
    Shape<Elements<S>::writable ? IfWritable : join(IfWritable, Kind::getter),
          typename Elements<S>::Value, typename Elements<S>::Value, Elements<S>::lasting, Indexes>;

template <class S>
concept Erasable = requires(S& source) { source.erase(source.begin()); };

/// Gives a `Removal` only if the range can act on it.
template <Intent I, class S, class Iterator, class Visitor, class... Index>
[[gnu::always_inline]] constexpr auto visit_element(const Iterator& place, Visitor& visitor,
                                                    const Index&... index) {
  using Value = typename Elements<std::remove_const_t<S>>::Value;
  if constexpr (Map<S>) {
    return visitor(place->second, index...);
  } else if constexpr (!std::is_lvalue_reference_v<decltype(*place)>) {
    // A proxy, as std::vector<bool> has.
    Value value = *place;
    if constexpr (writes(I)) {
      const auto result = visitor(value, index...);
      *place = value;
      return result;
    } else {
      return visitor(std::move(value), index...);
    }
  } else if constexpr (std::is_const_v<S>) {
    return visitor(std::as_const(*place), index...);
  } else if constexpr (Erasable<S>) {
    return visitor(*place, index...);
  } else {
    return visit_place(*place, visitor, index...);
  }
}

}  // namespace protolens::detail
