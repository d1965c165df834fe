#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// The encoding guide's rules in their plainest form, for inputs too long to spell in hex.

namespace test {

inline std::string varint(std::uint64_t value) {
  std::string bytes;
  for (; value >= 128; value /= 128) bytes += static_cast<char>(128 + (value % 128));
  return bytes + static_cast<char>(value);
}

inline std::string varint_field(std::uint64_t number, std::uint64_t value) {
  return varint(number * 8) + varint(value);
}

inline std::string delimited_field(std::uint64_t number, std::string_view payload) {
  return varint((number * 8) + 2).append(varint(payload.size())).append(payload);
}

}  // namespace test
