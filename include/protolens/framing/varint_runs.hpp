#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include <protolens/framing/reader.hpp>
#include <protolens/support/utf8.hpp>

// Reading the varints of a packed run, many at a time.

namespace protolens::detail {

inline std::size_t count_varints(std::string_view bytes) {
  std::size_t count = 0;
  for (; bytes.size() >= 8; bytes.remove_prefix(8)) {
    count += (last_bytes_at(&bytes.front()) >> 7) * 0x0101010101010101U >> 56;
  }
  for (const char byte : bytes) count += static_cast<unsigned char>(byte) < 0x80 ? 1 : 0;
  return count;
}

inline constexpr std::size_t varint_window = 64;

/// A bit for each of the next `varint_window` bytes that ends a varint, so that none waits for the
/// size of the one before it. It is 0 unless a whole word follows those bytes.
inline std::uint64_t varint_ends(const Reader& in) {
  if (in.rest().size() < varint_window + 8) return 0;
  std::uint64_t ends = 0;
#pragma GCC unroll 8
  for (std::size_t offset = 0; offset < varint_window; offset += 8) {
    ends |= last_bytes_at(in.position() + offset) * 0x0002040810204081U >> 56 << offset;
  }
  return ends;
}

/// Whether none of those varints takes more than four bytes.
constexpr bool are_short(std::uint64_t ends) {
  const std::uint64_t two_go_on = ~ends & ~ends >> 1;
  return (two_go_on & two_go_on >> 2) == 0;
}

/// A loop of a constant count gets vector instructions at -O2.
inline constexpr std::size_t varint_lanes = 8;
using ShortVarints = std::array<std::uint32_t, varint_window + varint_lanes>;

/// Reads the varints that have these `ends`. Requires `are_short(ends)`.
[[gnu::noinline]] inline std::span<const std::uint32_t> read_short_varints(Reader& in,
                                                                           std::uint64_t ends,
                                                                           ShortVarints& words) {
  const char* const window = in.position();
  in.resume(window + std::bit_width(ends));
  std::size_t count = 0;
  for (int start = 0; ends != 0; ends &= ends - 1) {
    words[count++] = load<std::uint32_t>(window + start);
    start = std::countr_zero(ends) + 1;
  }
  std::fill_n(&words[count], varint_lanes, 0U);
  for (std::size_t first = 0; first < count; first += varint_lanes) {
    for (std::uint32_t& word :
         std::span<std::uint32_t, varint_lanes>(&words[first], varint_lanes)) {
      // Drops what follows the first last byte, then closes the gaps that the top bits leave.
      const std::uint32_t last_bytes = ~word & 0x80808080U;
      word &= (last_bytes ^ (last_bytes - 1)) & 0x7F7F7F7FU;
      word -= (word & 0xFF00FF00U) >> 1;
      word = (word & 0x3FFFU) | (word >> 16 << 14);
    }
  }
  return {words.data(), count};
}

using AnyVarints = std::array<std::uint64_t, varint_window>;

/// Reads at least one varint of any size, and gives none after a fault. Requires `!in.at_end()`.
[[gnu::noinline]] inline std::span<const std::uint64_t> read_varints(Reader& in, std::uint64_t ends,
                                                                     AnyVarints& values) {
  const char* const window = in.position();
  std::size_t count = 0;
  std::size_t start = 0;
  for (; ends != 0; ends &= ends - 1) {
    const auto stop = static_cast<std::size_t>(std::countr_zero(ends)) + 1;
    if (stop - start > 8) break;
    values[count++] = varint_in(load<std::uint64_t>(window + start), stop - start);
    start = stop;
  }
  in.resume(window + start);
  if (count != 0 && ends == 0) return {values.data(), count};
  while (count < values.size() && !in.at_end()) values[count++] = in.varint();
  return {values.data(), in.fault() ? 0 : count};
}

}  // namespace protolens::detail
