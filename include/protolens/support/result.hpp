#pragma once

#include <concepts>
#include <optional>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <variant>

#include <protolens/support/error.hpp>
#include <protolens/support/raise.hpp>

namespace protolens {

/// What `Result::value()` throws when there is none. `what()` has the error's message.
class BadResultAccess : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

namespace detail {

template <class Outcome>
void require_value(const Outcome& result) {
  if (!result.has_value()) raise<BadResultAccess>(result.error().message());
}

inline const Error& require_error(const Error* error) {
  if (error == nullptr) raise<std::logic_error>("error() was called on a Result that has none");
  return *error;
}

}  // namespace detail

/// A `T`, or the reason that there is none. Every access is checked, `*` and `->` too. A temporary
/// result hands out its value rather than a reference, so that nothing dangles.
template <class T>
class [[nodiscard]] Result {
 public:
  using value_type = T;

  Result()
    requires std::constructible_from<std::variant<T, Error>, std::in_place_index_t<0>>
      : state_(std::in_place_index<0>) {}
  // Clang takes a nested struct with member initializers for one with no default constructor.
  Result() : Result(T{}) {}
  Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
  Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

  bool has_value() const { return state_.index() == 0; }

  /// Not for `Result<bool>`, where it would read as the value.
  explicit operator bool() const
    requires(!std::same_as<T, bool>)
  {
    return has_value();
  }

  T& value() & {
    detail::require_value(*this);
    return *std::get_if<0>(&state_);
  }
  const T& value() const& {
    detail::require_value(*this);
    return *std::get_if<0>(&state_);
  }
  T value() && { return std::move(value()); }

  T& operator*() & { return value(); }
  const T& operator*() const& { return value(); }
  T operator*() && { return std::move(value()); }
  T* operator->() { return &value(); }
  const T* operator->() const { return &value(); }

  T value_or(T fallback) const& {
    if (has_value()) return value();
    return fallback;
  }
  T value_or(T fallback) && { return std::move(has_value() ? value() : fallback); }

  const Error& error() const& { return detail::require_error(std::get_if<1>(&state_)); }
  Error error() const&& { return error(); }

 private:
  std::variant<T, Error> state_;
};

/// Success, or the reason for a failure.
template <>
class [[nodiscard]] Result<void> {
 public:
  using value_type = void;

  Result() = default;
  Result(Error error) : error_(std::move(error)) {}

  bool has_value() const { return !error_; }
  explicit operator bool() const { return has_value(); }
  void value() const { detail::require_value(*this); }

  const Error& error() const& { return detail::require_error(error_ ? &*error_ : nullptr); }
  Error error() const&& { return error(); }

 private:
  std::optional<Error> error_;
};

}  // namespace protolens
