#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include <protolens/reflect/literal.hpp>
#include <protolens/support/utf8.hpp>
#include <protolens/text/appender.hpp>

// The escapes in the text format's strings.

namespace protolens::detail {

/// Tests on eight bytes at once. Each sets the top bit of the first byte that it holds of, and
/// perhaps of later ones.
inline constexpr std::uint64_t each_byte = 0x0101010101010101U;
inline constexpr std::uint64_t top_bits = 0x80 * each_byte;

constexpr std::uint64_t bytes_below(std::uint64_t word, unsigned char limit) {
  return (word - (limit * each_byte)) & ~word & top_bits;
}

constexpr std::uint64_t bytes_equal(std::uint64_t word, char wanted) {
  return bytes_below(word ^ (static_cast<unsigned char>(wanted) * each_byte), 1);
}

struct Spelling {
  std::array<char, 4> text;
  std::uint32_t size;
};

/// protoc's spelling of each byte.
inline constexpr auto spellings = [] {
  std::array<Spelling, 256> table{};
  const auto digit = [](unsigned bits) { return static_cast<char>('0' + (bits & 7)); };
  for (unsigned byte = 0; byte < 256; ++byte) {
    table[byte] = byte >= 0x20 && byte < 0x7F
                      ? Spelling{{static_cast<char>(byte)}, 1}
                      : Spelling{{'\\', digit(byte >> 6), digit(byte >> 3), digit(byte)}, 4};
  }
  for (const char* pair : {"\nn", "\rr", "\tt", "\"\"", "''", "\\\\"}) {
    table[static_cast<unsigned char>(pair[0])] = {{'\\', pair[1]}, 2};
  }
  return table;
}();

constexpr bool needs_escapes(std::uint64_t word) {
  return (bytes_below(word, 0x20) | ((word | (word + each_byte)) & top_bits) |
          bytes_equal(word, '"') | bytes_equal(word, '\'') | bytes_equal(word, '\\')) != 0;
}

/// Requires room for four characters a byte.
inline char* put_escaped(char* at, std::string_view bytes) {
  const auto spell = [&](std::string_view run) {
    for (const char byte : run) {
      const Spelling spelling = spellings[static_cast<unsigned char>(byte)];
      std::memcpy(at, spelling.text.data(), spelling.text.size());
      at += spelling.size;
    }
  };
  for (; bytes.size() >= 8; bytes.remove_prefix(8)) {
    if (needs_escapes(load<std::uint64_t>(&bytes.front()))) {
      spell({&bytes.front(), 8});
    } else {
      at = std::copy_n(&bytes.front(), 8, at);
    }
  }
  spell(bytes);
  return at;
}

/// Any bytes as a quoted string of printable ASCII.
inline void print_string(Appender& out, std::string_view bytes) {
  constexpr std::size_t slice = 2048;
  out.put('"');
  for (std::size_t done = 0; done < bytes.size(); done += slice) {
    const std::string_view part = bytes.substr(done, slice);
    out.advance_to(put_escaped(out.room(4 * part.size()), part));
  }
  out.put('"');
}

inline void put_utf8(Appender& out, std::uint32_t code_point) {
  if (code_point < 0x80) return out.put(static_cast<char>(code_point));
  const int trailing = 1 + (code_point >= 0x800 ? 1 : 0) + (code_point >= 0x10000 ? 1 : 0);
  out.put(static_cast<char>(0xFF80U >> trailing | code_point >> (6 * trailing)));
  for (int left = trailing; left-- > 0;) {
    out.put(static_cast<char>(0x80 | (code_point >> (6 * left) & 0x3F)));
  }
}

struct Digits {
  std::uint32_t value = 0;
  std::size_t count = 0;
};

/// Up to `most` digits from the start of `text`.
constexpr Digits leading_digits(std::string_view text, unsigned base, std::size_t most) {
  Digits found;
  for (; found.count < std::min(most, text.size()); ++found.count) {
    const char c = text[found.count];
    const unsigned digit = is_digit(c) ? static_cast<unsigned>(c - '0') : hex_digit(c);
    if (digit >= base) break;
    found.value = (found.value * base) + digit;
  }
  return found;
}

/// Puts what the escape means whose backslash came just before `text`. Gives how much of `text` it
/// took, or 0 if it is invalid.
inline std::size_t unescape(std::string_view text, Appender& out) {
  constexpr std::string_view letters = "abfnrtv?\\'\"";
  constexpr std::string_view meanings = "\a\b\f\n\r\t\v?\\'\"";
  if (text.empty()) return 0;
  if (is_digit(text[0])) {
    const Digits octal = leading_digits(text, 8, 3);
    out.put(static_cast<char>(octal.value));
    return octal.value <= 0xFF ? octal.count : 0;
  }
  if (to_lower(text[0]) == 'x') {
    const Digits hex = leading_digits(text.substr(1), 16, 2);
    out.put(static_cast<char>(hex.value));
    return hex.count > 0 ? 1 + hex.count : 0;
  }
  if (to_lower(text[0]) == 'u') {
    const std::size_t size = text[0] == 'u' ? 4 : 8;
    const auto [code_point, count] = leading_digits(text.substr(1), 16, size);
    const bool is_surrogate = code_point >= 0xD800 && code_point <= 0xDFFF;
    if (count != size || is_surrogate || code_point > 0x10FFFF) return 0;
    put_utf8(out, code_point);
    return 1 + size;
  }
  const std::size_t found = letters.find(text[0]);
  if (found == std::string_view::npos) return 0;
  out.put(meanings[found]);
  return 1;
}

}  // namespace protolens::detail
