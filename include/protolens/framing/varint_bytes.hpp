#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include <protolens/framing/format.hpp>
#include <protolens/framing/put_numbers.hpp>

namespace protolens::detail {

/// One varint on its own, for bytes that are written first to last, unlike a message's.
class VarintBytes {
 public:
  explicit VarintBytes(std::uint64_t value) : view_(put_varint(end(), value), end()) {}
  VarintBytes(const VarintBytes&) = delete;
  VarintBytes& operator=(const VarintBytes&) = delete;

  std::string_view view() const { return view_; }

 private:
  char* end() { return buffer_.data() + buffer_.size(); }

  std::array<char, max_varint_size> buffer_{};
  std::string_view view_;
};

}  // namespace protolens::detail
