#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

// Each function writes just before `at`, which must have room, and gives its first byte.

namespace protolens::detail {

template <class Word>
char* put_fixed(char* at, Word word) {
  std::memcpy(at - sizeof word, &word, sizeof word);
  return at - sizeof word;
}

/// It may overwrite up to `max_varint_size` bytes before `at`.
[[gnu::always_inline]] inline char* put_long_varint(char* at, std::uint64_t value) {
  // Spreads the low 56 bits over eight bytes, seven to each.
  std::uint64_t word = (value & 0xFFFFFFFU) | (value << 4 & 0x0FFFFFFF00000000U);
  word = (word & 0x00003FFF00003FFFU) | (word << 2 & 0x3FFF00003FFF0000U);
  word += word & 0x3F803F803F803F80U;

  if (value >> 56 != 0) {
    if (value >> 63 != 0) *--at = 1;
    *--at = static_cast<char>(value >> 56);
    return put_fixed(at, word | 0x8080808080808080U);
  }
  const int unused_bytes = std::countl_zero(word | 1) / 8;
  put_fixed(at, word << (8 * unused_bytes) | 0x0080808080808080U);
  return at - (8 - unused_bytes);
}

[[gnu::always_inline]] inline char* put_varint(char* at, std::uint64_t value) {
  if (value < 0x80) [[likely]]
    return put_fixed(at, static_cast<std::uint8_t>(value));
  if (value >= 0x4000) return put_long_varint(at, value);
  return put_fixed(at, static_cast<std::uint16_t>((value + (value & 0x3F80)) | 0x80));
}

inline constexpr std::uint64_t four_byte_varint_end = 1 << 28;

/// Numbers below that. Their count is a constant, so that -O2 gives vector instructions.
using ShortNumbers = std::array<std::int32_t, 16>;

inline char* put_one_byte_varints(char* at, const ShortNumbers& numbers) {
  char* next = at - numbers.size();
  for (const std::int32_t number : numbers) *next++ = static_cast<char>(number);
  return at - numbers.size();
}

/// With no branch on a number's size, which would be hard to predict. It may overwrite three more
/// bytes than it takes.
[[gnu::noinline]] inline char* put_short_varints(char* at, const ShortNumbers& numbers) {
  ShortNumbers words;
  ShortNumbers sizes;
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    std::int32_t word = numbers[index];
    // Each addition moves all the higher bits up by one, which leaves seven to a byte.
    word += word & ~0x7F;
    word += word & ~0x7FFF;
    word += word & ~0x7FFFFF;
    // The last byte goes to the top. A mask is -1 for true: GCC makes worse code of `?:`.
    const std::int32_t lacks_two = -std::int32_t{word < 1 << 16};
    word ^= (word ^ word << 16) & lacks_two;
    const std::int32_t lacks_one = -std::int32_t{word < 1 << 24};
    word ^= (word ^ word << 8) & lacks_one;
    words[index] = word | 0x00808080;
    sizes[index] = 4 + lacks_two + lacks_two + lacks_one;
  }
#pragma GCC unroll 16
  for (std::size_t left = numbers.size(); left != 0; --left) {
    put_fixed(at, words[left - 1]);
    at -= sizes[left - 1];
  }
  return at;
}

}  // namespace protolens::detail
