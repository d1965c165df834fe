#pragma once

#include <utility>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/edit.hpp>
#include <protolens/optics/owned.hpp>
#include <protolens/optics/values.hpp>
#include <protolens/optics/visit.hpp>

namespace protolens {
namespace detail {

struct Append {
  template <class O, class S, class V>
  [[gnu::always_inline]] static constexpr void apply(const O& optic, S& source, V&& value) {
    using Found = WriteShape<O, S>;
    using Range = typename Found::Value;
    if constexpr (requires(Range range, typename Range::value_type last) {
                    range.push_back(std::move(last));
                  }) {
      with_value<Found, typename Range::value_type>(
          optic, std::forward<V>(value), [&](auto&& ready) {
            run<Intent::set, Found, Appends>(
                optic, source, [&](Range& range, const auto&... /*index*/) {
                  range.push_back(typename Range::value_type(static_cast<decltype(ready)>(ready)));
                  return Outcome::visited;
                });
          });
    } else {
      Unless<Found, false, NotAppendable<Range>>::explain();
    }
  }

  template <Optic O, class V>
  constexpr EditOf<Append, O, Stored<V>> operator()(O optic, V&& value) const {
    return edit_of<Append>(std::move(optic), own(std::forward<V>(value)));
  }

  template <Optic O, class V, class S>
  [[nodiscard]] constexpr Edited<S> operator()(O optic, V&& value, S&& source) const {
    return std::forward<S>(source) | (*this)(std::move(optic), std::forward<V>(value));
  }
};

}  // namespace detail

/// Adds a value to the end of each sequence in focus, creating what is absent on the way as `set`
/// does.
///
///     config |= append(lensOf<"deviceFilters">, "/job:ps");
inline constexpr detail::Append append{};

}  // namespace protolens
