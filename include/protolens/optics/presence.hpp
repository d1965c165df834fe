#pragma once

#include <concepts>
#include <optional>
#include <type_traits>
#include <utility>

#include <protolens/optics/optional_ref.hpp>
#include <protolens/optics/slots.hpp>
#include <protolens/optics/step.hpp>
#include <protolens/reflect/default_value.hpp>
#include <protolens/support/finally.hpp>

// The three ways to visit a slot: what it holds, that or a default, and itself as an optional.

namespace protolens::detail {

template <class Result, class Slot>
[[gnu::always_inline]] constexpr Outcome settle_slot(Result result, Slot& slot) {
  return act_on(result, slot, [](auto& held) { held.erase(); });
}

/// Visits a value outside the slot, and stores it only if that reaches a focus.
template <class Slot, class Visitor>
[[gnu::always_inline]] constexpr Outcome visit_and_store(Slot& slot, typename Slot::Value value,
                                                         Visitor& visitor) {
  const auto result = visitor(value);
  if (settle_slot(result, slot) == Outcome::missed) return Outcome::missed;
  if constexpr (std::same_as<decltype(result), const Removal>) {
    if (result.wanted) return Outcome::visited;
  }
  slot.store(std::move(value));
  return Outcome::visited;
}

/// Visits the value that `slot.find()` gave.
template <Intent I, class Slot, class T, class Visitor>
[[gnu::always_inline]] constexpr Outcome visit_found(Slot& slot, T& found, Visitor& visitor) {
  if constexpr (writes(I) && std::is_const_v<T> && !std::same_as<Visitor, Erase>) {
    // Behind a shared pointer: only its last owner may edit it in place.
    if constexpr (!std::is_const_v<std::remove_reference_t<decltype(*slot.holder)>>) {
      if (slot.holder.use_count() == 1) return settle_slot(visitor(*slot.holder), slot);
    }
    return visit_and_store(slot, found, visitor);
  } else {
    return settle_slot(visitor(found), slot);
  }
}

template <Intent I, class Slot, class Visitor>
[[gnu::always_inline]] constexpr Outcome visit_present(Slot slot, Visitor& visitor) {
  auto* const found = slot.find();
  return found == nullptr ? Outcome::missed : visit_found<I>(slot, *found, visitor);
}

/// An absent value reads as `given`, or as `Value{}`, and is created by a write that reaches a
/// focus.
template <Intent I, class Slot, class Visitor, class... Given>
[[gnu::always_inline]] constexpr Outcome visit_or_default(Slot slot, Visitor& visitor,
                                                          const Given&... given) {
  using Value = typename Slot::Value;
  if constexpr (goes_by_presence(I)) {
    return visit_present<I>(slot, visitor);
  } else if constexpr (!writes(I) && std::same_as<decltype(slot.find()), const Value*>) {
    // Two calls, so that the steps below a constant default fold away.
    if (const Value* const found = slot.find()) return visitor(*found);
    if constexpr (sizeof...(Given) == 0) {
      return visitor(default_value<Value>());
    } else {
      return visitor(given...);
    }
  } else if constexpr (writes(I) && requires { slot.open(given...); }) {
    const auto opened = slot.open(given...);
    Outcome outcome = Outcome::missed;
    const Finally undo([&] {
      if (opened.second && outcome == Outcome::missed) slot.erase();
    });
    outcome = visitor(opened.first);
    return outcome;
  } else {
    if (auto* const found = slot.find()) return visit_found<I>(slot, *found, visitor);
    if constexpr (writes(I)) {
      return visit_and_store(slot, Value(given...), visitor);
    } else {
      auto fresh = Value(given...);
      return visitor(fresh);
    }
  }
}

/// A map's key or a oneof's case: only `get` defaults, and only `set` creates.
template <Intent I, class Slot, class Visitor>
[[gnu::always_inline]] constexpr Outcome visit_keyed(Slot slot, Visitor& visitor) {
  if constexpr (fills_keys(I)) {
    return visit_or_default<I>(slot, visitor);
  } else {
    return visit_present<I>(slot, visitor);
  }
}

/// Makes the slot what `wanted` is. Absent before and after is a miss, which creates no parent.
template <class Slot>
constexpr Outcome assign_slot(Slot& slot, std::optional<typename Slot::Value>&& wanted) {
  const bool was_present = slot.find() != nullptr;
  if (wanted) {
    slot.store(std::move(*wanted));
  } else if (was_present) {
    slot.erase();
  }
  return was_present || slot.find() != nullptr ? Outcome::visited : Outcome::missed;
}

/// Visits a real `std::optional` in the slot's stead. It is a copy where it can be, so that the
/// source stays whole while the visitor runs.
template <Intent I, class Slot, class Visitor>
constexpr Outcome visit_stand_in(Slot& slot, Visitor& visitor) {
  using Value = typename Slot::Value;
  constexpr bool moves = !std::copy_constructible<Value>;
  Value* found = slot.find();
  std::optional<Value> stand_in;
  if (found != nullptr)
    stand_in.emplace(static_cast<std::conditional_t<moves, Value&&, Value&>>(*found));
  const Finally give_back([&] {
    if (moves && found != nullptr && stand_in) *found = std::move(*stand_in);
  });
  const Outcome outcome = visit_place(stand_in, visitor);
  if (!writes(I) || outcome == Outcome::missed) return outcome;
  found = nullptr;
  return assign_slot(slot, std::move(stand_in));
}

/// Reads see an `OptionalRef` and writes a `std::optional`, unless the next step takes the slot.
template <Intent I, class Slot, class Visitor>
[[gnu::always_inline]] constexpr Outcome visit_as_optional(Slot slot, Visitor& visitor) {
  using Value = typename Slot::Value;
  if constexpr (requires { requires Visitor::takes_slot; }) {
    return visitor(slot);
  } else if constexpr (std::same_as<Visitor, Erase>) {
    return visit_present<I>(slot, visitor);
  } else if constexpr (Overwrites<Visitor>) {
    return assign_slot(slot, visitor.take());
  } else if constexpr (std::same_as<decltype(slot.find()), const Value*>) {
    const OptionalRef<Value> found(slot.find());
    return goes_by_presence(I) && !found ? Outcome::missed : visitor(found);
  } else {
    if (goes_by_presence(I) && slot.find() == nullptr) return Outcome::missed;
    return visit_stand_in<I>(slot, visitor);
  }
}

}  // namespace protolens::detail
