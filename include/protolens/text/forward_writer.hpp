#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include <protolens/framing/format.hpp>
#include <protolens/text/appender.hpp>

// The binary format written first byte first, as text arrives. Only our decoder reads these bytes,
// so a long length keeps the padding of the room that was left for it.

namespace protolens::detail {

[[gnu::always_inline]] inline void append_varint(Appender& out, std::uint64_t value) {
  char* at = out.room(max_varint_size);
  for (; value >= 0x80; value >>= 7) *at++ = static_cast<char>(value | 0x80);
  *at = static_cast<char>(value);
  out.advance_to(at + 1);
}

template <FieldType Type, class T>
[[gnu::always_inline]] inline void append_number(Appender& out, T value) {
  if constexpr (wire_type_of(Type) == WireType::varint) {
    append_varint(out, to_wire<Type>(value));
  } else {
    std::memcpy(out.room(sizeof value), &value, sizeof value);
    out.cut_to(out.size() + sizeof value);
  }
}

/// Writes a field's tag and leaves room for its length. Gives where its content starts.
[[gnu::always_inline]] inline std::size_t open_delimited(Appender& out, std::uint32_t number) {
  append_varint(out, make_tag(number, WireType::delimited));
  out.advance_to(out.room(max_varint32_size) + max_varint32_size);
  return out.size();
}

[[gnu::always_inline]] inline void close_delimited(Appender& out, std::size_t start) {
  std::size_t size = out.size() - start;
  char* at = out.at(start - max_varint32_size);
  if (size < 0x80) {
    *at = static_cast<char>(size);
    std::memmove(at + 1, at + max_varint32_size, size);
    return out.advance_to(at + 1 + size);
  }
  for (; at + 1 != out.at(start); size >>= 7) *at++ = static_cast<char>(size | 0x80);
  *at = static_cast<char>(size);
}

}  // namespace protolens::detail
