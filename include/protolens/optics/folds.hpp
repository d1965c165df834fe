#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <utility>
#include <vector>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/convert.hpp>
#include <protolens/optics/get.hpp>
#include <protolens/optics/proxy.hpp>
#include <protolens/optics/shape.hpp>
#include <protolens/optics/visit.hpp>

// The reads over all foci.

namespace protolens {
namespace detail {

template <class O, class S>
using FoldShape = ShapeAs<Kind::fold, O, S>;

/// The shape of a fold whose foci go to `F`.
template <class Found, class F>
constexpr auto shape_for_function() {
  if constexpr (IsMisfit<Found>) {
    return Found{};
  } else {
    using Seen = typename Found::Seen;
    return Unless<Found, takes<F, const Seen&>(typename Found::Indexes{}),
                  WrongFunction<F, Seen>>{};
  }
}

template <class O, class S, class F>
using CallShape = decltype(shape_for_function<FoldShape<O, S>, F>());

struct ForEach : ProxyRead<ForEach> {
  using ProxyRead::operator();

  template <Optic O, class F, NotProxy S>
  [[gnu::always_inline]] constexpr void operator()(const O& optic, F&& f, const S& source) const {
    run<Intent::fold, CallShape<O, S, F>, PassesTo<F>>(
        optic, source, [&](const auto& focus, const auto&... index) {
          call(f, focus, index...);
          return Outcome::visited;
        });
  }
};

struct FoldLeft : ProxyRead<FoldLeft> {
  using ProxyRead::operator();

  template <Optic O, std::movable T, class F, NotProxy S>
  [[nodiscard, gnu::always_inline]] constexpr T operator()(const O& optic, T total, F&& f,
                                                           const S& source) const {
    const auto add = [&]<class Focus>(const Focus& focus)
      requires std::invocable<F&, T, const Focus&>
    {
      if constexpr (ConvertsTo<std::invoke_result_t<F&, T, const Focus&>, T>) {
        total = convert<T>(std::invoke(f, std::move(total), focus), "the fold's total");
      } else {
        WrongValue<std::invoke_result_t<F&, T, const Focus&>, T>::explain();
      }
    };
    run<Intent::fold, CallShape<O, S, decltype(add)>, PassesTo<F, T>>(
        optic, source, [&](const auto& focus, const auto&... /*index*/) {
          add(focus);
          return Outcome::visited;
        });
    return total;
  }
};

/// Whether the predicate gives `Sought` for some focus.
template <bool Sought>
struct Search : ProxyRead<Search<Sought>> {
  using ProxyRead<Search>::operator();

  template <Optic O, class Predicate, NotProxy S>
  [[nodiscard, gnu::always_inline]] constexpr bool operator()(const O& optic, Predicate&& predicate,
                                                              const S& source) const {
    const auto test = [&](const auto& focus, const auto&... index) {
      return static_cast<bool>(call(predicate, focus, index...)) == Sought ? Outcome::stop
                                                                           : Outcome::visited;
    };
    return (run<Intent::fold, CallShape<O, S, Predicate>, PassesTo<Predicate>>(
                optic, source, test) == Outcome::stop) == Sought;
  }
};

struct Count : ProxyRead<Count> {
  using ProxyRead::operator();

  template <Optic O, NotProxy S>
  [[nodiscard, gnu::always_inline]] constexpr std::size_t operator()(const O& optic,
                                                                     const S& source) const {
    std::size_t foci = 0;
    run<Intent::fold, FoldShape<O, S>, UsesNothing>(optic, source, [&](const auto&... /*focus*/) {
      ++foci;
      return Outcome::visited;
    });
    return foci;
  }
};

template <class T>
using SumOf =
    std::conditional_t<std::integral<T>,
                       std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>,
                       std::conditional_t<std::same_as<T, float>, double, T>>;

struct Sum : ProxyRead<Sum> {
  using ProxyRead::operator();

  template <Optic O, NotProxy S, class T = typename FoldShape<O, S>::Value>
  [[nodiscard, gnu::always_inline]] constexpr SumOf<T> operator()(const O& optic,
                                                                  const S& source) const {
    // Unsigned, so that a sum which passes the range and comes back is still exact.
    using Total = std::conditional_t<std::integral<T>, std::uint64_t, SumOf<T>>;
    Total total{};
    using Checked = Unless<FoldShape<O, S>, requires(T focus) {
      focus += focus;
    } || std::integral<T>, NotSummable<T>>;
    run<Intent::fold, Checked>(optic, source,
                               [&]<class Focus>(const Focus& focus, const auto&... /*index*/) {
                                 if constexpr (std::is_arithmetic_v<Focus>) {
                                   total += static_cast<Total>(focus);
                                 } else {
                                   total += focus;
                                 }
                                 return Outcome::visited;
                               });
    return static_cast<SumOf<T>>(total);
  }
};

struct ToVector : ProxyRead<ToVector> {
  using ProxyRead::operator();

  template <Optic O, NotProxy S, class T = typename FoldShape<O, S>::Value>
  [[nodiscard]] constexpr std::vector<T> operator()(const O& optic, const S& source) const {
    std::vector<T> foci;
    using Found = typename Keeping<FoldShape<O, S>, false>::Checked;
    run<Intent::fold, Found>(optic, source,
                             [&]<class Focus>(Focus&& focus, const auto&... /*index*/) {
                               if constexpr (!ConvertsTo<Focus, T>) {
                                 NeedsCopy<Focus>::explain();
                               } else if constexpr (std::same_as<std::remove_cvref_t<Focus>, T>) {
                                 foci.push_back(std::forward<Focus>(focus));
                               } else {
                                 foci.push_back(convert<T>(std::forward<Focus>(focus), optic));
                               }
                               return Outcome::visited;
                             });
    return foci;
  }
};

template <bool Greatest>
struct Extreme : ProxyRead<Extreme<Greatest>> {
  using ProxyRead<Extreme>::operator();

  template <Optic O, class Key, NotProxy S>
  [[nodiscard]] constexpr typename KeepingFor<Kind::fold, O, S>::Maybe operator()(
      const O& optic, const Key& key, S&& source) const {
    using Keeper = KeepingFor<Kind::fold, O, S>;
    // A real source lasts for the search, so only the winner is ever copied.
    using Searcher = Keeping<FoldShape<O, S>, !Runner<S>>;
    const auto key_of = [&](const auto& focus) -> decltype(auto) {
      if constexpr (Optic<Key>) {
        return Get{}(key, focus);
      } else {
        return std::invoke(key, focus);
      }
    };
    typename Searcher::Maybe best;
    run<Intent::fold, typename Keeper::Checked>(
        optic, std::as_const(source), [&](auto&& focus, const auto&... /*index*/) {
          if (!best || (Greatest ? key_of(*best) < key_of(focus) : key_of(focus) < key_of(*best))) {
            Searcher::keep(best, focus);
          }
          return Outcome::visited;
        });
    typename Keeper::Maybe kept;
    if (best) Keeper::keep(kept, *best);
    return kept;
  }
};

}  // namespace detail

/// `for_each(optic, f, source)` calls `f` with each focus, as a const reference.
inline constexpr detail::ForEach for_each{};

/// `fold(optic, start, f, source)` runs `total = f(total, focus)` over the foci.
inline constexpr detail::FoldLeft fold{};

/// `any_of(optic, predicate, source)` and `all_of` stop at the first focus that decides them.
inline constexpr detail::Search<true> any_of{};
inline constexpr detail::Search<false> all_of{};

/// The number of foci.
inline constexpr detail::Count count{};

/// The sum of the foci. Integers are summed modulo 2^64 and `float`s as `double`.
///
///     sum(lensOf<"node[*].computeCost">, graph)
inline constexpr detail::Sum sum{};

/// A copy of each focus.
inline constexpr detail::ToVector to_vector{};

/// `minimum_by(optic, key, source)` is the first focus with the least key, as `preview` would give
/// it. `key` is a function or a lens.
///
///     maximum_by(lensOf<"node[*]">, lensOf<"computeCost">, graph)
inline constexpr detail::Extreme<false> minimum_by{};
inline constexpr detail::Extreme<true> maximum_by{};

}  // namespace protolens
