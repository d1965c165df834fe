#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include <protolens/framing/format.hpp>
#include <protolens/framing/varint_bytes.hpp>
#include <protolens/message/limits.hpp>
#include <protolens/support/raise.hpp>

namespace protolens::detail::on_bytes {

/// Makes a changed copy of some bytes in one pass. The changes must come in order, and what lies
/// between two of them is copied in one piece.
class Splicer {
 public:
  explicit Splicer(std::string_view input) : rest_(input) {}

  bool has_changed() const { return changes_ != 0; }

  /// `old` is a part of the input, which may be empty.
  void replace(std::string_view old, std::string_view fresh) {
    if (old.empty() && fresh.empty()) return;
    require_room(offset_of(old) + fresh.size());
    // The spare room saves most edits from moving their output, and costs nothing until touched.
    if (changes_++ == 0) output_.reserve(rest_.size() + (rest_.size() / 4) + fresh.size());
    output_.append(rest_.substr(0, offset_of(old) - output_.size()));
    output_.append(fresh);
    rest_ = {old.data() + old.size(), rest_.data() + rest_.size()};
  }

  /// What `close` needs to know of the bytes after a tag and a length.
  struct Frame {
    std::string_view payload;
    std::size_t offset;
    std::size_t changes;
  };

  /// Call it before any change in `payload`, and `close` after the last.
  Frame open(std::string_view payload) const { return {payload, offset_of(payload), changes_}; }

  void close(const Frame& frame) {
    if (changes_ != frame.changes) repair_length(frame);
  }

  std::string finish() && {
    require_room(output_.size() + rest_.size());
    return std::move(output_.append(rest_));
  }

 private:
  /// Where a part of the input that has yet to be copied will start.
  std::size_t offset_of(std::string_view part) const {
    return output_.size() + static_cast<std::size_t>(part.data() - rest_.data());
  }

  void repair_length(const Frame& frame) {
    // The old length reaches back to the tag's last byte, which has no top bit.
    std::size_t start = frame.offset - 1;
    while (static_cast<unsigned char>(output_[start - 1]) >= 0x80) --start;

    const std::size_t size = offset_of(frame.payload.substr(frame.payload.size())) - frame.offset;
    if (size < 0x80 && start + 1 == frame.offset) {
      output_[start] = static_cast<char>(size);
      return;
    }
    output_.replace(start, frame.offset - start, VarintBytes(size).view());
  }

  static void require_room(std::size_t size) {
    if (size > Limits::max_size) [[unlikely]]
      raise<std::length_error>("cannot encode the edited message: it takes 2 GiB or more");
  }

  std::string_view rest_;  // Of the input, which has yet to be copied.
  std::string output_;
  std::size_t changes_ = 0;
};

}  // namespace protolens::detail::on_bytes
