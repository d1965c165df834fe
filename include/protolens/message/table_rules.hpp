#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <protolens/message/field_info.hpp>
#include <protolens/message/mistakes.hpp>
#include <protolens/message/schema.hpp>
#include <protolens/message/slots.hpp>
#include <protolens/reflect/names.hpp>
#include <protolens/reflect/run.hpp>

// Joins a message's declaration to its slots, and finds any mistake in it.

namespace protolens::detail {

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

constexpr bool is_valid_name(std::string_view name) {
  const char* const first = name.data();
  for (const char *at = first, *const end = first + name.size(); at != end; ++at) {
    if (static_cast<unsigned char>(*at) >= 0x80 || !is_name_character(*at)) return false;
  }
  return !name.empty() && !is_digit(*first);
}

/// What a message's declaration says about all its fields.
struct Rules {
  Syntax syntax = Syntax::proto3;
  Run<const std::int64_t> reserved;
  Run<const std::string_view> reserved_names;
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
  for (std::size_t index = 0; index < rules.reserved_names.size; ++index) {
    if (same_text(rules.reserved_names.items[index], declared.name)) return Mistake::reserved_name;
  }
  if (!is_valid_name(declared.name)) return Mistake::invalid_name;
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

/// Fields are mostly declared in the order of their members, so `likely` is tried first.
constexpr Slot* find_slot(Run<Slot> slots, std::string_view name, std::size_t likely) {
  for (std::size_t tried = 0; tried < slots.size; ++tried) {
    Slot& slot = slots.items[(likely + tried) % slots.size];
    if (same_text(slot.name, name)) return &slot;
  }
  return nullptr;
}

constexpr std::size_t count_below(Run<const FieldDeclaration> fields, std::int64_t number) {
  std::size_t below = 0;
  for (std::size_t index = 0; index < fields.size; ++index) {
    if (fields.items[index].number < number) ++below;
  }
  return below;
}

/// Members' names differ by the rules of C++. A `proto_name` or a case's name could be any.
constexpr bool has_taken_name(const FieldDeclaration& declared, const Slot& own,
                              Run<const FieldDeclaration> fields, Run<Slot> slots) {
  if (!declared.renamed && own.format.alternative == 0) return false;
  for (const Slot* other = slots.items; other != slots.items + slots.size; ++other) {
    if (other != &own && same_text(other->name, own.name)) return true;
    if (same_text(other->oneof, own.name) || same_text(other->oneof, declared.name)) return true;
  }
  for (const auto* other = fields.items; other != fields.items + fields.size; ++other) {
    if (declared.renamed && other != &declared && same_text(other->name, declared.name))
      return true;
  }
  return false;
}

/// Pairs declarations with slots by name, and fills `rows` by rising number.
constexpr Verdict fill_table(FieldInfo* rows, Run<const FieldDeclaration> fields, Run<Slot> slots,
                             const Rules& rules) {
  for (std::size_t index = 0; index < fields.size; ++index) {
    const FieldDeclaration& declared = fields.items[index];
    Slot* const slot = find_slot(slots, declared.member, index);
    if (slot == nullptr) return {Mistake::no_such_member, declared.member};
    if (slot->number != 0) return {Mistake::declared_twice, declared.member};
    if (has_taken_name(declared, *slot, fields, slots)) {
      return {Mistake::name_used_twice, declared.member};
    }
    FieldInfo& row = rows[count_below(fields, declared.number)];
    if (row.number != 0) return {Mistake::number_used_twice, declared.member};
    const Mistake mistake = describe(*slot, declared, rules);
    if (mistake != Mistake::none) return {mistake, declared.member};
    row = *slot;
    row.name = declared.name;
  }
  for (std::size_t index = 0; index < slots.size; ++index) {
    if (slots.items[index].number == 0) return {Mistake::no_number, slots.items[index].name};
  }
  return {};
}

}  // namespace protolens::detail
