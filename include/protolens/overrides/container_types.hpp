#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

#include <protolens/optics/slots.hpp>
#include <protolens/overrides/typed.hpp>
#include <protolens/reflect/containers.hpp>

// The descriptions of the types whose parts all have one type.

namespace protolens::detail::runtime {

/// `std::optional`, `Box` or `std::unique_ptr`.
template <class H>
struct OptionalType final : Typed<H> {
  using Typed<H>::as;

  constexpr OptionalType() : Typed<H>(Form::optional) {}

  const Type& part(std::size_t /*index*/) const override { return type_of<HeldBy<H>>(); }
  const void* find(const void* self, Key /*key*/) const override {
    return as(self) ? std::addressof(*as(self)) : nullptr;
  }
  [[gnu::cold]] void* open(void* self, Key /*key*/) const override {
    if (!as(self)) HolderSlot<H>{as(self)}.store({});
    return std::addressof(*as(self));
  }
  void erase(void* self, Key /*key*/) const override { as(self).reset(); }
};

/// `std::vector`, `std::deque` or `std::array`.
template <class S>
struct ListType final : Typed<S> {
  using Typed<S>::as;
  using Element = typename S::value_type;

  constexpr ListType() : Typed<S>(TupleLike<S> ? Form::array : Form::list) {}

  const Type& part(std::size_t /*index*/) const override { return type_of<Element>(); }
  std::size_t size(const void* self) const override { return as(self).size(); }
  const void* find(const void* self, Key key) const override {
    return key.index < as(self).size() ? std::addressof(as(self)[key.index]) : nullptr;
  }
  [[gnu::cold]] void* open(void* self, Key key) const override {
    if constexpr (!TupleLike<S>) {
      if (key.index == as(self).size()) as(self).push_back(Element{});
    }
    return std::addressof(as(self)[key.index]);
  }
  void erase([[maybe_unused]] void* self, Key /*key*/) const override {
    if constexpr (!TupleLike<S>) as(self).pop_back();
  }
};

/// A bit has no address, so reads see a constant and all writes are exchanges.
struct BitsType final : Typed<std::vector<bool>> {
  constexpr explicit BitsType(const Type& (*element)()) : Typed(Form::list), element_(element) {}

  const Type& part(std::size_t /*index*/) const override { return element_(); }
  std::size_t size(const void* self) const override { return as(self).size(); }
  const void* find(const void* self, Key key) const override {
    static constexpr bool bits[] = {false, true};
    return key.index < as(self).size() ? &bits[as(self)[key.index] ? 1 : 0] : nullptr;
  }
  void exchange(void* self, Key key, void* value) const override {
    if (key.index == as(self).size()) as(self).push_back(false);
    const bool old = as(self)[key.index];
    as(self)[key.index] = std::exchange(*static_cast<bool*>(value), old);
  }
  void erase(void* self, Key /*key*/) const override { as(self).pop_back(); }

 private:
  const Type& (*element_)();
};

template <class T>
Object copy_of(const void* value) {
  Object copy = type_of<T>().make();
  *static_cast<T*>(copy.get()) = *static_cast<const T*>(value);
  return copy;
}

template <class S>
concept Keyed = requires { typename S::key_type; };

template <class S>
concept Hashed = requires { typename S::hasher; };

/// `std::set`, `std::list` and their like. An exchange only adds `value`, and an erase takes back
/// the latest addition, of which the key is a copy.
template <class S>
struct SetType final : Typed<S> {
  using Typed<S>::as;
  using Element = typename S::value_type;

  constexpr SetType() : Typed<S>(Form::set) { this->has_keys = Keyed<S>; }

  const Type& part(std::size_t /*index*/) const override { return type_of<Element>(); }
  std::size_t size(const void* self) const override { return as(self).size(); }
  Object copy_key(const void* element) const override { return copy_of<Element>(element); }
  void erase(void* self, Key key) const override {
    [[maybe_unused]] const auto& added = *static_cast<const Element*>(key.key);
    if constexpr (Hashed<S>) {
      const auto found = as(self).find(added);
      if (found != as(self).end()) as(self).erase(found);
    } else if constexpr (Keyed<S>) {
      as(self).erase(std::prev(as(self).upper_bound(added)));
    } else {
      as(self).erase(std::prev(as(self).end()));
    }
  }
  void exchange(void* self, Key /*key*/, void* value) const override {
    as(self).insert(as(self).end(), std::move(*static_cast<Element*>(value)));
  }
  std::vector<Entry> entries(const void* self) const override {
    std::vector<Entry> all;
    for (const Element& element : as(self)) all.push_back({{all.size()}, std::addressof(element)});
    return all;
  }
  bool same(const void* self, const void* other) const override {
    if constexpr (Hashed<S> && std::equality_comparable<Element>) {
      return as(self) == as(other);
    } else {
      const Type& element = part(0);
      return std::ranges::equal(as(self), as(other), [&](const Element& a, const Element& b) {
        return element.same(std::addressof(a), std::addressof(b));
      });
    }
  }
};

template <class M>
struct MapType final : Typed<M> {
  using Typed<M>::as;
  using MapKey = typename M::key_type;

  constexpr MapType() : Typed<M>(Form::map) {}

  const Type& part(std::size_t /*index*/) const override {
    return type_of<typename M::mapped_type>();
  }
  const Type& key_type() const override { return type_of<MapKey>(); }
  std::size_t size(const void* self) const override { return as(self).size(); }
  Object copy_key(const void* key) const override { return copy_of<MapKey>(key); }
  const void* find(const void* self, Key key) const override {
    const auto found = as(self).find(typed(key));
    return found == as(self).end() ? nullptr : std::addressof(found->second);
  }
  void* open(void* self, Key key) const override { return std::addressof(as(self)[typed(key)]); }
  void erase(void* self, Key key) const override { as(self).erase(as(self).find(typed(key))); }
  std::vector<Entry> entries(const void* self) const override {
    std::vector<Entry> all;
    all.reserve(as(self).size());
    for (const auto& [key, value] : as(self)) {
      all.push_back({{.key = std::addressof(key)}, std::addressof(value)});
    }
    return all;
  }

 private:
  static const MapKey& typed(Key key) { return *static_cast<const MapKey*>(key.key); }
};

}  // namespace protolens::detail::runtime
