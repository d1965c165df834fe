#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <type_traits>
#include <utility>

#include <boost/hana/basic_tuple.hpp>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/misfits.hpp>
#include <protolens/optics/positions.hpp>
#include <protolens/optics/shape.hpp>
#include <protolens/optics/step.hpp>
#include <protolens/optics/visit.hpp>

namespace protolens {
namespace detail {

template <class Only>
constexpr auto merge_shapes() {
  return Only{};
}

template <class A, class B, class... Rest>
constexpr auto merge_shapes() {
  constexpr Kind kind = join(join(A::kind, B::kind), Kind::traversal);
  if constexpr (IsMisfit<A> || IsMisfit<B>) {
    return std::conditional_t<IsMisfit<A>, A, B>{};
  } else if constexpr (kind == Kind::none || !std::same_as<typename A::Value, typename B::Value> ||
                       !std::same_as<typename A::Seen, typename B::Seen> ||
                       !std::same_as<typename A::Indexes, typename B::Indexes>) {
    return MixedFoci<A, B>{};
  } else {
    return merge_shapes<Shape<kind, typename A::Value, typename A::Seen, A::lasting && B::lasting,
                              typename A::Indexes>,
                        Rest...>();
  }
}

/// Whether `Visitor` may want the focus itself gone, rather than a part of it.
template <class Visitor, class Focus, class Indexes>
inline constexpr bool removes = false;
template <class Visitor, class Focus, class... Index>
inline constexpr bool removes<Visitor, Focus, Types<Index...>> =
    std::same_as<std::invoke_result_t<Visitor&, Focus&, const Index&...>, Removal>;

template <class... Optics>
struct Together {
  boost::hana::basic_tuple<Optics...> optics;

  template <class S>
  static constexpr auto shape() {
    return merge_shapes<ShapeOf<Optics, S>...>();
  }

  template <Intent I, class S, class Visitor>
  [[gnu::always_inline]] constexpr auto visit(S& source, Visitor& visitor) const {
    if constexpr (I == Intent::clear && moves_later_positions<Optics...>) {
      using Found = decltype(shape<S>());
      if constexpr (removes<Visitor, typename Found::Value, typename Found::Indexes>) {
        MovesPositions<S>::explain();
      }
    }
    return visit_each<I>(source, visitor, std::index_sequence_for<Optics...>{});
  }

  void print(std::string& path) const {
    print_name(path, "together(");
    [&]<std::size_t... N>(std::index_sequence<N...>) {
      (path.append(N == 0 ? "" : ", ").append(to_string(nth<N>(optics))), ...);
    }(std::index_sequence_for<Optics...>{});
    path += ')';
  }

 private:
  template <Intent I, class S, class Visitor, std::size_t... N>
  [[gnu::always_inline]] constexpr auto visit_each(S& source, Visitor& visitor,
                                                   std::index_sequence<N...> /*optics*/) const {
    // A removal of the source itself goes on to the step that holds it.
    Removal total;
    static_cast<void>((go_on(total, visit_steps<I>(nth<N>(optics), source, visitor)) && ...));
    if constexpr ((std::same_as<decltype(visit_steps<I>(nth<N>(optics), source, visitor)),
                                Removal> ||
                   ...)) {
      return total;
    } else {
      return total.otherwise;
    }
  }
};

template <class... Optics>
inline constexpr bool picks_by_position<Together<Optics...>> = (picks_by_position<Optics> || ...);
template <class... Optics>
inline constexpr bool ends_at_element<Together<Optics...>> = (ends_at_element<Optics> || ...);

}  // namespace detail

/// Several optics as one traversal or fold: the foci of each, in turn. They must have one type of
/// focus, and the laws hold if no two overlap.
///
///     set(together(lensOf<"intraOpParallelismThreads">, lensOf<"interOpParallelismThreads">), 1)
template <Optic First, Optic Second, Optic... Rest>
constexpr Composed<detail::Together<First, Second, Rest...>> together(First first, Second second,
                                                                      Rest... rest) {
  return detail::optic_of(
      detail::Together<First, Second, Rest...>{boost::hana::basic_tuple<First, Second, Rest...>(
          std::move(first), std::move(second), std::move(rest)...)});
}

}  // namespace protolens
