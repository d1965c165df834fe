#pragma once

#include <cstddef>
#include <optional>
#include <ranges>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include <protolens/optics/optional_ref.hpp>
#include <protolens/optics/presence.hpp>
#include <protolens/optics/shape.hpp>
#include <protolens/optics/slots.hpp>
#include <protolens/optics/step.hpp>
#include <protolens/reflect/default_value.hpp>
#include <protolens/reflect/members.hpp>

// The steps that a name in a path resolves to. They are only made where they fit, and the name
// prints for them.

namespace protolens::detail {

template <std::size_t Index>
struct Member {
  template <class S>
  static constexpr auto shape() {
    return Shape<std::is_const_v<MemberType<Index, S>> ? Kind::getter : Kind::lens,
                 std::remove_const_t<MemberType<Index, S>>>{};
  }

  template <Intent I, class S, class Visitor>
  [[gnu::always_inline]] static constexpr Outcome visit(S& source, Visitor& visitor) {
    return visit_place(bound_member<Index>(source), visitor);
  }
};

/// `maybe'x` on an optional: the optional itself, though only `has` and `clear` miss an empty one.
struct MaybeOptional {
  template <class S>
  static constexpr auto shape() {
    return Shape<Kind::lens, S>{};
  }

  template <Intent I, class S, class Visitor>
  [[gnu::always_inline]] static constexpr Outcome visit(S& source, Visitor& visitor) {
    const bool was_present = source.has_value();
    if (goes_by_presence(I) && !was_present) return Outcome::missed;
    const Outcome outcome = visit_place(source, visitor);
    // Absent before and after is a miss, which creates no parent.
    return writes(I) && !was_present && !source.has_value() ? Outcome::missed : outcome;
  }
};

template <std::size_t Alternative>
struct ActiveCase {
  template <class S>
  static constexpr auto shape() {
    using Value = typename CaseSlot<Alternative, S>::Value;
    return Unless<Shape<Kind::lens, Value>, HasDefault<Value>, NoDefault<Value>>{};
  }

  template <Intent I, class S, class Visitor>
  [[gnu::always_inline]] static constexpr Outcome visit(S& source, Visitor& visitor) {
    return visit_keyed<I>(CaseSlot<Alternative, S>{source}, visitor);
  }
};

/// `maybe'x` on a case, or with `Alternative` 0 on the whole oneof.
template <std::size_t Alternative>
struct MaybeCase {
  template <class S>
  using Slot = std::conditional_t<Alternative == 0, OneofSlot<S>, CaseSlot<Alternative, S>>;

  template <class S>
  static constexpr auto shape() {
    using Value = typename Slot<S>::Value;
    return Shape<Kind::lens, std::optional<Value>, OptionalRef<Value>>{};
  }

  template <Intent I, class S, class Visitor>
  [[gnu::always_inline]] static constexpr Outcome visit(S& source, Visitor& visitor) {
    return visit_as_optional<I>(Slot<S>{source}, visitor);
  }
};

/// A span, or for `std::vector<bool>` a pair of its iterators.
template <InstanceOf<std::vector> Vector>
constexpr auto view_of(Vector& vector) {
  if constexpr (std::ranges::contiguous_range<Vector>) {
    return std::span(vector.data(), vector.size());
  } else {
    return std::ranges::subrange(vector.begin(), vector.end());
  }
}

/// `vec'x`. Writes see the vector, so that they can resize it.
struct VectorView {
  template <class S>
  static constexpr auto shape() {
    return Shape<Kind::lens, S, decltype(view_of(std::declval<const S&>()))>{};
  }

  template <Intent I, class S, class Visitor>
  [[gnu::always_inline]] static constexpr auto visit(S& source, Visitor& visitor) {
    if constexpr (std::is_const_v<S>) {
      return visitor(view_of(source));
    } else {
      return visitor(source);
    }
  }
};

}  // namespace protolens::detail
