#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include <protolens/message/field_info.hpp>
#include <protolens/message/mistakes.hpp>
#include <protolens/message/outline.hpp>
#include <protolens/message/schema.hpp>
#include <protolens/message/slots.hpp>
#include <protolens/message/table_rules.hpp>
#include <protolens/reflect/members.hpp>
#include <protolens/reflect/run.hpp>

namespace protolens {
namespace detail {

template <std::size_t Count>
struct CheckedTable {
  std::array<FieldInfo, Count> rows{};
  Verdict verdict;
};

template <class M, std::size_t... I>
constexpr auto check_table(std::index_sequence<I...> /*members*/) {
  constexpr auto& schema = proto_schema_of<M>;
  constexpr std::size_t slot_count = (slots_in<MemberType<I, M>>.size + ... + 0);
  // One spare element each, since an array cannot be empty.
  const Run<const Slot> members[] = {slots_in<MemberType<I, M>>..., {}};
  Slot slots[slot_count + 1]{};
  list_slots(slots, {members, sizeof...(I)}, member_names<M>.data());

  CheckedTable<schema.fields.size()> table;
  const int holders = (int{std::is_same_v<MemberType<I, M>, UnknownFields>} + ... + 0);
  const bool keeps = schema.unknown == Unknown::keep;
  const Rules rules{schema.syntax,
                    {schema.reserved.data(), schema.reserved.size()},
                    {schema.reserved_names.data(), schema.reserved_names.size()},
                    !DeclaresItself<M>};
  const Run<const FieldDeclaration> fields{schema.fields.data(), schema.fields.size()};
  table.verdict = KeepsUnknownFields<M> == keeps && holders == (keeps ? 1 : 0)
                      ? fill_table(table.rows.data(), fields, {slots, slot_count}, rules)
                      : Verdict{Mistake::unknown_fields, "unknown_fields"};
  return table;
}

template <class M>
inline constexpr auto checked_table = check_table<M>(std::make_index_sequence<member_count<M>>{});

template <class M>
constexpr auto field_table() {
  constexpr Verdict verdict = checked_table<M>.verdict;
  if constexpr (verdict.mistake == Mistake::none) {
    return checked_table<M>.rows;
  } else {
    // No rows, so that the codecs add no errors of their own to this one.
    report<M, FixedString<verdict.member.size() + 1>(verdict.member), verdict.mistake>();
    return std::array<FieldInfo, 0>{};
  }
}

}  // namespace detail

/// The message's one field table, by rising number. Every codec reads this.
template <Message M>
inline constexpr auto fields_by_tag = detail::field_table<M>();

/// The same table as a run-time value, for code that need not be a template.
template <Message M>
MessageInfo message_info() {
  constexpr auto deleted = proto_schema_of<M>.reserved_names;
  return {message_name<M>, {fields_by_tag<M>.data(), fields_by_tag<M>.size()}, deleted};
}

namespace detail {

constexpr std::size_t size_of_names(Run<const FieldInfo> fields) {
  std::size_t size = 0;
  for (std::size_t index = 0; index < fields.size; ++index) size += fields.items[index].name.size();
  return size;
}

constexpr void fill_outline(Outline::Row* rows, char* names, Run<const FieldInfo> fields,
                            const Run<const Slot>* members) {
  for (std::size_t index = 0; index < fields.size; ++index) {
    const FieldInfo& field = fields.items[index];
    const int rank = field.format.alternative == 0 ? 0 : field.format.alternative - 1;
    const auto size = static_cast<std::uint32_t>(field.name.size());
    rows[index] = {members[field.member].items[rank].outline, field.number, size, field.format};
    names = copy_text(names, field.name);
  }
}

template <class M, class Members = std::make_index_sequence<member_count<M>>>
struct PackedOutline;

template <class M, std::size_t... I>
struct PackedOutline<M, std::index_sequence<I...>> {
  static constexpr Run<const FieldInfo> fields{fields_by_tag<M>.data(), fields_by_tag<M>.size()};

  Outline::Row rows[fields.size + 1]{};
  char names[size_of_names(fields) + 1]{};

  constexpr PackedOutline() {
    const Run<const Slot> members[] = {slots_in<MemberType<I, M>>..., {}};
    fill_outline(rows, names, fields, members);
  }
};

template <Message M>
Outline outline_of() {
  static constexpr PackedOutline<M> packed;
  constexpr std::size_t size = fields_by_tag<M>.size();
  return {message_name<M>, {packed.rows, size}, packed.names};
}

}  // namespace detail
}  // namespace protolens
