#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <protolens/message/field_table.hpp>
#include <protolens/optics/case.hpp>
#include <protolens/reflect/members.hpp>
#include <protolens/support/utf8.hpp>
#include <protolens/wire/format.hpp>
#include <protolens/wire/reader.hpp>
#include <protolens/wire/skip.hpp>
#include <protolens/wire/writer.hpp>

// Every function here writes before `at`, last byte first, and returns the new cursor. `depth` is
// the number of levels that may still open.

namespace protolens::detail {

template <Message M>
char* write_message(Writer& out, char* at, const M& source, int depth);

template <FieldType Type>
[[gnu::always_inline]] inline char* put_number(char* at, std::uint64_t bits) {
  if constexpr (wire_type_of(Type) == WireType::varint) {
    return put_varint(at, bits);
  } else if constexpr (wire_type_of(Type) == WireType::fixed32) {
    return put_fixed(at, static_cast<std::uint32_t>(bits));
  } else {
    return put_fixed(at, bits);
  }
}

/// The tag and length before all that was written since the output had `size_before` bytes.
inline char* write_header(Writer& out, char* at, std::uint32_t number, std::size_t size_before) {
  const std::size_t length = out.size(at) - size_before;
  return put_varint(put_varint(out.reserve(at), length), make_tag(number, WireType::delimited));
}

template <bool MustBeUtf8>
char* write_string(Writer& out, char* at, std::uint32_t number, std::string_view text) {
  at = out.put_bytes(out.reserve(at), text);
  if (MustBeUtf8 && !is_utf8(text)) [[unlikely]] {
    out.refuse(Cause::invalid_utf8, at, valid_utf8_prefix(text));
  }
  return put_varint(put_varint(at, text.size()), make_tag(number, WireType::delimited));
}

/// Stands in for a message that is one level too deep.
[[gnu::cold]] inline char* write_too_deep(Writer& out, char* at, std::uint32_t number) {
  at = write_header(out, at, number, out.size(at));
  out.refuse(Cause::too_deep, at);
  return at;
}

/// One value with its tag, even if it is zero.
template <FieldType Type, bool ChecksUtf8, class T>
char* write_value(Writer& out, char* at, std::uint32_t number, const T& value, int depth) {
  if constexpr (Type == FieldType::message) {
    if (depth <= 0) [[unlikely]]
      return write_too_deep(out, at, number);
    const std::size_t size_before = out.size(at);
    return write_header(out, write_message(out, at, value, depth - 1), number, size_before);
  } else if constexpr (is_number(Type)) {
    at = put_number<Type>(out.reserve(at), to_wire<Type>(value));
    return put_varint(at, make_tag(number, wire_type_of(Type)));
  } else {
    return write_string<(ChecksUtf8 && Type == FieldType::string)>(out, at, number, value);
  }
}

template <FieldType Type, class T>
char* write_packed(Writer& out, char* at, std::uint32_t number, const std::vector<T>& values) {
  const std::size_t size_before = out.size(at);
  if constexpr (wire_type_of(Type) == WireType::varint) {
    for (auto next = values.end(); next != values.begin();) {
      at = put_varint(out.reserve(at), to_wire<Type, T>(*--next));
    }
  } else {
    const auto* const data = reinterpret_cast<const char*>(values.data());
    at = out.put_bytes(out.reserve(at), {data, values.size() * sizeof(T)});
  }
  return write_header(out, at, number, size_before);
}

template <FieldFormat Format, class Value>
char* write_mapped(Writer& out, char* at, const Value& value, int depth) {
  // Readers accept an entry at the last level if it leaves its message out, so that must be
  // possible to write too.
  if constexpr (Format.type == FieldType::message) {
    if (depth <= 0) [[unlikely]] {
      const std::size_t size_before = out.size(at);
      at = write_message(out, at, value, -1);
      if (out.size(at) == size_before) return at;
      at = write_header(out, at, 2, size_before);
      out.refuse(Cause::too_deep, at);
      return at;
    }
  }
  return write_value<Format.type, Format.checks_utf8>(out, at, 2, value, depth);
}

template <FieldFormat Format, class Entries>
char* write_map(Writer& out, char* at, std::uint32_t number, const Entries& entries, int depth) {
  if (depth <= 0) [[unlikely]]
    return write_too_deep(out, at, number);
  for (auto next = entries.end(); next != entries.begin();) {
    const auto& [key, value] = *--next;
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
  } else if constexpr (is_number(type)) {
    return to_wire<type>(stored) == 0 ? at
                                      : write_value<type, utf8>(out, at, number, stored, depth);
  } else {
    return stored.empty() ? at : write_value<type, utf8>(out, at, number, stored, depth);
  }
}

/// They are checked again, since they may have been edited or moved deeper since they were read.
[[gnu::noinline]] inline char* write_unknown(Writer& out, char* at, std::string_view fields,
                                             int depth) {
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
      at = write_unknown(out, at, source.unknown_fields.bytes(), depth);
    }
  }
  return write_fields(out, at, source, depth, std::make_index_sequence<fields_by_tag<M>.size()>{});
}

}  // namespace protolens::detail
