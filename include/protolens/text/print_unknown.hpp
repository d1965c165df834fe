#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include <protolens/framing/format.hpp>
#include <protolens/framing/reader.hpp>
#include <protolens/support/error.hpp>
#include <protolens/text/lines.hpp>
#include <protolens/text/numbers.hpp>

// Unknown fields, by number. With no type to go by, protoc shows bytes as a message if they could
// be one. That guess takes a tag or a length from the low 32 bits of any varint, so ours does too.

namespace protolens::detail {

/// How many levels of messages protoc guesses at.
inline constexpr int guessed_levels = 10;

void print_unknown(Lines& out, Reader& in, Tag tag, int levels);

/// Prints fields up to the tag `last`, which is `no_tag` for the end of the bytes.
inline void print_unknown_until(Lines& out, Reader& in, Tag last, int levels) {
  while (!in.at_end()) {
    const auto tag = static_cast<Tag>(in.varint());
    if (tag == last && last != no_tag) return;
    print_unknown(out, in, tag, levels);
  }
  if (last != no_tag) in.fail(Cause::unmatched_group, in.position() - 1);
}

inline void print_guess(Lines& out, std::string_view name, std::string_view bytes, int levels) {
  if (!bytes.empty() && levels > 0) {
    const std::size_t size_before = out.size();
    Fault fault;
    Reader in(bytes, fault, levels);
    out.body(name, [&] { print_unknown_until(out, in, no_tag, levels - 1); });
    if (!fault) return;
    out.cut_to(size_before);
  }
  out.string(name, bytes);
}

template <class Word>
char* print_hexadecimal(char* at, Word word) {
  *at++ = '0';
  *at++ = 'x';
  for (std::size_t digit = 2 * sizeof word; digit-- > 0;) {
    *at++ = "0123456789abcdef"[word >> (4 * digit) & 15];
  }
  return at;
}

/// The field whose tag has just been read.
inline void print_unknown(Lines& out, Reader& in, Tag tag, int levels) {
  const char* const tag_byte = in.position() - 1;
  if (number_of(tag) == 0) return in.fail(Cause::invalid_tag, tag_byte);
  const std::string name = std::to_string(number_of(tag));
  switch (wire_type_of(tag)) {
    case WireType::varint:
      return out.number(name, [&](char* at) { return print_number(at, in.varint()); });
    case WireType::fixed32:
      return out.number(name,
                        [&](char* at) { return print_hexadecimal(at, in.fixed<std::uint32_t>()); });
    case WireType::fixed64:
      return out.number(name,
                        [&](char* at) { return print_hexadecimal(at, in.fixed<std::uint64_t>()); });
    case WireType::delimited: {
      const auto size = static_cast<std::uint32_t>(in.varint());
      if (size > in.rest().size()) return in.fail(Cause::length_past_end, tag_byte);
      print_guess(out, name, in.rest().substr(0, size), levels);
      return in.resume(in.position() + size);
    }
    case WireType::group_start: {
      if (in.depth_left() <= 0) return in.fail(Cause::too_deep, tag_byte);
      Reader group(in.rest(), in.fault(), in.depth_left() - 1);
      const Tag last = make_tag(number_of(tag), WireType::group_end);
      out.body(name, [&] { print_unknown_until(out, group, last, levels - 1); });
      return in.resume(group.position());
    }
    default:
      return in.fail(Cause::invalid_tag, tag_byte);
  }
}

}  // namespace protolens::detail
