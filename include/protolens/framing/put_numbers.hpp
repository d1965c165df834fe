#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

// Each function writes just before `at`, which must have room, and gives its first byte.

namespace protolens::detail {

template <class Word>
char* put_fixed(char* at, Word word) {
  std::memcpy(at - sizeof word, &word, sizeof word);
  return at - sizeof word;
}

inline constexpr std::uint64_t four_byte_varint_end = 1 << 28;

/// Without a branch. Requires `value < four_byte_varint_end`, and overwrites four bytes.
[[gnu::always_inline]] inline char* put_short_varint(char* at, std::uint32_t value) {
  const int unused_bytes = int{value < 1 << 7} + int{value < 1 << 14} + int{value < 1 << 21};
  // Each addition moves all the higher bits up by one, which leaves seven to a byte.
  value += value & ~0x7FU;
  value += value & ~0x7FFFU;
  value += value & ~0x7FFFFFU;
  put_fixed(at, value << (8 * unused_bytes) | 0x00808080U);
  return at - 4 + unused_bytes;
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

/// One loop serves them all, chosen by `any_bits`, which has each bit that any value has. A branch
/// on each one's size would be hard to predict.
[[gnu::noinline]] inline char* put_varints(char* at, std::span<const std::uint64_t> last_first,
                                           std::uint64_t any_bits) {
  if (any_bits < 0x80) {
    for (const std::uint64_t value : last_first) *--at = static_cast<char>(value);
  } else if (any_bits < four_byte_varint_end) {
    for (const std::uint64_t value : last_first) {
      at = put_short_varint(at, static_cast<std::uint32_t>(value));
    }
  } else {
    for (const std::uint64_t value : last_first) at = put_long_varint(at, value);
  }
  return at;
}

}  // namespace protolens::detail
