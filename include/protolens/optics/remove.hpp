#pragma once

#include <concepts>
#include <utility>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/each.hpp>
#include <protolens/optics/edit.hpp>
#include <protolens/optics/filtered.hpp>
#include <protolens/optics/values.hpp>
#include <protolens/optics/visit.hpp>

namespace protolens {
namespace detail {

struct Clear {
  template <class O, class S>
  [[gnu::always_inline]] static constexpr void apply(const O& optic, S& source, Erase erase) {
    run<Intent::clear, WriteShape<O, S>, UsesNothing>(optic, source, erase);
  }

  template <Optic O>
  constexpr EditOf<Clear, O, Erase> operator()(O optic) const {
    return edit_of<Clear>(std::move(optic), Erase{});
  }

  template <Optic O, class S>
  [[nodiscard]] constexpr Edited<S> operator()(const O& optic, S&& source) const {
    auto result = copy_or_move(std::forward<S>(source));
    apply(optic, result, Erase{});
    return result;
  }
};

struct RemoveIf {
  template <Optic O, std::move_constructible Predicate>
  constexpr auto operator()(O optic, Predicate predicate) const
      -> decltype(Clear{}(optic | each_indexed | filtered(std::move(predicate)))) {
    return Clear{}(std::move(optic) | each_indexed | filtered(std::move(predicate)));
  }

  template <Optic O, std::move_constructible Predicate, class S>
  [[nodiscard]] constexpr Edited<S> operator()(O optic, Predicate predicate, S&& source) const {
    return std::forward<S>(source) | (*this)(std::move(optic), std::move(predicate));
  }
};

}  // namespace detail

/// Removes each focus that can be absent (an optional, a case, a key, an element) and
/// value-initializes any other. It never creates a parent.
///
///     graph |= clear(lensOf<"node[*].device">) | clear(lensOf<"node[op=Assert]">);
inline constexpr detail::Clear clear{};

/// `remove_if(optic, predicate)` removes from each container in focus the elements that
/// `predicate` holds of. It may take an element's index or key first.
inline constexpr detail::RemoveIf remove_if{};

}  // namespace protolens
