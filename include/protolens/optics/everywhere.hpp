#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <ranges>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include <protolens/optics/alternatives.hpp>
#include <protolens/optics/composed.hpp>
#include <protolens/optics/each.hpp>
#include <protolens/optics/member_steps.hpp>
#include <protolens/optics/optionals.hpp>
#include <protolens/optics/step.hpp>
#include <protolens/reflect/containers.hpp>
#include <protolens/reflect/members.hpp>
#include <protolens/reflect/reflectable.hpp>

namespace protolens {
namespace detail {

template <template <std::size_t> class Step, std::size_t First = 0, std::size_t... I>
Types<Step<First + I>...> numbered_steps(std::index_sequence<I...>);

/// The steps to the parts of an `S`. Text, raw pointers and other classes have none.
template <class S>
constexpr auto steps_into() {
  if constexpr (OptionalLike<S> || SmartPointer<S>) {
    return Types<Just>{};
  } else if constexpr (Oneof<S>) {
    return decltype(numbered_steps<ActiveCase, 1>(
        std::make_index_sequence<std::variant_size_v<S> - 1>{})){};
  } else if constexpr (InstanceOf<S, std::variant>) {
    return decltype(numbered_steps<AlternativeAt>(
        std::make_index_sequence<std::variant_size_v<S>>{})){};
  } else if constexpr (Aggregate<S>) {
    static_assert(Reflectable<S>,
                  "protolens: everywhere cannot search a struct with a base class, a C array or a "
                  "reference.");
    return decltype(numbered_steps<Member>(std::make_index_sequence<member_count<S>>{})){};
  } else if constexpr (std::ranges::input_range<const S> && !Text<S>) {
    return Types<Each<false>>{};
  } else if constexpr (TupleLike<S>) {
    return decltype(numbered_steps<Element>(std::make_index_sequence<std::tuple_size_v<S>>{})){};
  } else {
    return Types<>{};
  }
}

template <class Step, class S>
using StepShape = decltype(Step::template shape<S>());

/// A search of the types below a source, which may be recursive, for `T`.
template <class T>
struct TypeSearch {
  bool found = false;
  bool writable = true;
  bool lasting = true;
  std::vector<const void*> seen{};

  template <class S, bool Writable, bool Lasting>
  static constexpr char identity_of = 0;

  template <class S, bool Writable, bool Lasting>
  constexpr void enter() {
    const void* const key = &identity_of<S, Writable, Lasting>;
    if (std::find(seen.begin(), seen.end(), key) != seen.end()) return;
    seen.push_back(key);
    if (std::same_as<S, T>) {
      found = true;
      writable = writable && Writable;
      lasting = lasting && Lasting;
    }
    [&]<class... Steps>(Types<Steps...>) {
      (enter<typename StepShape<Steps, S>::Value,
             Writable && is_a(StepShape<Steps, S>::kind, Kind::setter),
             Lasting && StepShape<Steps, S>::lasting>(),
       ...);
    }(steps_into<S>());
  }
};

struct Reach {
  bool found;
  bool writable;
  bool lasting;
};

template <class T, class S>
inline constexpr Reach reach = [] {
  TypeSearch<T> search;
  search.template enter<S, true, true>();
  return Reach{search.found, search.writable, search.lasting};
}();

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
    if constexpr (reach<T, Part>.found) return Step::template visit<intent>(source, *this);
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
    return Shape<reach<T, S>.writable ? Kind::traversal : Kind::fold, T, T, reach<T, S>.lasting>{};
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
