#pragma once

#include <utility>
#include <vector>

#include <protolens/overrides/change.hpp>
#include <protolens/overrides/describe.hpp>
#include <protolens/overrides/differ.hpp>

namespace protolens {

/// The changes that make `a` into `b` when `apply_overrides` applies them. Presence and unknown
/// fields count, and floating-point numbers are compared by their bits.
///
///     for (const Change& change : diff(defaults, config)) std::cout << change << '\n';
template <Overridable S>
[[nodiscard]] std::vector<Change> diff(const S& a, const S& b) {
  detail::runtime::Differ differ;
  differ.compare(detail::runtime::type_of<S>(), &a, &b);
  return std::move(differ.changes);
}

}  // namespace protolens
