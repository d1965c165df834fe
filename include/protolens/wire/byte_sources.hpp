#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>

#include <protolens/wire/bytes.hpp>

// Where a `DelimitedReader` gets its bytes. `take` gives the next ones, fewer only at the end or
// after a failure, and they are valid until the next call.

namespace protolens::detail {

class MemorySource {
 public:
  MemorySource(Bytes bytes) : rest_(bytes.view()) {}

  std::string_view take(std::size_t asked) {
    const std::string_view taken = rest_.substr(0, asked);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  static bool failed() { return false; }

 private:
  std::string_view rest_;
};

/// A template, so that only a program with a stream needs `<istream>`.
template <class Traits>
class StreamSource {
 public:
  StreamSource(std::basic_istream<char, Traits>& stream) : stream_(&stream) {}

  std::string_view take(std::size_t asked) {
    constexpr std::size_t step = std::size_t{64} << 10;
    buffer_.clear();
    // The buffer grows with the bytes that come, not with the count that was promised. Looking
    // ahead keeps failbit off at a clean end, where it might throw.
    while (buffer_.size() < asked && stream_->good() && stream_->peek() != Traits::eof()) {
      const std::size_t filled = buffer_.size();
      const std::size_t wanted = asked - filled < step ? asked - filled : step;
      buffer_.resize(filled + wanted);
      stream_->read(&buffer_[filled], static_cast<std::ptrdiff_t>(wanted));
      buffer_.resize(filled + static_cast<std::size_t>(stream_->gcount()));
    }
    return buffer_;
  }

  /// Whether it stopped for another reason than its end, such as a file that never opened.
  bool failed() const { return stream_->bad() || (stream_->fail() && !stream_->eof()); }

 private:
  std::basic_istream<char, Traits>* stream_;
  std::string buffer_;
};

}  // namespace protolens::detail
