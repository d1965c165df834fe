#pragma once

#include <concepts>
#include <cstddef>
#include <iterator>
#include <ranges>
#include <string>
#include <type_traits>
#include <utility>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/elements.hpp>
#include <protolens/optics/misfits.hpp>
#include <protolens/optics/step.hpp>
#include <protolens/reflect/containers.hpp>
#include <protolens/support/finally.hpp>

namespace protolens {
namespace detail {

template <bool Indexed>
struct Each {
  template <class S>
  static constexpr auto shape() {
    if constexpr (!std::ranges::input_range<const S>) {
      return NotRange<S>{};
    } else {
      using Indexes = std::conditional_t<Indexed, Types<typename Elements<S>::Index>, Types<>>;
      return ElementShape<S, Kind::traversal, Indexes>{};
    }
  }

  template <Intent I, class S, class Visitor>
  [[gnu::always_inline]] static constexpr Outcome visit(S& source, Visitor& visitor) {
    using Result = decltype(visit_at<I, S>(std::ranges::begin(source), 0, visitor));
    if constexpr (std::same_as<Result, Removal>) {
      return remove_wanted<I>(source, visitor);
    } else {
      Outcome total = Outcome::missed;
      std::size_t position = 0;
      const auto end = std::ranges::end(source);
      for (auto place = std::ranges::begin(source); place != end; ++place) {
        if (!go_on(total, visit_at<I, S>(place, position++, visitor))) break;
      }
      return total;
    }
  }

  static void print(std::string& path) { path += "[*]"; }

 private:
  template <Intent I, class S, class Iterator, class Visitor>
  [[gnu::always_inline]] static constexpr auto visit_at(const Iterator& place, std::size_t position,
                                                        Visitor& visitor) {
    if constexpr (!Indexed) {
      return visit_element<I, S>(place, visitor);
    } else if constexpr (Map<S>) {
      return visit_element<I, S>(place, visitor, place->first);
    } else {
      return visit_element<I, S>(place, visitor, position);
    }
  }

  template <Intent I, class S, class Visitor>
  static constexpr Outcome remove_wanted(S& source, Visitor& visitor) {
    Outcome total = Outcome::missed;
    std::size_t position = 0;
    const auto is_wanted = [&](const auto& place) {
      const Removal removal = visit_at<I, S>(place, position++, visitor);
      go_on(total, removal.wanted ? Outcome::visited : removal.otherwise);
      return removal.wanted;
    };
    auto next = source.begin();
    if constexpr (std::ranges::random_access_range<S>) {
      // One pass closes the gaps. If the visitor throws, those so far are still closed.
      auto kept = next;
      const Finally close_gap([&] { source.erase(kept, next); });
      for (; next != source.end(); ++next) {
        if (is_wanted(next)) continue;
        if (kept != next) *kept = std::ranges::iter_move(next);
        ++kept;
      }
    } else {
      while (next != source.end()) next = is_wanted(next) ? source.erase(next) : std::next(next);
    }
    return total;
  }
};

}  // namespace detail

/// A traversal of every element of a range, or of every value of a map: `[*]` in a path.
///
///     sum(lensOf<"node"> | each | lensOf<"computeCost">, graph)
inline constexpr Composed<detail::Each<false>> each{};

/// `each`, which also hands each element's index or key to the functions after it, as an argument
/// before the focus.
///
///     over(each_indexed | lensOf<"id">, [](std::size_t index, int) { return index; })
inline constexpr Composed<detail::Each<true>> each_indexed{};

}  // namespace protolens
