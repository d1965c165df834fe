#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace protolens::detail {

template <class Word>
Word load(const char* from) {
  Word word;
  std::memcpy(&word, from, sizeof word);
  return word;
}

#ifdef __GNUC__
using TwoWords [[gnu::vector_size(16)]] = std::uint64_t;
#else
struct TwoWords : std::array<std::uint64_t, 2> {
  TwoWords operator|(TwoWords other) const {
    return {(*this)[0] | other[0], (*this)[1] | other[1]};
  }
};
#endif

/// Whether `text` is ASCII. With `Copies` it also goes to `to`, which for a short text is quicker
/// than a call of memcpy. The last word overlaps the one before, so that no byte loop is left.
template <bool Copies>
[[gnu::always_inline]] inline bool scan_ascii(std::string_view text, char* to) {
  const std::size_t size = text.size();
  const auto take = [&]<class Word>(Word word, std::size_t offset) {
    std::memcpy(&word, text.data() + offset, sizeof word);
    if constexpr (Copies) std::memcpy(to + offset, &word, sizeof word);
    return word;
  };
  std::uint64_t seen = 0;
  if (size >= 16) {
    TwoWords both = take(TwoWords{}, size - 16) | take(TwoWords{}, size > 32 ? size - 32 : 0);
    for (std::size_t offset = 0; offset + 32 < size; offset += 32) {
      both = both | take(TwoWords{}, offset) | take(TwoWords{}, offset + 16);
    }
    seen = both[0] | both[1];
  } else if (size >= 8) {
    seen = take(std::uint64_t{}, 0) | take(std::uint64_t{}, size - 8);
  } else if (size >= 4) {
    seen = take(std::uint32_t{}, 0) | take(std::uint32_t{}, size - 4);
  } else if (size > 0) {
    constexpr std::uint8_t byte = 0;
    seen = std::uint64_t{take(byte, 0)} | take(byte, size / 2) | take(byte, size - 1);
  }
  return (seen & 0x8080808080808080U) == 0;
}

inline bool is_ascii(std::string_view text) { return scan_ascii<false>(text, nullptr); }

/// The size of the well-formed sequence that `text` starts with, or 0. See table 3-7 of the
/// Unicode standard: no overlong forms, no surrogates and nothing past U+10FFFF.
constexpr std::size_t utf8_sequence_size(std::string_view text) {
  const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(text[index]); };
  const unsigned lead = byte(0);
  if (lead < 0x80) return 1;
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const std::size_t size = 2U + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  if (text.size() < size) return 0;
  for (std::size_t index = 1; index < size; ++index) {
    if ((byte(index) & 0xC0) != 0x80) return 0;
  }
  const bool overlong = (lead == 0xE0 && byte(1) < 0xA0) || (lead == 0xF0 && byte(1) < 0x90);
  const bool no_scalar = (lead == 0xED && byte(1) > 0x9F) || (lead == 0xF4 && byte(1) > 0x8F);
  return overlong || no_scalar ? 0 : size;
}

/// How many bytes at the start of `text` are valid UTF-8.
[[gnu::noinline]] inline std::size_t valid_utf8_prefix(std::string_view text) {
  std::string_view rest = text;
  while (!rest.empty()) {
    const std::size_t size =
        rest.size() >= 8 && is_ascii(rest.substr(0, 8)) ? 8 : utf8_sequence_size(rest);
    if (size == 0) break;
    rest.remove_prefix(size);
  }
  return text.size() - rest.size();
}

inline bool is_utf8(std::string_view text) {
  return is_ascii(text) || valid_utf8_prefix(text) == text.size();
}

}  // namespace protolens::detail
