#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <protolens/framing/format.hpp>
#include <protolens/framing/reader.hpp>
#include <protolens/framing/skip.hpp>
#include <protolens/message/field_table.hpp>
#include <protolens/optics/case.hpp>
#include <protolens/reflect/members.hpp>
#include <protolens/support/utf8.hpp>
#include <protolens/wire/writer.hpp>

// Every function here writes before `at`, last byte first, and returns the new cursor. `depth` is
// the number of levels that may still open.

namespace protolens::detail {

template <Message M>
char* write_message(Writer& out, char* at, const M& source, int depth);

char* write_varint_in_next_block(Writer& out, char* at, Tag tag, std::uint64_t value);

/// Its one call is its last step, so it has no registers to save.
[[gnu::noinline]] inline char* write_any_varint(Writer& out, char* at, Tag tag,
                                                std::uint64_t value) {
  if (!out.has_room(at)) [[unlikely]]
    return write_varint_in_next_block(out, at, tag, value);
  return put_varint(put_varint(at, value), tag);
}

[[gnu::noinline]] inline char* write_varint_in_next_block(Writer& out, char* at, Tag tag,
                                                          std::uint64_t value) {
  return write_any_varint(out, out.reserve(at), tag, value);
}

/// A tag and a varint. Most are one byte each, and only that case is inlined.
[[gnu::always_inline]] inline char* write_varint(Writer& out, char* at, Tag tag,
                                                 std::uint64_t value) {
  if (tag >= 0x80 || value >= 0x80 || !out.has_room(at))
    return write_any_varint(out, at, tag, value);
  return put_fixed(at, static_cast<std::uint16_t>(value << 8 | tag));
}

/// The tag and length before all that was written since the output had `size_before` bytes.
[[gnu::always_inline]] inline char* write_header(Writer& out, char* at, std::uint32_t number,
                                                 std::size_t size_before) {
  return write_varint(out, at, make_tag(number, WireType::delimited), out.size(at) - size_before);
}

[[gnu::noinline]] inline char* write_any_string(Writer& out, char* at, Tag tag,
                                                std::string_view text, bool checks_utf8) {
  at = out.put_bytes(out.reserve(at), text);
  if (checks_utf8 && !is_utf8(text)) out.refuse(Cause::invalid_utf8, at, valid_utf8_prefix(text));
  return write_any_varint(out, at, tag, text.size());
}

/// The usual string, which is short and ASCII, is written here without a further call.
template <bool MustBeUtf8>
[[gnu::noinline]] char* write_string(Writer& out, char* at, Tag tag, std::string_view text) {
  if ((text.size() | tag) < 0x80 && out.has_room(at)) [[likely]] {
    char* const start = at - text.size();
    if (scan_ascii<true>(text, start) || !MustBeUtf8) [[likely]]
      return put_fixed(start, static_cast<std::uint16_t>(text.size() << 8 | tag));
  }
  return write_any_string(out, at, tag, text, MustBeUtf8);
}

/// Stands in for a message that is one level too deep.
[[gnu::cold, gnu::noinline]] inline char* write_too_deep(Writer& out, char* at,
                                                         std::uint32_t number) {
  at = write_header(out, at, number, out.size(at));
  out.refuse(Cause::too_deep, at);
  return at;
}

/// One value with its tag, even if it is zero.
template <FieldType Type, bool ChecksUtf8, class T>
[[gnu::always_inline]] inline char* write_value(Writer& out, char* at, std::uint32_t number,
                                                const T& value, int depth) {
  [[maybe_unused]] const Tag tag = make_tag(number, wire_type_of(Type));
  if constexpr (Type == FieldType::message) {
    if (depth <= 0) [[unlikely]]
      return write_too_deep(out, at, number);
    const std::size_t size_before = out.size(at);
    return write_header(out, write_message(out, at, value, depth - 1), number, size_before);
  } else if constexpr (wire_type_of(Type) == WireType::varint) {
    return write_varint(out, at, tag, to_wire<Type>(value));
  } else if constexpr (is_number(Type)) {
    return put_varint(put_fixed(out.reserve(at), value), tag);
  } else {
    return write_string<must_be_utf8({.type = Type, .checks_utf8 = ChecksUtf8})>(out, at, tag,
                                                                                 value);
  }
}

/// As many varints as `ShortNumbers` holds. The largest decides how they are all written.
template <FieldType Type, class T>
char* put_batch(char* at, typename std::vector<T>::const_iterator first) {
  ShortNumbers numbers;
  std::uint64_t any_bits = 0;
  auto next = first;
  for (std::int32_t& number : numbers) {
    const std::uint64_t bits = to_wire<Type, T>(*next++);
    any_bits |= bits;
    number = static_cast<std::int32_t>(bits);
  }
  if (any_bits < 0x80) return put_one_byte_varints(at, numbers);
  if (any_bits < four_byte_varint_end) return put_short_varints(at, numbers);
  while (next != first) at = put_long_varint(at, to_wire<Type, T>(*--next));
  return at;
}

template <FieldType Type, class T>
char* write_packed(Writer& out, char* at, std::uint32_t number, const std::vector<T>& values) {
  const std::size_t size_before = out.size(at);
  if constexpr (wire_type_of(Type) == WireType::varint) {
    constexpr std::ptrdiff_t batch = std::tuple_size_v<ShortNumbers>;
    static_assert(batch * max_varint_size <= Writer::longest_copy);
    auto next = values.end();
    for (; next - values.begin() >= batch; next -= batch) {
      at = put_batch<Type, T>(out.reserve(at), next - batch);
    }
    at = out.reserve(at);
    while (next != values.begin()) at = put_varint(at, to_wire<Type, T>(*--next));
  } else {
    const auto* const data = reinterpret_cast<const char*>(values.data());
    at = out.put_bytes(out.reserve(at), {data, values.size() * sizeof(T)});
  }
  return write_header(out, at, number, size_before);
}

/// A message that is left out while it is empty, and then takes no level either.
template <class M>
char* write_unless_empty(Writer& out, char* at, std::uint32_t number, const M& source, int depth) {
  const std::size_t size_before = out.size(at);
  at = write_message(out, at, source, depth - 1);
  if (out.size(at) == size_before) return at;
  at = write_header(out, at, number, size_before);
  if (depth <= 0) out.refuse(Cause::too_deep, at);
  return at;
}

template <FieldFormat Format, class Value>
char* write_mapped(Writer& out, char* at, const Value& value, int depth) {
  // Readers accept an entry at the last level if it leaves its message out, so that must be
  // possible to write too.
  if constexpr (Format.type == FieldType::message) {
    if (depth <= 0) [[unlikely]]
      return write_unless_empty(out, at, 2, value, depth);
  }
  return write_value<Format.type, Format.checks_utf8>(out, at, 2, value, depth);
}

template <FieldFormat Format, class Entries>
char* write_map(Writer& out, char* at, std::uint32_t number, const Entries& entries, int depth) {
  if (depth <= 0) [[unlikely]]
    return write_too_deep(out, at, number);
  auto next = entries.end();
  for (std::size_t left = entries.size(); left != 0; --left) {
    next = left == 1 ? entries.begin() : --next;  // A step in a tree is a call, and this is not.
    const auto& [key, value] = *next;
    const std::size_t size_before = out.size(at);
    at = write_mapped<Format>(out, at, value, depth - 1);
    at = write_value<Format.key_type, Format.checks_utf8>(out, at, 1, key, depth - 1);
    at = write_header(out, at, number, size_before);
  }
  return at;
}

/// A whole field, or nothing if it is absent.
template <FieldFormat Format, class Stored>
[[gnu::always_inline]] inline char* write_field(Writer& out, char* at, std::uint32_t number,
                                                const Stored& stored, int depth) {
  using enum Cardinality;
  constexpr FieldType type = Format.type;
  constexpr bool utf8 = Format.checks_utf8;
  if constexpr (Format.cardinality == optional) {
    return stored.has_value() ? write_value<type, utf8>(out, at, number, *stored, depth) : at;
  } else if constexpr (Format.cardinality == oneof) {
    const auto* const active = std::get_if<Format.alternative>(&stored);
    return active ? write_value<type, utf8>(out, at, number, unbox(active->value), depth) : at;
  } else if constexpr (Format.cardinality == map) {
    return stored.empty() ? at : write_map<Format>(out, at, number, stored, depth);
  } else if constexpr (Format.packed) {
    return stored.empty() ? at : write_packed<type>(out, at, number, stored);
  } else if constexpr (Format.cardinality == repeated) {
    for (auto next = stored.end(); next != stored.begin();) {
      at = write_value<type, utf8, typename Stored::value_type>(out, at, number, *--next, depth);
    }
    return at;
  } else if constexpr (type == FieldType::message) {
    return write_unless_empty(out, at, number, stored, depth);
  } else if constexpr (is_number(type)) {
    return to_wire<type>(stored) == 0 ? at
                                      : write_value<type, utf8>(out, at, number, stored, depth);
  } else {
    return stored.empty() ? at : write_value<type, utf8>(out, at, number, stored, depth);
  }
}

/// They are checked again, since they may have been edited or moved deeper since they were read.
[[gnu::noinline]] inline char* write_unknown(Writer& out, char* at, const UnknownFields& unknown,
                                             int depth) {
  const std::string_view fields = unknown.bytes();
  at = out.put_bytes(out.reserve(at), fields);
  Fault fault;
  Reader in(fields, fault, depth);
  for (Tag tag = in.tag(); tag != no_tag; tag = in.tag()) skip_value(in, tag);
  if (fault) out.refuse(fault.cause, at, static_cast<std::size_t>(fault.at - fields.data()));
  return at;
}

template <class M, std::size_t... I>
[[gnu::always_inline]] inline char* write_fields(Writer& out, char* at,
                                                 [[maybe_unused]] const M& source,
                                                 [[maybe_unused]] int depth,
                                                 std::index_sequence<I...> /*rows*/) {
  [[maybe_unused]] constexpr const FieldInfo* end = fields_by_tag<M>.data() + sizeof...(I);
  ((at = write_field<(end - 1 - I)->format>(out, at, (end - 1 - I)->number,
                                            member<(end - 1 - I)->member>(source), depth)),
   ...);
  return at;
}

template <Message M>
char* write_message(Writer& out, char* at, const M& source, int depth) {
  if constexpr (KeepsUnknownFields<M>) {
    if (!source.unknown_fields.empty()) [[unlikely]] {
      at = write_unknown(out, at, source.unknown_fields, depth);
    }
  }
  return write_fields(out, at, source, depth, std::make_index_sequence<fields_by_tag<M>.size()>{});
}

}  // namespace protolens::detail
