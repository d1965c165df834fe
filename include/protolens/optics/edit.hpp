#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

#include <boost/hana/basic_tuple.hpp>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/misfits.hpp>
#include <protolens/reflect/containers.hpp>

namespace protolens {

/// A change that is waiting for a source: what `set`, `over` and `clear` give without one. It owns
/// all that it holds, and applies any number of times to any type that its optics fit.
template <class... Changes>
struct [[nodiscard]] Edit {
  boost::hana::basic_tuple<Changes...> changes;
};

namespace detail {

/// One operation with its arguments. `Operation::apply(optic, source, argument)` does the work.
template <class Operation, class O, class Argument>
struct Change {
  O optic;
  Argument argument;
};

template <class Operation, class O, class Argument>
using EditOf = Edit<Change<Operation, O, Argument>>;

template <class Operation, class O, class Argument>
constexpr EditOf<Operation, O, Argument> edit_of(O optic, Argument argument) {
  using Only = Change<Operation, O, Argument>;
  return {boost::hana::basic_tuple<Only>(Only{std::move(optic), std::move(argument)})};
}

template <class Operation, class O, class Argument>
Operation operation_of(const Change<Operation, O, Argument>&);

template <class S, class C>
[[gnu::always_inline]] constexpr void apply_change(S& source, C&& change) {
  // A temporary edit gives up its argument. A named one keeps it for the next time.
  using Argument = decltype(change.argument);
  using Passed =
      std::conditional_t<std::is_reference_v<C> || std::is_const_v<C>, const Argument&, Argument&&>;
  decltype(operation_of(change))::apply(change.optic, source, static_cast<Passed>(change.argument));
}

template <class S, class E, std::size_t... I>
[[gnu::always_inline]] constexpr void apply_changes(S& source, E&& edit,
                                                    std::index_sequence<I...> /*changes*/) {
  using Changes = std::conditional_t<std::is_reference_v<E> || std::is_const_v<E>,
                                     const decltype(edit.changes)&, decltype(edit.changes)&&>;
  (apply_change(source, nth<I>(static_cast<Changes>(edit.changes))), ...);
}

template <class... Changes>
std::index_sequence_for<Changes...> positions_in(const Edit<Changes...>&);

template <class S>
concept Editable = !InstanceOf<S, Edit> && !Optic<std::remove_cvref_t<S>>;

/// A new value: a copy of an lvalue or the moved temporary, after `change(value)`.
template <class S, class F>
[[gnu::always_inline]] constexpr std::remove_cvref_t<S> changed(S&& source, F change) {
  using Value = std::remove_cvref_t<S>;
  if constexpr (std::constructible_from<Value, S>) {
    Value result(std::forward<S>(source));
    change(result);
    return result;
  } else {
    NeedsCopy<Value>::explain();
    return Unusable{};
  }
}

}  // namespace detail

/// Applies the edit in place. If a change throws, those before it stay.
template <detail::Editable S, detail::InstanceOf<Edit> E>
  requires(!std::is_const_v<S>)
[[gnu::always_inline]] constexpr S& operator|=(S& source, E&& edit) {
  detail::apply_changes(source, std::forward<E>(edit), decltype(detail::positions_in(edit)){});
  return source;
}

/// A new value with the edit applied: one copy of an lvalue, and none of a temporary.
template <detail::Editable S, detail::InstanceOf<Edit> E>
[[nodiscard]] constexpr std::remove_cvref_t<S> operator|(S&& source, E&& edit) {
  return detail::changed(std::forward<S>(source),
                         [&](auto& result) { result |= std::forward<E>(edit); });
}

/// One edit after the other.
template <class... First, class... Second>
constexpr Edit<First..., Second...> operator|(Edit<First...> first, Edit<Second...> second) {
  return {detail::concatenate(std::move(first.changes), std::move(second.changes))};
}

}  // namespace protolens
