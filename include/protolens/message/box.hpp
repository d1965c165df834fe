#pragma once

#include <compare>
#include <optional>
#include <utility>

#include <protolens/optics/case.hpp>

namespace protolens {

/// An optional `T` on the heap, for a type that is recursive or too large to hold inline.
/// It is a value: copies are deep, and comparison goes by what it holds.
template <class T>
class Box {
 public:
  using value_type = T;

  constexpr Box() = default;
  constexpr Box(std::nullopt_t /*unused*/) {}
  Box(const T& value) : held_(new T(value)) {}
  Box(T&& value) : held_(new T(std::move(value))) {}
  constexpr Box(const Box& other) : held_(other ? other.clone() : nullptr) {}
  constexpr Box(Box&& other) noexcept : held_(std::exchange(other.held_, nullptr)) {}
  constexpr ~Box() { reset(); }

  // By value, so that a box can be assigned one that it holds itself.
  constexpr Box& operator=(Box other) noexcept {
    std::swap(held_, other.held_);
    return *this;
  }

  constexpr bool has_value() const { return held_ != nullptr; }
  constexpr explicit operator bool() const { return has_value(); }

  /// These require `has_value()`.
  constexpr T& operator*() { return *held_; }
  constexpr const T& operator*() const { return *held_; }
  constexpr T* operator->() { return held_; }
  constexpr const T* operator->() const { return held_; }

  T& emplace() {
    delete std::exchange(held_, new T{});
    return *held_;
  }

  constexpr void reset() {
    if (held_ != nullptr) destroy();
  }

  friend bool operator==(const Box& a, const Box& b) {
    return a && b ? *a == *b : a.has_value() == b.has_value();
  }

  // The weakest category, since `T` may be incomplete here.
  friend std::partial_ordering operator<=>(const Box& a, const Box& b) {
    if (a && b) return *a <=> *b;
    return a.has_value() <=> b.has_value();
  }

 private:
  // Not constexpr, or Clang would instantiate these while a recursive `T` is still incomplete.
  // Not inlined, so that an empty box costs its holder one test and little code.
  [[gnu::noinline]] T* clone() const { return new T(*held_); }
  [[gnu::noinline]] void destroy() { delete std::exchange(held_, nullptr); }

  T* held_ = nullptr;  // With std::unique_ptr, no message could be a constant.
};

template <class T>
inline constexpr bool detail::is_box<Box<T>> = true;

}  // namespace protolens
