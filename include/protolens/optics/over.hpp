#pragma once

#include <concepts>
#include <type_traits>
#include <utility>
#include <vector>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/convert.hpp>
#include <protolens/optics/edit.hpp>
#include <protolens/optics/member_steps.hpp>
#include <protolens/optics/values.hpp>
#include <protolens/optics/visit.hpp>

namespace protolens {
namespace detail {

template <class F, class Argument, class... Index>
using CallResult =
    decltype(call(std::declval<F&>(), std::declval<Argument>(), std::declval<const Index&>()...));

/// What `f` is called with: a span behind `vec'`, and otherwise the focus itself. That is an lvalue
/// unless `f` needs an rvalue, so that it is still whole if `f` throws.
template <class Found, class F>
constexpr auto argument_for() {
  using Value = typename Found::Value;
  using Indexes = typename Found::Indexes;
  if constexpr (InstanceOf<Value, std::vector> && !std::same_as<typename Found::Seen, Value>) {
    using Span = decltype(view_of(std::declval<Value&>()));
    return std::type_identity<std::conditional_t<takes<F, Span&>(Indexes{}), Span, Value&>>{};
  } else {
    return std::type_identity<std::conditional_t<takes<F, Value&>(Indexes{}), Value&, Value&&>>{};
  }
}

/// Whether `f` gets a copy or a const reference. Neither test instantiates a generic lambda that
/// takes a reference, which could fail on a const.
template <class F, class Value, class... Index>
concept TakesACopy =
    requires(F& f, Value&& value) { f({std::move(value)}); } ||
    requires(F& f, Value&& value, const Index&... index) { f(index..., {std::move(value)}); } ||
    requires { static_cast<void (F::*)(Value) const>(&F::operator()); };

template <class Found, class F, class... Index>
constexpr auto shape_for_update(Types<Index...> /*indexes*/) {
  using Value = typename Found::Value;
  using Argument = typename decltype(argument_for<Found, F>())::type;
  using Passed = std::conditional_t<std::is_reference_v<Argument>, Argument, Argument&>;
  if constexpr (!takes<F, Passed>(Types<Index...>{})) {
    return WrongFunction<F, Value>{};
  } else if constexpr (!std::is_void_v<CallResult<F, Passed, Index...>>) {
    using Result = CallResult<F, Passed, Index...>;
    return shape_for_value<Found,
                           std::conditional_t<std::is_lvalue_reference_v<Result>, Result,
                                              std::remove_reference_t<Result>>,
                           Value>();
  } else if constexpr (std::is_lvalue_reference_v<Argument>) {
    return Unless<Found, !TakesACopy<std::remove_const_t<F>, Value, Index...>,
                  EditsACopy<F, Value>>{};
  } else {
    return Unless<Found, !std::is_reference_v<Argument>, EditsACopy<F, Value>>{};
  }
}

template <class Found, class F>
constexpr auto shape_for_update() {
  if constexpr (IsMisfit<Found>) {
    return Found{};
  } else {
    return shape_for_update<Found, F>(typename Found::Indexes{});
  }
}

/// The visitor of `over`.
template <class Found, class O, class F>
struct Update {
  const O& optic;
  F& f;

  template <class Value>
  [[gnu::always_inline]] constexpr Outcome operator()(Value& focus, const auto&... index) const {
    using Argument = typename decltype(argument_for<Found, F>())::type;
    if constexpr (std::is_reference_v<Argument>) {
      update(focus, static_cast<Argument>(focus), index...);
    } else {
      Argument elements = view_of(focus);
      update(focus, elements, index...);
    }
    return Outcome::visited;
  }

  template <class Value, class Argument, class... Index>
  [[gnu::always_inline]] constexpr void update(Value& focus, Argument&& argument,
                                               const Index&... index) const {
    using Result = CallResult<F, Argument, Index...>;
    if constexpr (std::is_void_v<Result>) {
      call(f, std::forward<Argument>(argument), index...);
    } else if constexpr (std::same_as<Result, Value>) {
      focus = call(f, std::forward<Argument>(argument), index...);
    } else {
      // Converting also copies a result that refers into the focus.
      focus = convert<Value>(call(f, std::forward<Argument>(argument), index...), optic);
    }
  }
};

struct Over {
  template <class O, class S, class F>
  [[gnu::always_inline]] static constexpr void apply(const O& optic, S& source, F&& f) {
    using Function = std::remove_reference_t<F>;
    if constexpr (std::is_const_v<Function> &&
                  std::copy_constructible<std::remove_const_t<Function>> &&
                  IsMisfit<decltype(shape_for_update<WriteShape<O, S>, Function>())>) {
      // A mutable lambda in a named edit starts afresh each time.
      apply(optic, source, std::remove_const_t<Function>(f));
    } else {
      using Checked = decltype(shape_for_update<WriteShape<O, S>, Function>());
      run<Intent::over, Checked>(optic, source, Update<Checked, O, Function>{optic, f});
    }
  }

  template <Optic O, std::move_constructible F>
  constexpr EditOf<Over, O, F> operator()(O optic, F f) const {
    return edit_of<Over>(std::move(optic), std::move(f));
  }

  template <Optic O, std::move_constructible F, class S>
  [[nodiscard]] constexpr Edited<S> operator()(const O& optic, F f, S&& source) const {
    auto result = copy_or_move(std::forward<S>(source));
    apply(optic, result, f);
    return result;
  }
};

}  // namespace detail

/// Runs `f` on every focus. `f` returns the new value, or takes a mutable reference and returns
/// nothing. `over(optic, f, source)` is a new source, and `over(optic, f)` an `Edit`.
///
///     config |= over(lensOf<"deviceCount[GPU]">, [](int n) { return std::min(n, 2); });
inline constexpr detail::Over over{};

}  // namespace protolens
