#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include <protolens/optics/alternatives.hpp>
#include <protolens/optics/each.hpp>
#include <protolens/optics/member_steps.hpp>
#include <protolens/optics/optionals.hpp>
#include <protolens/optics/step.hpp>
#include <protolens/reflect/containers.hpp>
#include <protolens/reflect/members.hpp>
#include <protolens/reflect/reflectable.hpp>
#include <protolens/reflect/type_id.hpp>

// Which types lie below a source, for `everywhere`.

namespace protolens::detail {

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

/// The ways to a type that a search looks for.
enum class Way : std::uint8_t { any, read_only, through_temporary };

/// Whether `Step` is what makes a way the wanted one.
template <class Step, class S>
constexpr bool makes_way(Way wanted) {
  using Found = StepShape<Step, S>;
  return wanted == Way::read_only ? !is_a(Found::kind, Kind::setter) : !Found::lasting;
}

/// A depth-first search of types, which may be recursive, for `T`.
template <class T>
class TypeSearch {
 public:
  template <class S, Way Wanted>
  constexpr bool finds() {
    if constexpr (std::same_as<S, T> && Wanted == Way::any) {
      return true;
    } else {
      return finds_below<S, Wanted>(steps_into<S>());
    }
  }

 private:
  template <class S, Way Wanted, class... Steps>
  constexpr bool finds_below(Types<Steps...> /*steps*/) {
    if constexpr (sizeof...(Steps) == 0) {
      return false;
    } else {
      return is_new(type_id<S, std::integral_constant<Way, Wanted>>) &&
             (finds<typename StepShape<Steps, S>::Value,
                    makes_way<Steps, S>(Wanted) ? Way::any : Wanted>() ||
              ...);
    }
  }

  // Bare pointers, since each call of an iterator's operators slows the compiler's interpreter.
  constexpr bool is_new(TypeId id) {
    const TypeId* const end = seen_.data() + seen_.size();
    for (const TypeId* old = seen_.data(); old != end; ++old) {
      if (old->name_hash == id.name_hash && old->address == id.address) return false;
    }
    seen_.push_back(id);
    return true;
  }

  std::vector<TypeId> seen_;
};

/// Whether an `S` can hold a `T` in that way.
template <class S, class T, Way Wanted = Way::any>
inline constexpr bool reaches = TypeSearch<T>().template finds<S, Wanted>();

}  // namespace protolens::detail
