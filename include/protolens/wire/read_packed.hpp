#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

#include <protolens/framing/format.hpp>
#include <protolens/framing/reader.hpp>
#include <protolens/message/field_info.hpp>
#include <protolens/support/utf8.hpp>

// Reading a packed run of numbers.

namespace protolens::detail {

/// Makes room for `size` elements, at least doubling, as a field may come in many short runs.
template <class T>
void grow_capacity(std::vector<T>& elements, std::size_t size) {
  if (size > elements.capacity()) elements.reserve(std::max(size, 2 * elements.size()));
}

inline std::size_t count_varints(std::string_view bytes) {
  std::size_t count = 0;
  for (; bytes.size() >= 8; bytes.remove_prefix(8)) {
    count += (last_bytes_at(&bytes.front()) >> 7) * 0x0101010101010101U >> 56;
  }
  for (const char byte : bytes) count += static_cast<unsigned char>(byte) < 0x80 ? 1 : 0;
  return count;
}

using VarintBatch = std::array<std::uint64_t, 64>;

/// Reads some of the varints in a run, and gives those that are whole. Requires `!in.at_end()`.
[[gnu::noinline]] inline std::span<const std::uint64_t> read_varints(Reader& in,
                                                                     VarintBatch& values) {
  std::size_t count = 0;
  if (in.rest().size() >= values.size() + 8) {
    // With all their ends found first, no varint waits for the size of the one before it.
    const char* const bytes = in.position();
    std::uint64_t ends = 0;
#pragma GCC unroll 8
    for (std::size_t offset = 0; offset < values.size(); offset += 8) {
      ends |= last_bytes_at(bytes + offset) * 0x0002040810204081U >> 56 << offset;
    }
    std::size_t start = 0;
    for (; ends != 0; ends &= ends - 1) {
      const auto stop = static_cast<std::size_t>(std::countr_zero(ends)) + 1;
      if (stop - start > 8) break;
      values[count++] = varint_in(load<std::uint64_t>(bytes + start), stop - start);
      start = stop;
    }
    in.resume(bytes + start);
    if (count != 0 && ends == 0) return {values.data(), count};
  }
  while (count < values.size() && !in.at_end()) values[count++] = in.varint();
  return {values.data(), in.fault() ? 0 : count};
}

/// Puts the run in place of all but the first `kept` of `numbers`.
template <FieldType Type, class T>
[[gnu::noinline]] void read_packed(std::string_view bytes, Fault& fault, std::vector<T>& numbers,
                                   std::size_t kept) {
  Reader in(bytes, fault, 0);
  if constexpr (wire_type_of(Type) == WireType::varint) {
    const std::size_t count = count_varints(bytes);
    numbers.resize(kept + count);
    auto next = numbers.begin() + static_cast<std::ptrdiff_t>(kept);
    if (count == bytes.size()) {
      for (const char byte : bytes) *next++ = from_wire<Type, T>(static_cast<unsigned char>(byte));
      return;
    }
    for (VarintBatch batch; !in.at_end();) {
      for (const std::uint64_t bits : read_varints(in, batch)) *next++ = from_wire<Type, T>(bits);
    }
  } else {
    const std::size_t size = kept + (bytes.size() / sizeof(T));
    const std::size_t whole = (size - kept) * sizeof(T);
    if (whole != bytes.size()) return in.fail(Cause::truncated, bytes.data() + whole);
    grow_capacity(numbers, size);
    if (numbers.size() > size) numbers.resize(size);
    // A vector zeroes what it grows by. In small steps, the zeros never leave the nearest cache.
    while (kept < size) {
      if (kept == numbers.size()) numbers.resize(std::min(size, kept + (1024 / sizeof(T))));
      const std::size_t step = (numbers.size() - kept) * sizeof(T);
      std::memcpy(&numbers[kept], &bytes.front(), step);
      bytes.remove_prefix(step);
      kept = numbers.size();
    }
  }
}

}  // namespace protolens::detail
