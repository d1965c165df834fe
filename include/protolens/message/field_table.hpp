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
  std::span<const std::int64_t> reserved;
  /// A plain member loses a message's presence, so only a struct that cannot be edited may have
  /// one.
  bool allows_plain_messages = false;
};

/// Fills `row` from a field's declaration and its slot.
constexpr Mistake describe(FieldInfo& row, const FieldDeclaration& declared, const Slot& slot,
                           const Rules& rules) {
  if (!is_valid_number(declared.number)) return Mistake::invalid_number;
  for (const std::int64_t number : rules.reserved) {
    if (number == declared.number) return Mistake::reserved_number;
  }
  if (!is_supported(slot.format)) return Mistake::unsupported_type;
  if (slot.format.cardinality == Cardinality::plain && slot.format.type == FieldType::message &&
      !rules.allows_plain_messages) {
    return Mistake::plain_message;
  }
  if (declared.options_conflict) return Mistake::conflicting_options;

  const Syntax syntax = rules.syntax;
  FieldFormat format = slot.format;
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
  row = {.name = declared.name,
         .number = static_cast<std::uint32_t>(declared.number),
         .member = slot.member,
         .format = format,
         .message_type = slot.message_type,
         .enum_type = slot.enum_type,
         .oneof = slot.oneof};
  return Mistake::none;
}

struct Verdict {
  Mistake mistake = Mistake::none;
  std::string_view member{};
};

/// Pairs declarations with slots by name, and fills `rows` by rising number.
constexpr Verdict fill_table(std::span<FieldInfo> rows, std::span<const FieldDeclaration> fields,
                             std::span<const Slot> slots, std::span<bool> numbered,
                             const Rules& rules) {
  for (const FieldDeclaration& declared : fields) {
    std::size_t slot = 0;
    while (slot < slots.size() && slots[slot].name != declared.member) ++slot;
    if (slot == slots.size()) return {Mistake::no_such_member, declared.member};
    if (std::exchange(numbered[slot], true)) return {Mistake::declared_twice, declared.member};

    for (const FieldInfo& row : rows) {
      if (row.name == declared.name) return {Mistake::name_used_twice, declared.member};
    }

    std::size_t rank = 0;
    for (const FieldDeclaration& other : fields) rank += other.number < declared.number ? 1 : 0;
    if (rows[rank].number != 0) return {Mistake::number_used_twice, declared.member};
    const Mistake mistake = describe(rows[rank], declared, slots[slot], rules);
    if (mistake != Mistake::none) return {mistake, declared.member};
  }
  for (std::size_t slot = 0; slot < slots.size(); ++slot) {
    if (!numbered[slot]) return {Mistake::no_number, slots[slot].name};
  }
  return {};
}

template <std::size_t Count>
struct CheckedTable {
  std::array<FieldInfo, Count> rows{};
  Verdict verdict;
};

template <class M>
inline constexpr auto checked_table = [] {
  constexpr auto& schema = proto_schema_of<M>;
  const Rules rules{schema.syntax, schema.reserved, !DeclaresItself<M>};
  CheckedTable<schema.fields.size()> table;
  std::array<bool, slots_of<M>.size()> numbered{};
  const bool keeps = schema.unknown == Unknown::keep;
  table.verdict = KeepsUnknownFields<M> == keeps && unknown_fields_members<M> == (keeps ? 1 : 0)
                      ? fill_table(table.rows, schema.fields, slots_of<M>, numbered, rules)
                      : Verdict{Mistake::unknown_fields, "unknown_fields"};
  return table;
}();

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
inline constexpr std::array fields_by_tag = detail::field_table<M>();

/// The same table as a run-time value, for code that need not be a template.
template <Message M>
MessageInfo message_info() {
  constexpr auto deleted = proto_schema_of<M>.reserved_names;
  return {message_name<M>, fields_by_tag<M>, deleted};
}

}  // namespace protolens
