#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

#include <boost/hana/basic_tuple.hpp>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/convert.hpp>
#include <protolens/optics/misfits.hpp>
#include <protolens/optics/proxy.hpp>
#include <protolens/reflect/containers.hpp>

namespace protolens {

/// A change that is waiting for a source: what `set`, `over` and `clear` give without one. It owns
/// all that it holds, and applies any number of times to any type that its optics fit.
template <class... Changes>
struct [[nodiscard]] Edit {
  static constexpr detail::Types<Changes...> types{};
  static constexpr std::index_sequence_for<Changes...> positions{};

  boost::hana::basic_tuple<Changes...> changes;
};

namespace detail {

/// One operation with its arguments. `Operation::apply(optic, source, argument)` does the work.
template <class TheOperation, class O, class TheArgument>
struct Change {
  using Operation = TheOperation;
  using Argument = TheArgument;

  O optic;
  Argument argument;
};

template <class Operation, class O, class Argument>
using EditOf = Edit<Change<Operation, O, Argument>>;

template <class Operation, class O, class Argument>
[[gnu::always_inline]] constexpr EditOf<Operation, O, Argument> edit_of(O optic,
                                                                        Argument argument) {
  using Only = Change<Operation, O, Argument>;
  return {boost::hana::basic_tuple<Only>(Only{std::move(optic), std::move(argument)})};
}

// A temporary edit gives up its arguments. A named one keeps them for the next time.
template <class S, class E, class... Changes, std::size_t... I>
[[gnu::always_inline]] constexpr void apply_changes(S& source, E&& edit,
                                                    Types<Changes...> /*changes*/,
                                                    std::index_sequence<I...> /*positions*/) {
  (Changes::Operation::apply(
       nth<I>(edit.changes).optic, source,
       static_cast<PartOf<E, typename Changes::Argument>&&>(nth<I>(edit.changes).argument)),
   ...);
}

template <class S>
concept Editable = !InstanceOf<S, Edit> && !Optic<std::remove_cvref_t<S>>;

/// An edit of a proxy starts from its runner.
template <Proxy S>
auto copy_or_move(S&& proxy) {
  return ProxyTraits<std::remove_cvref_t<S>>::open(proxy);
}

/// The start of a new value: a copy of an lvalue, or the moved temporary.
template <class S>
[[gnu::always_inline]] constexpr std::remove_cvref_t<S> copy_or_move(S&& source) {
  if constexpr (std::constructible_from<std::remove_cvref_t<S>, S>) {
    return std::forward<S>(source);
  } else {
    NeedsCopy<std::remove_cvref_t<S>>::explain();
    return Unusable{};
  }
}

}  // namespace detail

/// Applies the edit in place. If a change throws, those before it stay.
template <detail::Editable S, detail::InstanceOf<Edit> E>
  requires(!std::is_const_v<S> && !detail::Proxy<S>)
[[gnu::always_inline]] constexpr S& operator|=(S& source, E&& edit) {
  detail::apply_changes(source, std::forward<E>(edit), edit.types, edit.positions);
  return source;
}

/// A new value with the edit applied: one copy of an lvalue, and none of a temporary.
template <detail::Editable S, detail::InstanceOf<Edit> E>
[[nodiscard]] constexpr detail::Edited<S> operator|(S&& source, E&& edit) {
  auto result = detail::copy_or_move(std::forward<S>(source));
  detail::apply_changes(result, std::forward<E>(edit), edit.types, edit.positions);
  return result;
}

/// One edit after the other.
template <class... First, class... Second>
constexpr Edit<First..., Second...> operator|(Edit<First...> first, Edit<Second...> second) {
  return {detail::concatenate(std::move(first.changes), std::move(second.changes))};
}

}  // namespace protolens
