#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

#include <protolens/framing/format.hpp>
#include <protolens/framing/reader.hpp>
#include <protolens/framing/varint_runs.hpp>
#include <protolens/message/field_info.hpp>

// Reading a packed run of numbers.

namespace protolens::detail {

/// A fixed-size number at any address. A new vector takes a run of these at the speed of memcpy,
/// and without the zeros that `resize` would write first.
template <class T>
struct Unaligned {
  std::array<char, sizeof(T)> bytes;

  operator T() const { return std::bit_cast<T>(bytes); }
};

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
    const auto take = [&](auto batch) {
      for (const std::uint64_t bits : batch) *next++ = from_wire<Type, T>(bits);
    };
    ShortVarints words;
    AnyVarints values;
    while (!in.at_end()) {
      const std::uint64_t ends = varint_ends(in);
      are_short(ends) ? take(read_short_varints(in, ends, words))
                      : take(read_varints(in, ends, values));
    }
  } else {
    const std::size_t count = bytes.size() / sizeof(T);
    const std::size_t whole = count * sizeof(T);
    if (whole != bytes.size()) return in.fail(Cause::truncated, bytes.data() + whole);
    if (kept == 0 && count > numbers.capacity()) {
      const auto* const first = reinterpret_cast<const Unaligned<T>*>(bytes.data());
      numbers = std::vector<T>(first, first + count);
    } else {
      numbers.resize(kept + count);
      if (count != 0) std::memcpy(&numbers[kept], bytes.data(), bytes.size());
    }
  }
}

}  // namespace protolens::detail
