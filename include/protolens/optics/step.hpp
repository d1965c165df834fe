#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <protolens/optics/kind.hpp>

// An optic is a sequence of steps. A step has three members:
//
//     template <class S> static auto shape();   // its Shape on an S, or a Misfit
//     template <Intent I> Outcome visit(S& source, Visitor& visitor) const;
//     void print(std::string& path) const;
//
// `visit` is the one primitive: it calls `visitor(focus)` for each focus. Reads pass a const
// source, or else a temporary that the visitor may move from.

namespace protolens::detail {

/// The operation that a visit is for. It decides what happens where a value is absent:
///
///              an optional   a map's key, a oneof's case
///     get      default       default
///     fold     default       skip
///     has      skip          skip
///     set      create        create
///     over     create        skip
///     clear    skip          skip
enum class Intent : std::uint8_t { get, fold, has, set, over, clear };

constexpr bool writes(Intent intent) { return intent >= Intent::set; }
constexpr bool fills_keys(Intent intent) { return intent == Intent::get || intent == Intent::set; }
constexpr bool goes_by_presence(Intent intent) {
  return intent == Intent::has || intent == Intent::clear;
}

/// What a visit came to. After `missed`, a step undoes whatever it created on the way.
enum class Outcome : std::uint8_t { missed, visited, stop };

/// Adds one focus's outcome to a traversal's, and tells whether to go on.
constexpr bool go_on(Outcome& total, Outcome latest) {
  if (latest != Outcome::missed) total = latest;
  return latest != Outcome::stop;
}

/// What a visitor returns in place of an `Outcome` if it may want its focus gone. The nearest
/// step that holds the focus acts on it.
struct Removal {
  bool wanted = false;
  Outcome otherwise = Outcome::missed;
};

constexpr bool go_on(Removal& total, Outcome latest) { return go_on(total.otherwise, latest); }

constexpr bool go_on(Removal& total, Removal latest) {
  total.wanted = latest.wanted;
  return go_on(total, latest.otherwise) && !latest.wanted;
}

/// The visitor of `clear`.
struct Erase {
  constexpr Removal operator()(const auto&... /*focus*/) const { return {.wanted = true}; }
};

/// A visitor that ignores the old value, so that a step which would have to compute that can
/// `take()` the new one instead.
template <class Visitor>
concept Overwrites = requires(Visitor& visitor) { visitor.take(); };

template <class T>
concept Resettable = requires(T& value) { value = T{}; };

/// The outcome of a visitor's result, after `remove(holder)` if it wants its focus gone. A generic
/// `remove` is only compiled where the visitor can ask for that.
template <class Result, class Holder, class Remove>
[[gnu::always_inline]] constexpr Outcome act_on(Result result, [[maybe_unused]] Holder& holder,
                                                [[maybe_unused]] Remove remove) {
  if constexpr (std::same_as<Result, Removal>) {
    if (!result.wanted) return result.otherwise;
    remove(holder);
    return Outcome::visited;
  } else {
    return result;
  }
}

/// Removes a focus that cannot be absent, by value-initializing it.
template <class Result, class T>
[[gnu::always_inline]] constexpr Outcome settle(Result result, T& focus) {
  return act_on(result, focus, []<class Value>(Value& value) {
    static_assert(Resettable<Value>,
                  "protolens: clear() cannot reset this value, since it has no default.");
    if constexpr (Resettable<Value>) value = Value{};
  });
}

/// Visits a focus that is always there.
template <class T, class Visitor, class... Index>
[[gnu::always_inline]] constexpr Outcome visit_place(T& place, Visitor& visitor,
                                                     const Index&... index) {
  return settle(visitor(place, index...), place);
}

template <class... Ts>
struct Types {};

template <class... Outer, class... Inner>
Types<Outer..., Inner...> concatenate(Types<Outer...>, Types<Inner...>);

/// What an optic is on one type of source.
template <Kind K, class V, class ReadAs = V, bool Lasting = true, class IndexTypes = Types<>>
struct Shape {
  static constexpr Kind kind = K;
  /// The focus as an owning value. Writes see this.
  using Value = V;
  /// What reads see: `Value`, or a view of it such as a span.
  using Seen = ReadAs;
  /// Whether a reference to what reads see lasts as long as the source does.
  static constexpr bool lasting = Lasting;
  /// The indexes that come with each focus.
  using Indexes = IndexTypes;
};

/// Calls `f(indexes..., focus)`, or `f(focus)` if it takes no indexes.
template <class F, class Focus, class... Index>
  requires std::invocable<F&, const Index&..., Focus> || std::invocable<F&, Focus>
[[gnu::always_inline]] constexpr decltype(auto) call(F& f, Focus&& focus, const Index&... index) {
  if constexpr (std::invocable<F&, const Index&..., Focus>) {
    return std::invoke(f, index..., std::forward<Focus>(focus));
  } else {
    return std::invoke(f, std::forward<Focus>(focus));
  }
}

template <class F, class Focus, class... Index>
constexpr bool takes(Types<Index...> /*indexes*/) {
  return requires(F& f, Focus focus, const Index&... index) {
    call(f, std::forward<Focus>(focus), index...);
  };
}

/// Prints a step that is not a subscript.
inline void print_name(std::string& path, std::string_view name) {
  if (!path.empty()) path += '.';
  path += name;
}

}  // namespace protolens::detail
