#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

#include <protolens/framing/format.hpp>
#include <protolens/message/field_table.hpp>
#include <protolens/optics/slots.hpp>
#include <protolens/reflect/members.hpp>

// What the field tables say of a member, as types.

namespace protolens::detail::on_bytes {

constexpr Tag tag_of(const FieldInfo& row) {
  const bool is_map = row.format.cardinality == Cardinality::map;
  return make_tag(row.number, is_map ? WireType::delimited : wire_type_of(row.format.type));
}

/// The fields that one member of `M` holds: one, a oneof's cases, or none for the unknown fields.
template <class M, std::size_t Index>
struct MemberFields {
  using Owner = M;
  using Stored = MemberType<Index, M>;

  static constexpr std::size_t size = [] {
    std::size_t own = 0;
    for (const FieldInfo& row : fields_by_tag<M>) own += row.member == Index ? 1 : 0;
    return own;
  }();

  static constexpr auto rows = [] {
    std::array<FieldInfo, size> own{};
    std::size_t next = 0;
    for (const FieldInfo& row : fields_by_tag<M>) {
      if (row.member == Index) own[next++] = row;
    }
    return own;
  }();

  /// Calls `f` with the positions in `rows`, as constants.
  template <class F>
  [[gnu::always_inline]] static constexpr auto with_rows(F f) {
    return [&]<std::size_t... N>(std::index_sequence<N...>) {
      return f(std::integral_constant<std::size_t, N>{}...);
    }(std::make_index_sequence<size>{});
  }

  /// A known number with another wire type is an unknown field, unless it is packed numbers.
  [[gnu::always_inline]] static constexpr bool owns(Tag tag) {
    if constexpr (rows[0].format.cardinality == Cardinality::repeated) {
      if (tag == make_tag(rows[0].number, WireType::delimited)) return true;
    }
    return with_rows([tag](auto... n) { return ((tag == tag_of(rows[n])) || ...); });
  }
};

/// What holds a singular field's value, or stands in for the oneof that does.
template <class Stored, std::size_t Alternative>
struct Holding {
  using Value = typename CaseSlot<Alternative, Stored>::Value;
  using Holder = std::optional<Value>;
};

template <class Stored>
struct Holding<Stored, 0> {
  using Value = Stored;
  using Holder = std::optional<Value>;
};

template <OptionalLike Stored>
struct Holding<Stored, 0> {
  using Value = typename Stored::value_type;
  using Holder = Stored;
};

/// One field: a member's only one, or a case of a oneof.
template <class M, std::size_t Index, std::size_t Alternative = 0>
struct FieldOf : MemberFields<M, Index>, Holding<MemberType<Index, M>, Alternative> {
  static constexpr FieldInfo row = [] {
    FieldInfo found;
    for (const FieldInfo& own : MemberFields<M, Index>::rows) {
      if (own.format.alternative == Alternative) found = own;
    }
    return found;
  }();
  static constexpr FieldFormat format = row.format;
  static constexpr Tag tag = tag_of(row);
};

/// The key or the value in the entries of a map.
template <class M, FieldFormat Format, class T, std::uint32_t Number>
struct EntryField : Holding<T, 0> {
  using Owner = M;
  static constexpr FieldFormat format = Format;
  static constexpr Tag tag = make_tag(Number, wire_type_of(Format.type));

  static constexpr bool owns(Tag met) { return met == tag; }
};

template <class F>
using KeyField =
    EntryField<typename F::Owner, key_format(F::format), typename F::Stored::key_type, 1>;

template <class F>
using MappedField =
    EntryField<typename F::Owner, value_format(F::format), typename F::Stored::mapped_type, 2>;

template <class F>
concept HoldsMessages = F::format.type == FieldType::message;

template <class F>
concept PlainField = F::format.cardinality == Cardinality::plain;

template <class F>
concept OptionalField = F::format.cardinality == Cardinality::optional;

template <class F>
concept RepeatedField = F::format.cardinality == Cardinality::repeated;

template <class F>
concept MapField = F::format.cardinality == Cardinality::map;

}  // namespace protolens::detail::on_bytes
