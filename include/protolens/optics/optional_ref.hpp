#pragma once

#include <optional>
#include <utility>

#include <protolens/reflect/containers.hpp>

namespace protolens {

/// A const reference that may be absent: what a read gives where a `std::optional` would be a
/// copy. It converts to one.
template <class T>
class OptionalRef {
 public:
  using value_type = T;

  constexpr OptionalRef() = default;
  constexpr OptionalRef(std::nullopt_t /*unused*/) {}
  constexpr explicit OptionalRef(const T* target) : target_(target) {}

  constexpr bool has_value() const { return target_ != nullptr; }
  constexpr explicit operator bool() const { return has_value(); }
  constexpr void reset() { target_ = nullptr; }

  /// These require `has_value()`.
  constexpr const T& operator*() const { return *target_; }
  constexpr const T* operator->() const { return target_; }

  /// Throws `std::bad_optional_access` if there is none.
  constexpr const T& value() const {
    return *(has_value() ? std::optional(target_) : std::nullopt).value();
  }

  constexpr T value_or(T fallback) const { return has_value() ? *target_ : std::move(fallback); }

  constexpr operator std::optional<T>() const {
    return has_value() ? std::optional<T>(std::in_place, *target_) : std::nullopt;
  }

  /// It compares as `std::optional` does: with `std::nullopt`, with a value or with an optional.
  constexpr bool operator==(std::nullopt_t /*unused*/) const { return !has_value(); }

  constexpr bool operator==(const OptionalRef& other) const {
    return has_value() && other ? *target_ == *other : has_value() == other.has_value();
  }

  template <class Other>
    requires(!detail::InstanceOf<Other, std::optional>) &&
            requires(const T& value, const Other& other) { value == other; }
  constexpr bool operator==(const Other& other) const {
    return has_value() && *target_ == other;
  }

 private:
  const T* target_ = nullptr;
};

// These outrank std::optional's own, which would take an OptionalRef for a value.
template <class T, class U>
constexpr bool operator==(const OptionalRef<T>& a, const std::optional<U>& b) {
  return a && b ? *a == *b : a.has_value() == b.has_value();
}
template <class T, class U>
constexpr bool operator==(const std::optional<U>& a, const OptionalRef<T>& b) {
  return b == a;
}
template <class T, class U>
constexpr bool operator!=(const OptionalRef<T>& a, const std::optional<U>& b) {
  return !(a == b);
}
template <class T, class U>
constexpr bool operator!=(const std::optional<U>& a, const OptionalRef<T>& b) {
  return !(b == a);
}

}  // namespace protolens
