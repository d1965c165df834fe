#pragma once

#include <concepts>
#include <cstddef>
#include <memory>
#include <type_traits>
#include <utility>
#include <variant>

#include <protolens/optics/case.hpp>
#include <protolens/reflect/containers.hpp>

// A slot is a handle on a place that may be empty: an optional, a pointer, a map's key or a
// oneof's case. What absence means is written once, over these members:
//
//     find()          a pointer to the value, or null
//     store(value)    gives it that value
//     erase()         empties it, once it has been found
//     open(value...)  the value, and whether it had to be made. Only where erase() undoes that.

namespace protolens::detail {

template <class T>
concept Holder = OptionalLike<T> || SmartPointer<T> ||
                 (std::is_pointer_v<T> && std::is_object_v<std::remove_pointer_t<T>> && !Text<T>);

template <Holder H>
using HeldBy = std::remove_cvref_t<decltype(*std::declval<H&>())>;

/// False where a write would reach an object that is const, or that others may see and that
/// cannot be copied whole.
template <class H>
concept WritableHolder = (InstanceOf<H, std::shared_ptr> && std::copy_constructible<HeldBy<H>> &&
                          (!std::is_polymorphic_v<HeldBy<H>> || std::is_final_v<HeldBy<H>>)) ||
                         ((OptionalLike<H> || InstanceOf<H, std::unique_ptr>) &&
                          std::same_as<decltype(*std::declval<H&>()), HeldBy<H>&>);

template <Holder H>
struct HolderSlot {
  using Value = HeldBy<H>;
  static constexpr bool may_be_shared = InstanceOf<H, std::shared_ptr>;

  H& holder;

  constexpr auto* find() const {
    using Seen = std::conditional_t<std::is_const_v<H> || may_be_shared, const Value, Value>;
    return holder ? static_cast<Seen*>(std::addressof(*holder)) : nullptr;
  }

  constexpr void store(Value&& value) const {
    if constexpr (may_be_shared) {
      holder = std::make_shared<Value>(std::move(value));
    } else if constexpr (SmartPointer<H>) {
      holder = std::make_unique<Value>(std::move(value));
    } else {
      holder = H(std::move(value));
    }
  }

  constexpr void erase() const { holder.reset(); }

  template <class... Given>
    requires OptionalLike<H>
  [[gnu::always_inline]] constexpr std::pair<Value&, bool> open(const Given&... given) const {
    if (holder) return {*holder, false};
    if constexpr (sizeof...(Given) == 0) {
      emplace_default(holder);
    } else {
      store(Value(given...));
    }
    return {*holder, true};
  }
};

template <Map Entries>
struct EntrySlot {
  using Value = typename Entries::mapped_type;

  Entries& entries;
  const typename Entries::key_type& key;
  decltype(entries.end()) place{};

  [[gnu::always_inline]] constexpr auto* find() {
    place = entries.find(key);
    return place == entries.end() ? nullptr : std::addressof(place->second);
  }

  constexpr void store(Value&& value) const { entries.insert_or_assign(key, std::move(value)); }

  constexpr void erase() const { entries.erase(place); }

  template <class... Given>
  [[gnu::always_inline]] constexpr std::pair<Value&, bool> open(const Given&... given) {
    const auto [entry, made] = entries.try_emplace(key, given...);
    place = entry;
    return {entry->second, made};
  }
};

template <class T>
struct Unboxed {
  using Type = T;
};

template <class T>
  requires is_box<T>
struct Unboxed<T> {
  using Type = typename T::value_type;
};

template <std::size_t Alternative, Oneof Cases>
struct CaseSlot {
  using Active = std::variant_alternative_t<Alternative, std::remove_const_t<Cases>>;
  using Value = typename Unboxed<decltype(Active::value)>::Type;

  Cases& oneof;

  constexpr auto* find() const {
    auto* const active = std::get_if<Alternative>(&oneof);
    return active == nullptr ? nullptr : std::addressof(unbox(active->value));
  }

  constexpr void store(Value&& value) const {
    oneof.template emplace<Alternative>(Active{std::move(value)});
  }

  constexpr void erase() const { oneof.template emplace<0>(); }
};

/// A whole oneof, which is absent while it holds `std::monostate`.
template <Oneof Cases>
struct OneofSlot {
  using Value = std::remove_const_t<Cases>;

  Cases& oneof;

  constexpr Cases* find() const { return oneof.index() == 0 ? nullptr : &oneof; }
  constexpr void store(Value&& value) const { oneof = std::move(value); }
  constexpr void erase() const { oneof.template emplace<0>(); }
};

/// A step is handed either a real holder or, by the step before it, a slot.
template <class Source>
constexpr auto as_slot(Source& source) {
  if constexpr (Holder<Source>) {
    return HolderSlot<Source>{source};
  } else {
    return source;
  }
}

}  // namespace protolens::detail
