#pragma once

#include <concepts>
#include <string_view>
#include <vector>

#include <protolens/optics/folds.hpp>
#include <protolens/optics/get.hpp>
#include <protolens/optics/over.hpp>
#include <protolens/optics/review.hpp>
#include <protolens/optics/set.hpp>
#include <protolens/optics/shape.hpp>

namespace protolens {

/// The names of the laws of its kind that `optic` breaks on this source and these two values.
/// Call it with many, from a property test.
///
///     CHECK(broken_laws(my_lens, random_source(), random_value(), random_value()).empty());
template <Optic O, std::equality_comparable S>
  requires std::copyable<S> && std::equality_comparable<Focus<O, S>>
std::vector<std::string_view> broken_laws(const O& optic, const S& source, const Focus<O, S>& a,
                                          const Focus<O, S>& b) {
  using T = Focus<O, S>;
  std::vector<std::string_view> broken;
  const auto expect = [&](std::string_view law, bool holds) {
    if (!holds) broken.push_back(law);
  };

  if constexpr (Fold<O, S>) {
    const std::vector<T> foci = to_vector(optic, source);
    const auto first = preview(optic, S(source));
    expect("preview is first", foci.empty() ? !first : first && *first == foci.front());
    if constexpr (Getter<O, S>) {
      // At an absent key or case, the folds skip what `get` would default.
      if (first) expect("get is the one focus", foci == std::vector<T>(1, get(optic, S(source))));
    }
    if constexpr (AffineTraversal<O, S>) {
      if (first) expect("set what you get", set(optic, *first, source) == source);
    }
    if constexpr (Prism<O, S>) {
      expect("preview what you review",
             to_vector(optic, review<S>(optic, a)) == std::vector<T>(1, a));
      if (first) expect("review what you preview", review<S>(optic, *first) == source);
    }
    if constexpr (Traversal<O, S>) {
      const std::vector<T> after = to_vector(optic, set(optic, a, source));
      expect("get what you set", after == std::vector<T>(Lens<O, S> ? 1 : foci.size(), a));
    }
  }
  if constexpr (Setter<O, S>) {
    expect("over identity", over(optic, [](const auto& same) { return same; }, source) == source);
    expect("set twice", set(optic, b, set(optic, a, source)) == set(optic, b, source));
  }
  return broken;
}

}  // namespace protolens
