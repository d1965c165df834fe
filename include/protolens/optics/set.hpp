#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>

#include <protolens/optics/braces.hpp>
#include <protolens/optics/composed.hpp>
#include <protolens/optics/convert.hpp>
#include <protolens/optics/edit.hpp>
#include <protolens/optics/owned.hpp>
#include <protolens/optics/shape.hpp>
#include <protolens/optics/values.hpp>
#include <protolens/optics/visit.hpp>

namespace protolens {
namespace detail {

/// The visitor of `set`.
template <class Value, class Passed>
struct Overwrite {
  Passed value;

  template <class Focus>
  [[gnu::always_inline]] constexpr Outcome operator()(Focus& focus,
                                                      const auto&... /*index*/) const {
    focus = static_cast<Passed>(value);
    return Outcome::visited;
  }

  constexpr Value take() const { return Value(static_cast<Passed>(value)); }
};

struct Set {
  template <class O, class S, class V>
  [[gnu::always_inline]] static constexpr void apply(const O& optic, S& source, V&& value) {
    using Found = WriteShape<O, S>;
    using Value = typename Found::Value;
    with_value<Found, Value>(optic, std::forward<V>(value), [&]<class Ready>(Ready&& ready) {
      run<Intent::set, Found, UsesNothing>(optic, source,
                                           Overwrite<Value, Ready&&>{std::forward<Ready>(ready)});
    });
  }

  template <Optic O, class V = EmptyBraces>
  constexpr EditOf<Set, O, Stored<V>> operator()(O optic, V&& value) const {
    return edit_of<Set>(std::move(optic), own(std::forward<V>(value)));
  }

  template <Optic O, class T, std::size_t Size>
  constexpr EditOf<Set, O, std::array<Owned<T>, Size>> operator()(O optic, T (&&list)[Size]) const {
    return edit_of<Set>(std::move(optic),
                        convert<std::array<Owned<T>, Size>>(std::move(list), identity));
  }

  // Nested braces have no type to deduce, so the usual maps are spelled out.
  template <Optic O, std::size_t Size>
  constexpr EditOf<Set, O, OwnedEntries<std::string, std::int64_t, Size>> operator()(
      O optic, BracedEntry<BracedText, std::int64_t> (&&list)[Size]) const {
    return edit_of<Set>(std::move(optic), own_entries(list));
  }

  template <Optic O, std::size_t Size>
  constexpr EditOf<Set, O, OwnedEntries<std::string, std::string, Size>> operator()(
      O optic, BracedEntry<BracedText, BracedText> (&&list)[Size]) const {
    return edit_of<Set>(std::move(optic), own_entries(list));
  }

  template <Optic O, std::size_t Size>
  constexpr EditOf<Set, O, OwnedEntries<std::int64_t, std::string, Size>> operator()(
      O optic, BracedEntry<std::int64_t, BracedText> (&&list)[Size]) const {
    return edit_of<Set>(std::move(optic), own_entries(list));
  }

  template <Optic O, class S, class V = typename WriteShape<O, S>::Value>
  [[nodiscard]] constexpr Edited<S> operator()(const O& optic, V&& value, S&& source) const {
    using Value = typename WriteShape<O, S>::Value;
    using Checked = decltype(shape_for_value<WriteShape<O, S>, V, Value>());
    if constexpr (IsMisfit<Checked>) {
      Checked::explain();
      return Unusable{};
    } else {
      // Before the source moves, since the value may be a part of it.
      auto converted = convert<Value>(std::forward<V>(value), optic);
      auto result = copy_or_move(std::forward<S>(source));
      apply(optic, result, std::move(converted));
      return result;
    }
  }

  template <Optic O, class T, std::size_t Size, class S>
    requires ListFocus<typename WriteShape<O, S>::Value>
  [[nodiscard]] constexpr Edited<S> operator()(const O& optic, T (&&list)[Size], S&& source) const {
    return this->operator()<O, S, T[Size]>(optic, std::move(list), std::forward<S>(source));
  }
};

}  // namespace detail

/// Gives every focus that value, and creates what is absent on the way. `set(optic, value, source)`
/// is a new source, and `set(optic, value)` an `Edit`.
///
/// A conversion that would change the value does not compile, and a number outside the focus's
/// range throws `std::out_of_range` before anything changes.
///
///     config |= set(lensOf<"gpuOptions.allowGrowth">, true);
inline constexpr detail::Set set{};

}  // namespace protolens
