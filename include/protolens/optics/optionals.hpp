#pragma once

#include <concepts>
#include <string>
#include <type_traits>
#include <utility>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/convert.hpp>
#include <protolens/optics/misfits.hpp>
#include <protolens/optics/owned.hpp>
#include <protolens/optics/presence.hpp>
#include <protolens/optics/slots.hpp>
#include <protolens/optics/step.hpp>
#include <protolens/reflect/default_value.hpp>

// Optics into optionals and pointers.

namespace protolens {
namespace detail {

struct Just {
  static constexpr bool takes_slot = true;

  template <class S>
  static constexpr auto shape() {
    if constexpr (Holder<S>) {
      return Shape<WritableHolder<S> ? Kind::prism : Kind::fold, HeldBy<S>>{};
    } else {
      return NotHolder<S>{};
    }
  }

  template <Intent I, class S, class Visitor>
  [[gnu::always_inline]] static constexpr Outcome visit(S& source, Visitor& visitor) {
    return visit_present<I>(as_slot(source), visitor);
  }

  template <class S>
  static constexpr S build(HeldBy<S> value) {
    S holder{};
    HolderSlot<S>{holder}.store(std::move(value));
    return holder;
  }

  static void print(std::string& path) { print_name(path, "just"); }
};

template <class Given>
struct OrGiven {
  static constexpr bool takes_slot = true;

  Given given;

  template <class S>
  static constexpr auto shape() {
    if constexpr (!Holder<S>) {
      return NotHolder<S>{};
    } else if constexpr (!ConvertsTo<const Given&, HeldBy<S>>) {
      return WrongValue<Given, HeldBy<S>>{};
    } else {
      return Shape<WritableHolder<S> ? Kind::lens : Kind::getter, HeldBy<S>, HeldBy<S>, false>{};
    }
  }

  template <Intent I, class S, class Visitor>
  [[gnu::always_inline]] constexpr Outcome visit(S& source, Visitor& visitor) const {
    auto slot = as_slot(source);
    using Value = typename decltype(slot)::Value;
    if constexpr (std::same_as<Given, Value>) {
      return visit_or_default<I>(slot, visitor, given);
    } else {
      if (auto* const found = slot.find()) return visit_found<I>(slot, *found, visitor);
      return visit_or_default<I>(slot, visitor, convert<Value>(given, "or_default"));
    }
  }

  static void print(std::string& path) { print_name(path, "or_default(...)"); }
};

struct OrDefault {
  static constexpr bool takes_slot = true;

  template <class S>
  static constexpr auto shape() {
    if constexpr (!Holder<S>) {
      return NotHolder<S>{};
    } else if constexpr (!HasDefault<HeldBy<S>>) {
      return NoDefault<HeldBy<S>>{};
    } else {
      return Shape<WritableHolder<S> ? Kind::lens : Kind::getter, HeldBy<S>>{};
    }
  }

  template <Intent I, class S, class Visitor>
  [[gnu::always_inline]] static constexpr Outcome visit(S& source, Visitor& visitor) {
    return visit_or_default<I>(as_slot(source), visitor);
  }

  static void print(std::string& path) { print_name(path, "or_default"); }
};

struct OrDefaultOptic : Composed<OrDefault> {
  template <class T>
  constexpr Composed<OrGiven<Stored<T>>> operator()(T&& given) const {
    return optic_of(OrGiven<Stored<T>>{own(std::forward<T>(given))});
  }
};

}  // namespace detail

/// A prism to what an optional or a smart pointer holds, and a fold through a raw pointer.
/// A write through a `std::shared_ptr` that has other owners goes to a copy.
///
///     preview(lensOf<"maybe'gpuOptions"> | just, config)
inline constexpr Composed<detail::Just> just{};

/// A lens to what an optional or a smart pointer holds, with `T{}` where it holds nothing.
/// `or_default(value)` has that value there.
///
///     counts |= over(at(word) | or_default, [](int n) { return n + 1; });
inline constexpr detail::OrDefaultOptic or_default{};

}  // namespace protolens
