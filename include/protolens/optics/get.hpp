#pragma once

#include <concepts>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/computed.hpp>
#include <protolens/optics/convert.hpp>
#include <protolens/optics/optional_ref.hpp>
#include <protolens/optics/proxy.hpp>
#include <protolens/optics/shape.hpp>
#include <protolens/optics/visit.hpp>

// The reads that give one focus.

namespace protolens {
namespace detail {

/// How a read keeps a focus for its caller: by reference or as a view where the source outlives
/// the call, and otherwise as a value.
template <class Found, bool SourceLasts>
struct Keeping {
  using Value = typename Found::Value;
  static constexpr bool borrows = SourceLasts && Found::lasting;
  static constexpr bool by_reference = borrows && std::same_as<typename Found::Seen, Value>;

  using Kept = std::conditional_t<borrows, typename Found::Seen, Value>;
  using One = std::conditional_t<by_reference, const Value&, Kept>;
  using Maybe = std::conditional_t<by_reference, OptionalRef<Value>, std::optional<Kept>>;
  using Checked = Unless<Found, !InstanceOf<Kept, Unownable>, PointerIntoTemporary<Value>>;

  /// Moves from a focus that is not const.
  template <class Focus>
  [[gnu::always_inline]] static constexpr void keep(Maybe& kept, Focus& focus) {
    if constexpr (by_reference) {
      kept = Maybe(std::addressof(focus));
    } else if constexpr (std::same_as<std::remove_const_t<Focus>, Kept> &&
                         std::constructible_from<Kept, Focus>) {
      kept.emplace(std::move(focus));
    } else if constexpr (ConvertsTo<Focus, Kept>) {
      kept.emplace(convert<Kept>(std::move(focus), identity));
    } else {
      NeedsCopy<Kept>::explain();
    }
  }
};

template <Kind Needed, class O, class S>
using KeepingFor = Keeping<ShapeAs<Needed, O, S>, std::is_lvalue_reference_v<S> && !Runner<S>>;

template <Intent I, Kind Needed, class O, class S>
[[gnu::always_inline]] constexpr auto first_focus(const O& optic, S&& source) {
  using Keeper = KeepingFor<Needed, O, S>;
  using Found = typename Keeper::Checked;
  // A temporary gives up its focus, unless the optic is read-only, which a view of others' data is.
  constexpr bool gives_up = !std::is_lvalue_reference_v<S> && is_a(Found::kind, Kind::setter);
  std::conditional_t<gives_up, S, const std::remove_reference_t<S>>& seen = source;
  typename Keeper::Maybe kept;
  run<I, Found>(optic, seen, [&](auto&& focus, const auto&... /*index*/) {
    Keeper::keep(kept, focus);
    return Outcome::stop;
  });
  return kept;
}

struct Get : ProxyRead<Get> {
  using ProxyRead::operator();

  template <Optic O, NotProxy S>
  [[nodiscard, gnu::always_inline]] constexpr typename KeepingFor<Kind::getter, O, S>::One
  operator()(const O& optic, S&& source) const {
    return *first_focus<Intent::get, Kind::getter>(optic, std::forward<S>(source));
  }
};

struct Preview : ProxyRead<Preview> {
  using ProxyRead::operator();

  template <Optic O, NotProxy S>
  [[nodiscard, gnu::always_inline]] constexpr typename KeepingFor<Kind::fold, O, S>::Maybe
  operator()(const O& optic, S&& source) const {
    return first_focus<Intent::fold, Kind::fold>(optic, std::forward<S>(source));
  }
};

struct Has : ProxyRead<Has> {
  using ProxyRead::operator();

  template <Optic O, NotProxy S>
  [[nodiscard, gnu::always_inline]] constexpr bool operator()(const O& optic,
                                                              const S& source) const {
    const auto found = [](const auto&... /*focus*/) { return Outcome::stop; };
    return run<Intent::has, ShapeAs<Kind::fold, O, S>, UsesNothing>(optic, source, found) ==
           Outcome::stop;
  }
};

}  // namespace detail

/// The one focus of a lens or a getter: a const reference into an lvalue, and an owning value from
/// a temporary or a computation. What is absent reads as its default.
///
///     bool grows = get(lensOf<"gpuOptions.allowGrowth">, config);
inline constexpr detail::Get get{};

/// The first focus, if there is one: an `OptionalRef` into an lvalue, or a `std::optional`.
///
///     if (auto node = preview(lensOf<"node[op=Conv2D]">, graph)) use(node->name);
inline constexpr detail::Preview preview{};

/// Whether a focus is present, with every optional, key and case on the way to it.
inline constexpr detail::Has has{};

}  // namespace protolens
