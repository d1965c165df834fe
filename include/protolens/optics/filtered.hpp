#pragma once

#include <string>
#include <type_traits>
#include <utility>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/step.hpp>
#include <protolens/optics/visit.hpp>

namespace protolens {
namespace detail {

template <class Predicate>
struct Filtered {
  [[no_unique_address]] Predicate predicate;

  template <class S>
  static constexpr auto shape() {
    return Shape<Kind::affine_traversal, S>{};
  }

  /// `visitor` has the indexes so far.
  template <class S, class Visitor>
  [[gnu::always_inline]] constexpr bool passes(const S& source, const Visitor& visitor) const {
    return with_indexes(visitor, [&]<class... Index>(const Index&... index) {
      if constexpr (takes<const Predicate, const S&>(Types<Index...>{})) {
        return static_cast<bool>(call(predicate, source, index...));
      } else {
        WrongFunction<Predicate, Index..., S>::explain();
        return false;
      }
    });
  }

  // It holds nothing, so a removal goes on to the step before it.
  template <Intent I, class S, class Visitor>
  [[gnu::always_inline]] constexpr auto visit(S& source, Visitor& visitor) const {
    return passes(source, visitor) ? visitor(source) : decltype(visitor(source)){};
  }

  static void print(std::string& path) { print_name(path, "filtered(...)"); }
};

}  // namespace detail

/// An affine traversal of the source itself, where `predicate` holds of it.
///
///     count(each | filtered([](int n) { return n > 0; }), numbers)
template <std::move_constructible Predicate>
constexpr Composed<detail::Filtered<Predicate>> filtered(Predicate predicate) {
  return detail::optic_of(detail::Filtered<Predicate>{std::move(predicate)});
}

}  // namespace protolens
