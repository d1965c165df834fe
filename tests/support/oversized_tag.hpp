#pragma once

#include <algorithm>
#include <string_view>

#include <protolens/support/error.hpp>

namespace test {

/// The one difference from libprotobuf's decoder, on purpose. Of a five-byte tag, it drops the bits
/// past the 32nd and so reads another field. We refuse a field number that large.
inline bool is_oversized_tag(const protolens::Error& error, std::string_view bytes) {
  if (error.cause() != protolens::Cause::invalid_tag) return false;
  const std::string_view tag = bytes.substr(error.offset(), 5);
  const auto continues = [](char byte) { return (byte & 0x80) != 0; };
  return tag.size() == 5 && std::ranges::all_of(tag.substr(0, 4), continues) && tag[4] >= 0x10;
}

}  // namespace test
