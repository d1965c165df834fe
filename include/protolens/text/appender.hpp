#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>

namespace protolens::detail {

/// A string that is written through a bare pointer, with one check for many characters:
///
///     out.advance_to(print_number(out.room(max_number_size), value));
class Appender {
 public:
  explicit Appender(std::size_t expected_size = 0) {
    text_.reserve(expected_size);
    next_ = end_ = text_.data();
  }
  Appender(const Appender&) = delete;
  Appender& operator=(const Appender&) = delete;

  std::size_t size() const { return static_cast<std::size_t>(next_ - text_.data()); }
  char* at(std::size_t offset) { return text_.data() + offset; }
  std::string_view since(std::size_t offset) const {
    return {text_.data() + offset, size() - offset};
  }

  /// Where the next `count` characters can go.
  [[gnu::always_inline]] char* room(std::size_t count) {
    if (std::cmp_less(end_ - next_, count)) [[unlikely]]
      extend(count);
    return next_;
  }

  void advance_to(char* next) { next_ = next; }
  void cut_to(std::size_t size) { next_ = at(size); }

  void put(char c) {
    *room(1) = c;
    ++next_;
  }

  void put(std::string_view text) {
    next_ = std::copy_n(text.begin(), text.size(), room(text.size()));
  }

  std::string take() && {
    text_.resize(size());
    return std::move(text_);
  }

 private:
  // In small steps, so that the zeros which a string is filled with stay in the cache, and memory
  // that is only reserved is never touched.
  [[gnu::noinline]] void extend(std::size_t count) {
    const std::size_t used = size();
    text_.resize(used + count + std::min<std::size_t>(used + 64, 8192));
    next_ = at(used);
    end_ = at(text_.size());
  }

  std::string text_;
  char* next_;
  char* end_;
};

}  // namespace protolens::detail
