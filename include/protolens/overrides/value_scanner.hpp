#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include <protolens/overrides/refusal.hpp>
#include <protolens/reflect/literal.hpp>
#include <protolens/reflect/path.hpp>
#include <protolens/text/appender.hpp>
#include <protolens/text/escapes.hpp>

namespace protolens::detail::runtime {

/// Cuts the text of a value into words, strings and punctuation. It skips the blanks between them.
class ValueScanner {
 public:
  explicit ValueScanner(std::string_view text) : rest_(trim(text)) {}

  std::string_view rest() const { return rest_; }
  bool at_end() const { return rest_.empty(); }
  bool at_quote() const { return !at_end() && is_quote(rest_[0]); }

  bool skip(char wanted) { return rest_.starts_with(wanted) && !take(1).empty(); }

  Refusal expected(std::string_view what) const {
    return refuse(Cause::syntax,
                  {"expected ", what, at_end() ? " at the end" : " at " + excerpt(rest_)});
  }

  /// The bare word that comes next. It may be empty, and ends at any of `further_ends` too.
  std::string_view next_word(std::string_view further_ends = {}) const {
    const auto ends_word = [&](char c) {
      return std::string_view(" \t\r\n,[]{}\"'").find(c) != std::string_view::npos ||
             further_ends.find(c) != std::string_view::npos;
    };
    return {rest_.begin(), std::ranges::find_if(rest_, ends_word)};
  }

  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_ = trim(rest_.substr(taken.size()));
    return taken;
  }

  /// A quoted string, or a word that is not empty.
  Refused take_text(std::string& text, std::string_view further_ends = {}) {
    if (!at_quote()) {
      text = take(next_word(further_ends).size());
      return text.empty() ? Refused(expected("a value")) : Refused();
    }
    Appender bytes;
    std::size_t next = 1;
    while (next < rest_.size() && rest_[next] != rest_[0]) {
      const char c = rest_[next++];
      if (c != '\\') {
        bytes.put(c);
        continue;
      }
      const std::size_t size = unescape(rest_.substr(next), bytes);
      if (size == 0) {
        return refuse(Cause::syntax,
                      {"a string has an invalid escape before ", excerpt(rest_.substr(next))});
      }
      next += size;
    }
    if (next == rest_.size()) return refuse(Cause::syntax, {"a string has no closing quote"});
    text = std::move(bytes).take();
    take(next + 1);
    return {};
  }

  /// What is between the braces of a message in text format, which come next.
  Refused take_braced(std::string_view& inside) {
    if (!rest_.starts_with('{')) return expected("{");
    std::size_t open = 0;
    char quote = 0;
    for (std::size_t index = 0; index < rest_.size(); ++index) {
      const char c = rest_[index];
      if (quote != 0) {
        if (c == '\\') ++index;
        if (c == quote) quote = 0;
      } else if (is_quote(c)) {
        quote = c;
      } else if (c == '#') {
        index = std::min(rest_.find('\n', index), rest_.size());
      } else if (c == '{') {
        ++open;
      } else if (c == '}' && --open == 0) {
        inside = take(index + 1).substr(1, index - 1);
        return {};
      }
    }
    return refuse(Cause::syntax, {"the { of ", excerpt(rest_), " is not closed"});
  }

 private:
  std::string_view rest_;
};

}  // namespace protolens::detail::runtime
