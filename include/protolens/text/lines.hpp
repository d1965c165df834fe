#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>

#include <protolens/support/utf8.hpp>
#include <protolens/text/appender.hpp>
#include <protolens/text/escapes.hpp>
#include <protolens/text/numbers.hpp>

namespace protolens::detail {

/// The layout of printed text: a field to a line, indented, or else all on one line.
class Lines {
 public:
  Lines(bool one_line, std::size_t expected_size)
      : out_(expected_size), indent_step_(one_line ? 0 : 2), line_end_(one_line ? ' ' : '\n') {}

  std::size_t size() const { return out_.size(); }
  void cut_to(std::size_t size) { out_.cut_to(size); }

  /// `print(at)` writes up to `max_number_size` characters, and gives their end.
  template <class Print>
  [[gnu::always_inline]] void number(std::string_view name, Print print) {
    end_line(print(begin_line(name, ": ", max_number_size)));
  }

  [[gnu::always_inline]] void word(std::string_view name, std::string_view value) {
    char* const at = begin_line(name, ": ", value.size());
    scan_ascii<true>(value, at);
    end_line(at + value.size());
  }

  void string(std::string_view name, std::string_view bytes) {
    out_.advance_to(begin_line(name, ": ", 0));
    print_string(out_, bytes);
    out_.put(line_end_);
  }

  template <class PrintFields>
  [[gnu::always_inline]] void body(std::string_view name, PrintFields print_fields) {
    end_line(begin_line(name, " {", 0));
    indent_ += indent_step_;
    print_fields();
    indent_ -= indent_step_;
    end_line(std::copy_n("}", 1, indent(2)));
  }

  std::string finish() && {
    if (line_end_ == ' ' && size() > 0) cut_to(size() - 1);
    return std::move(out_).take();
  }

 private:
  /// Writes the indentation, with room for `then` more characters.
  [[gnu::always_inline]] char* indent(std::size_t then) {
    constexpr std::size_t stride = 16;
    char* const at = out_.room(indent_ + stride + then);
    std::memset(at, ' ', stride);
    if (indent_ > stride) [[unlikely]]
      std::memset(at, ' ', indent_);
    return at + indent_;
  }

  [[gnu::always_inline]] char* begin_line(std::string_view name, const char (&joint)[3],
                                          std::size_t value_size) {
    char* const at = indent(name.size() + 2 + value_size + 1);
    scan_ascii<true>(name, at);
    std::memcpy(at + name.size(), joint, 2);
    return at + name.size() + 2;
  }

  [[gnu::always_inline]] void end_line(char* at) {
    *at = line_end_;
    out_.advance_to(at + 1);
  }

  Appender out_;
  std::size_t indent_ = 0;
  std::size_t indent_step_;
  char line_end_;
};

}  // namespace protolens::detail
