#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <protolens/reflect/literal.hpp>
#include <protolens/reflect/names.hpp>
#include <protolens/support/error.hpp>
#include <protolens/support/quote.hpp>
#include <protolens/support/utf8.hpp>
#include <protolens/text/appender.hpp>
#include <protolens/text/escapes.hpp>

namespace protolens::detail {

/// The first thing found wrong with a text.
struct TextFault {
  Cause cause;
  const char* at;
  std::string particulars;
};

/// Where a token is in its text, even an empty one.
constexpr const char* start_of(std::string_view token) { return token.data(); }

constexpr bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

inline constexpr auto word_characters = [] {
  std::array<bool, 256> table{};
  for (std::size_t code = 0; code < 0x80; ++code) {
    table[code] = is_name_character(static_cast<char>(code)) || code == '.';
  }
  return table;
}();

/// The tokens of the text format. Like a `Reader`, it notes its first fault and moves to the end,
/// where every loop stops by itself.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : next_(text.data()), end_(text.data() + text.size()) {}

  const std::optional<TextFault>& fault() const { return fault_; }

  /// Where the next token starts.
  [[gnu::always_inline]] const char* position() {
    peek();
    return next_;
  }

  bool at_end() { return position() == end_; }

  /// The first character of the next token, or 0 at the end.
  [[gnu::always_inline]] char peek() {
    if (next_ != end_ && *next_ > '#') return *next_;
    return peek_past_blanks();
  }

  [[gnu::always_inline]] bool accept(char symbol) {
    if (peek() != symbol) return false;
    ++next_;
    return true;
  }

  void expect(char symbol) {
    if (!accept(symbol)) reject(Cause::syntax, std::string{'"', symbol, '"'}, next_);
  }

  /// A name or a number, valid or not. It is empty if something else comes next.
  [[gnu::always_inline]] std::string_view word() {
    const char* const start = position();
    next_ = end_of_word(start);
    return {start, next_};
  }

  /// Puts the bytes of one or more quoted strings in a row.
  void strings(Appender& out) {
    if (!is_quote(peek())) return reject(Cause::wrong_value, "a string in quotes", next_);
    while (is_quote(peek())) string(out);
  }

  [[gnu::cold, gnu::noinline]] void fail(Cause cause, const char* at,
                                         std::string particulars = {}) {
    if (!fault_) fault_ = {cause, at, std::move(particulars)};
    next_ = end_;
  }

  /// Fails, since the token at `at` is not what was `expected`.
  [[gnu::cold, gnu::noinline]] void reject(Cause cause, std::string_view expected, const char* at) {
    const std::string_view rest(at, end_);
    std::string found = "the end of the text";
    if (!rest.empty()) {
      const auto word_size = static_cast<std::size_t>(end_of_word(at) - at);
      const std::size_t size = std::max({word_size, utf8_sequence_size(rest), std::size_t{1}});
      found = is_quote(*at) ? "a string" : quote(rest.substr(0, size), longest_quoted);
    }
    fail(cause, at, std::string("expected ").append(expected).append(", not ").append(found));
  }

  /// How much of a token an error repeats.
  static constexpr std::size_t longest_quoted = 80;

 private:
  [[gnu::always_inline]] const char* end_of_word(const char* start) const {
    for (const char* at = start;; ++at) {
      while (at != end_ && word_characters[static_cast<unsigned char>(*at)]) ++at;
      const bool has_sign = at != end_ && (*at == '-' || *at == '+');
      if (!has_sign || at == start || to_lower(at[-1]) != 'e' || *start > '9') [[likely]]
        return at;
    }
  }

  char peek_past_blanks() {
    const char* at = next_;
    while (at != end_) {
      if (*at == '#') {
        at = end_of_comment(at);
      } else if (!is_blank(*at)) {
        return *(next_ = at);
      } else if (*at++ == '\n') {
        // Indentation, which is most of a deep message's text.
        for (int spaces = 8; spaces == 8 && end_ - at >= 8; at += spaces) {
          spaces = std::countr_zero(load<std::uint64_t>(at) ^ (' ' * each_byte)) / 8;
        }
      }
    }
    next_ = end_;
    return 0;
  }

  [[gnu::noinline]] const char* end_of_comment(const char* start) {
    std::string_view comment(start, std::find(start, end_, '\n'));
    while (is_blank(comment.back())) comment.remove_suffix(1);
    // If lines ended like that, the comment would silently hide all that follows it.
    const std::size_t odd = comment.find_first_of(std::string_view("\r\0", 2));
    if (odd == std::string_view::npos) return start + comment.size();
    fail(Cause::syntax, start + odd,
         comment[odd] == '\r' ? "a comment ends in CR alone: end lines with LF or CRLF"
                              : "a comment holds a zero byte");
    return end_;
  }

  void string(Appender& out) {
    const char* const opening = next_;
    const char closing = *opening;
    const char* at = opening + 1;
    while (true) {
      at = copy_plain(at, closing, out);
      if (at == end_ || *at == '\n') {
        return fail(Cause::syntax, opening, "a string has no closing quote on its line");
      }
      if (*at == closing) break;
      if (*at == 0) return fail(Cause::syntax, at, "a string holds a zero byte: write it as \\0");
      if (*at != '\\') out.put(*at++);
      while (at != end_ && *at == '\\') {
        const std::size_t size = unescape({at + 1, end_}, out);
        if (size == 0) return fail(Cause::syntax, at, "a string has an invalid escape");
        at += 1 + size;
      }
    }
    next_ = at + 1;
  }

  /// Copies characters that stand for themselves. It may stop before the last of them.
  [[gnu::always_inline]] const char* copy_plain(const char* at, char closing, Appender& out) const {
    for (int plain = 8; plain == 8 && end_ - at >= 8; at += plain) {
      const auto word = load<std::uint64_t>(at);
      const std::uint64_t stops =
          bytes_equal(word, closing) | bytes_equal(word, '\\') | bytes_below(word, '\n' + 1);
      plain = std::countr_zero(stops) / 8;
      char* const to = out.room(8);
      std::memcpy(to, &word, 8);
      out.advance_to(to + plain);
    }
    return at;
  }

  const char* next_;
  const char* end_;
  std::optional<TextFault> fault_;
};

}  // namespace protolens::detail
