#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include <protolens/message/field_info.hpp>
#include <protolens/message/mistakes.hpp>
#include <protolens/message/schema.hpp>
#include <protolens/message/slots.hpp>

namespace protolens {
namespace detail {

/// The type that `encoding` makes of `natural`, or `none` if it does not apply.
constexpr FieldType encoded_type(FieldType natural, Encoding encoding) {
  using enum FieldType;
  if (encoding == Encoding::natural) return natural;
  if (encoding == Encoding::bytes) return natural == string ? bytes : none;
  const bool fixed = encoding == Encoding::fixed;
  if (natural == int32) return fixed ? sfixed32 : sint32;
  if (natural == int64) return fixed ? sfixed64 : sint64;
  if (natural == uint32 && fixed) return fixed32;
  if (natural == uint64 && fixed) return fixed64;
  return none;
}

constexpr FieldType encoded_type(FieldType natural, KeyEncoding encoding) {
  if (encoding == KeyEncoding::natural) return natural;
  return encoded_type(natural, encoding == KeyEncoding::fixed ? Encoding::fixed : Encoding::zigzag);
}

constexpr bool is_supported(FieldFormat natural) {
  using enum FieldType;
  const FieldType key = natural.key_type;
  const bool valid_key = key == int32 || key == int64 || key == uint32 || key == uint64 ||
                         key == boolean || key == string;
  return natural.type != none && (natural.cardinality != Cardinality::map || valid_key);
}

constexpr bool is_valid_number(std::int64_t number) {
  return number >= 1 && number < (1 << 29) && (number < 19000 || number > 19999);
}

/// What a message's declaration says about all its fields.
struct Rules {
  Syntax syntax = Syntax::proto3;
  Run<const std::int64_t> reserved;
  /// A plain member loses a message's presence, so only a struct that cannot be edited may have
  /// one.
  bool allows_plain_messages = false;
};

/// Gives `slot` the number and the format that its declaration asks for.
constexpr Mistake describe(Slot& slot, const FieldDeclaration& declared, const Rules& rules) {
  if (!is_valid_number(declared.number)) return Mistake::invalid_number;
  for (std::size_t index = 0; index < rules.reserved.size; ++index) {
    if (rules.reserved.items[index] == declared.number) return Mistake::reserved_number;
  }
  if (!is_supported(slot.format)) return Mistake::unsupported_type;
  if (slot.format.cardinality == Cardinality::plain && slot.format.type == FieldType::message &&
      !rules.allows_plain_messages) {
    return Mistake::plain_message;
  }
  if (declared.options_conflict) return Mistake::conflicting_options;

  const Syntax syntax = rules.syntax;
  FieldFormat& format = slot.format;
  const bool packable = format.cardinality == Cardinality::repeated && is_number(format.type);
  format.type = encoded_type(format.type, declared.encoding);
  format.key_type = encoded_type(format.key_type, declared.key_encoding);
  format.packed =
      packable && (declared.packing == Packing::by_syntax ? syntax == Syntax::proto3
                                                          : declared.packing == Packing::packed);
  format.checks_utf8 = syntax == Syntax::proto3 &&
                       (format.type == FieldType::string || format.key_type == FieldType::string);
  if (format.type == FieldType::none || (!packable && declared.packing != Packing::by_syntax) ||
      (format.key_type == FieldType::none && declared.key_encoding != KeyEncoding::natural)) {
    return Mistake::misplaced_option;
  }
  slot.number = static_cast<std::uint32_t>(declared.number);
  return Mistake::none;
}

struct Verdict {
  Mistake mistake = Mistake::none;
  std::string_view member{};
};

/// `==` would be three interpreted calls for each character.
constexpr bool same_text(std::string_view a, std::string_view b) {
  const std::size_t size = a.size();
  if (size != b.size()) return false;
  const char* const left = a.data();
  const char* const right = b.data();
  std::size_t same = 0;
  while (same < size && left[same] == right[same]) ++same;
  return same == size;
}

/// Pairs declarations with slots by name, and fills `rows` by rising number.
constexpr Verdict fill_table(FieldInfo* rows, Run<const FieldDeclaration> fields, Run<Slot> slots,
                             const Rules& rules) {
  for (std::size_t index = 0; index < fields.size; ++index) {
    const FieldDeclaration& declared = fields.items[index];
    // Fields are mostly declared in the order of their members, so the search starts there.
    std::size_t tried = 0;
    while (tried < slots.size &&
           !same_text(slots.items[(index + tried) % slots.size].name, declared.member)) {
      ++tried;
    }
    if (tried == slots.size) return {Mistake::no_such_member, declared.member};
    Slot& slot = slots.items[(index + tried) % slots.size];
    if (slot.number != 0) return {Mistake::declared_twice, declared.member};

    const std::int64_t number = declared.number;
    std::size_t rank = 0;
    for (std::size_t other = 0; other < fields.size; ++other)
      rank += fields.items[other].number < number ? 1 : 0;
    if (rows[rank].number != 0) return {Mistake::number_used_twice, declared.member};
    const Mistake mistake = describe(slot, declared, rules);
    if (mistake != Mistake::none) return {mistake, declared.member};
    rows[rank] = slot;
    rows[rank].name = declared.name;
    if (declared.renamed) {
      for (std::size_t other = 0; other < fields.size; ++other) {
        if (other != index && same_text(fields.items[other].name, declared.name))
          return {Mistake::name_used_twice, declared.member};
      }
    }
  }
  for (std::size_t index = 0; index < slots.size; ++index) {
    if (slots.items[index].number == 0) return {Mistake::no_number, slots.items[index].name};
  }
  return {};
}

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
  table.verdict = KeepsUnknownFields<M> == keeps && holders == (keeps ? 1 : 0)
                      ? fill_table(table.rows.data(), {schema.fields.data(), schema.fields.size()},
                                   {slots, slot_count},
                                   {schema.syntax,
                                    {schema.reserved.data(), schema.reserved.size()},
                                    !DeclaresItself<M>})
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
  return {message_name<M>, fields_by_tag<M>, deleted};
}

}  // namespace protolens
