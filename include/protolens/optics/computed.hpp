#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <type_traits>
#include <utility>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/convert.hpp>
#include <protolens/optics/misfits.hpp>
#include <protolens/optics/owned.hpp>
#include <protolens/optics/shape.hpp>
#include <protolens/optics/step.hpp>

// Optics made from the user's own functions.

namespace protolens {
namespace detail {

/// The owning type of a pointer that a getter gives: there is none.
template <class Pointer>
struct Unownable {};

/// The shape of a focus that `Get` computes from an `S`.
template <Kind K, class Get, class S>
constexpr auto computed_shape() {
  if constexpr (std::invocable<const Get&, const S&>) {
    using Result = std::invoke_result_t<const Get&, const S&>;
    using Seen = std::remove_cvref_t<Result>;
    // A function that has state may point into that, which lives no longer than the optic.
    constexpr bool stateless = std::is_empty_v<Get> || !std::is_class_v<Get>;
    if constexpr (std::is_lvalue_reference_v<Result>) {
      return Shape<K, Seen, Seen, stateless>{};
    } else if constexpr (std::is_pointer_v<Seen> && !Text<Seen> && K == Kind::getter) {
      return Shape<K, Unownable<Seen>, Seen, stateless>{};
    } else {
      return Shape<K, Owned<Seen>, Seen,
                   stateless && (View<Seen> || InstanceOf<Seen, OptionalRef>)>{};
    }
  } else {
    return WrongSource<Get, S>{};
  }
}

template <class Get, class S, class Visitor>
[[gnu::always_inline]] constexpr Outcome visit_computed(const Get& get, const S& source,
                                                        Visitor& visitor) {
  if constexpr (std::is_lvalue_reference_v<std::invoke_result_t<const Get&, const S&>>) {
    return visitor(std::as_const(std::invoke(get, source)));
  } else {
    return visitor(std::invoke(get, source));
  }
}

template <class Get>
struct Computed {
  [[no_unique_address]] Get get;

  template <class S>
  static constexpr auto shape() {
    return computed_shape<Kind::getter, Get, S>();
  }

  template <Intent I, class S, class Visitor>
  [[gnu::always_inline]] constexpr Outcome visit(S& source, Visitor& visitor) const {
    return visit_computed(get, source, visitor);
  }

  static void print(std::string& path) { print_name(path, "getter(...)"); }
};

/// A lens, whose `put` takes the source and the value, or an iso, whose `put` takes the value.
template <Kind K, class Get, class Put>
struct Accessors {
  Get get;
  Put put;

  template <class S>
  static constexpr auto shape() {
    using Found = decltype(computed_shape<K, Get, S>());
    using Value = typename Found::Value;
    return Unless<
        Found, K == Kind::iso ? std::is_invocable_r_v<S, const Put&, Value> : is_setter<S, Value>(),
        WrongSource<Put, S>>{};
  }

  template <Intent I, class S, class Visitor>
  [[gnu::always_inline]] constexpr Outcome visit(S& source, Visitor& visitor) const {
    using Value = typename decltype(shape<std::remove_const_t<S>>())::Value;
    if constexpr (!writes(I)) {
      return visit_computed(get, source, visitor);
    } else if constexpr (Overwrites<Visitor>) {
      store(source, Value(visitor.take()));
      return Outcome::visited;
    } else {
      auto value = convert<Value>(std::invoke(get, std::as_const(source)), "lens(...)");
      const Outcome outcome = visit_place(value, visitor);
      if (outcome != Outcome::missed) store(source, std::move(value));
      return outcome;
    }
  }

  template <class S, class Value>
  constexpr S build(Value value) const {
    return std::invoke(put, std::move(value));
  }

  static void print(std::string& path) {
    print_name(path, K == Kind::iso ? "iso(...)" : "lens(...)");
  }

 private:
  template <class S, class Value>
  static constexpr bool is_setter() {
    if constexpr (K == Kind::lens) return std::invocable<const Put&, S&, Value>;
    return false;
  }

  template <class S, class Value>
  constexpr void store(S& source, Value&& value) const {
    if constexpr (K == Kind::iso) {
      source = std::invoke(put, std::forward<Value>(value));
    } else if constexpr (std::same_as<std::invoke_result_t<const Put&, S&, Value>, S>) {
      source = std::invoke(put, source, std::forward<Value>(value));
    } else {
      static_cast<void>(std::invoke(put, source, std::forward<Value>(value)));
    }
  }
};

template <class Match, class Build>
struct Matched {
  Match match;
  Build make;

  template <class S>
  static constexpr auto shape() {
    if constexpr (requires(const Match& f, const Build& g, S& source) {
                    source = std::invoke(g, *std::invoke(f, std::as_const(source)));
                  }) {
      using Value = typename std::invoke_result_t<const Match&, const S&>::value_type;
      return Shape<Kind::prism, Value, Value, false>{};
    } else {
      return WrongSource<Match, Build, S>{};
    }
  }

  template <Intent I, class S, class Visitor>
  constexpr Outcome visit(S& source, Visitor& visitor) const {
    auto found = std::invoke(match, std::as_const(source));
    if (!found) return Outcome::missed;
    if constexpr (writes(I)) {
      const Outcome outcome = visit_place(*found, visitor);
      if (outcome != Outcome::missed) source = std::invoke(make, std::move(*found));
      return outcome;
    } else {
      return visitor(std::move(*found));
    }
  }

  template <class S, class Value>
  constexpr S build(Value value) const {
    return std::invoke(make, std::move(value));
  }

  static void print(std::string& path) { print_name(path, "prism(...)"); }
};

template <class T, class Class>
struct MemberPointer {
  T Class::* pointer;

  template <class S>
  static constexpr auto shape() {
    return Unless<Shape<std::is_const_v<T> ? Kind::getter : Kind::lens, std::remove_const_t<T>>,
                  std::derived_from<S, Class>, WrongSource<T Class::*, S>>{};
  }

  template <Intent I, class S, class Visitor>
  [[gnu::always_inline]] constexpr Outcome visit(S& source, Visitor& visitor) const {
    return visit_place(source.*pointer, visitor);
  }

  static void print(std::string& path) { print_name(path, "lens(...)"); }
};

template <class T, class Apply>
struct Applied {
  [[no_unique_address]] Apply apply;

  template <class S>
  static constexpr auto shape() {
    return Unless<Shape<Kind::setter, T>, std::invocable<const Apply&, S&, void (*)(T&)>,
                  WrongSource<Apply, S>>{};
  }

  template <Intent I, class S, class Visitor>
  constexpr Outcome visit(S& source, Visitor& visitor) const {
    Outcome total = Outcome::missed;
    std::invoke(apply, source, [&](T& focus) { go_on(total, visit_place(focus, visitor)); });
    return total;
  }

  static void print(std::string& path) { print_name(path, "setter(...)"); }
};

}  // namespace detail

/// A lens to a data member, in any class. Unlike a name, it does not look inside an optional.
template <class T, class Class>
  requires std::is_object_v<T>
constexpr Composed<detail::MemberPointer<T, Class>> lens(T Class::* member) {
  return detail::optic_of(detail::MemberPointer<T, Class>{member});
}

/// A lens from `read(source)` and `write(source, value)`. `write` changes the source in place, or
/// returns the new one. Either may be a member function.
///
///     lens(&Window::title, &Window::set_title)
template <std::copy_constructible Get, std::copy_constructible Put>
constexpr Composed<detail::Accessors<Kind::lens, Get, Put>> lens(Get read, Put write) {
  return detail::optic_of(
      detail::Accessors<Kind::lens, Get, Put>{std::move(read), std::move(write)});
}

/// An iso from two conversions that undo each other.
///
///     iso([](double c) { return c * 1.8 + 32; }, [](double f) { return (f - 32) / 1.8; })
template <std::copy_constructible To, std::copy_constructible From>
constexpr Composed<detail::Accessors<Kind::iso, To, From>> iso(To to, From from) {
  return detail::optic_of(detail::Accessors<Kind::iso, To, From>{std::move(to), std::move(from)});
}

/// A prism from `match(source)`, which gives a `std::optional`, and `build(value)`.
template <std::copy_constructible Match, std::copy_constructible Build>
constexpr Composed<detail::Matched<Match, Build>> prism(Match match, Build build) {
  return detail::optic_of(detail::Matched<Match, Build>{std::move(match), std::move(build)});
}

/// A getter from `read(source)`. With `| each` after one that gives a range, it is a fold.
template <std::copy_constructible Get>
constexpr Composed<detail::Computed<Get>> getter(Get read) {
  return detail::optic_of(detail::Computed<Get>{std::move(read)});
}

/// A setter from `apply(source, edit)`, which calls `edit` with a `T&` for each focus.
template <class T, std::copy_constructible Apply>
constexpr Composed<detail::Applied<T, Apply>> setter(Apply apply) {
  return detail::optic_of(detail::Applied<T, Apply>{std::move(apply)});
}

}  // namespace protolens
