#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "wire/by_hand.hpp"

namespace test {

inline std::string repeat(std::string_view piece, std::size_t count) {
  std::string text;
  for (std::size_t done = 0; done < count; ++done) text += piece;
  return text;
}

/// The bytes of `levels` messages, each field 3 of the one before. Built from the end, in one pass.
inline std::string chain_bytes(int levels) {
  std::string reversed;
  for (int level = 0; level < levels; ++level) {
    const std::string header = '\x1a' + varint(reversed.size());
    reversed.append(header.rbegin(), header.rend());
  }
  return {reversed.rbegin(), reversed.rend()};
}

}  // namespace test
