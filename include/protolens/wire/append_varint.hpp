#pragma once

#include <array>
#include <cstdint>
#include <string>

#include <protolens/wire/format.hpp>
#include <protolens/wire/writer.hpp>

namespace protolens::detail {

/// For bytes that are written first to last, unlike a message's.
inline void append_varint(std::string& bytes, std::uint64_t value) {
  std::array<char, max_varint_size> buffer{};
  char* const end = buffer.data() + buffer.size();
  bytes.append(put_varint(end, value), end);
}

}  // namespace protolens::detail
