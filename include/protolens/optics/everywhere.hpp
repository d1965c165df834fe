#pragma once

#include <algorithm>
#include <concepts>
#include <string>
#include <type_traits>
#include <utility>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/reach.hpp>
#include <protolens/optics/step.hpp>

namespace protolens {
namespace detail {

/// The visitor of each part: it visits a `T`, and the parts that can hold one.
template <class T, Intent I, class Visitor>
struct Descent {
  // Only what is present is entered.
  static constexpr Intent intent = writes(I) ? Intent::clear : Intent::has;

  Visitor& visitor;

  template <class S>
  using Result = std::conditional_t<
      std::same_as<S, T>,
      std::invoke_result_t<Visitor&, std::conditional_t<writes(I), T&, const T&>>, Outcome>;

  template <class Source, class S = std::remove_cvref_t<Source>>
  constexpr Result<S> operator()(Source&& source) const {
    if constexpr (!std::same_as<S, T>) {
      return parts(source, steps_into<S>());
    } else if constexpr (writes(I)) {
      // Inner ones first, so that a function which adds a `T` does not meet it again.
      const Outcome inner = parts(source, steps_into<S>());
      return after(inner, visitor(source));
    } else {
      const Outcome own = visitor(std::as_const(source));
      return own == Outcome::stop ? own : after(own, parts(source, steps_into<S>()));
    }
  }

  template <class S, class... Steps>
  constexpr Outcome parts([[maybe_unused]] S& source, Types<Steps...> /*steps*/) const {
    Outcome total = Outcome::missed;
    static_cast<void>((go_on(total, part<Steps>(source)) && ...));
    return total;
  }

  template <class Step, class S>
  constexpr Outcome part(S& source) const {
    using Part = typename StepShape<Step, std::remove_const_t<S>>::Value;
    if constexpr (reaches<Part, T>) return Step::template visit<intent>(source, *this);
    return Outcome::missed;
  }

  static constexpr Outcome after(Outcome first, Outcome second) { return std::max(first, second); }
  static constexpr Removal after(Outcome first, Removal second) {
    return {second.wanted, after(first, second.otherwise)};
  }
};

template <class T>
struct Everywhere {
  template <class S>
  static constexpr auto shape() {
    return Shape<reaches<S, T, Way::read_only> ? Kind::fold : Kind::traversal, T, T,
                 !reaches<S, T, Way::through_temporary>>{};
  }

  template <Intent I, class S, class Visitor>
  static constexpr auto visit(S& source, Visitor& visitor) {
    const Descent<T, I, Visitor> descent{visitor};
    if constexpr (writes(I)) {
      return descent(source);
    } else {
      return descent(std::as_const(source));
    }
  }

  static void print(std::string& path) { print_name(path, "everywhere<...>"); }
};

}  // namespace detail

/// A traversal of every `T` that is present at any depth, the source itself included. Reads meet
/// an outer `T` before those inside it, and writes after them.
///
///     count(everywhere<tf::TensorShapeProto>, graph)
template <class T>
inline constexpr Composed<detail::Everywhere<T>> everywhere{};

}  // namespace protolens
