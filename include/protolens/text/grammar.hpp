#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>

#include <protolens/reflect/literal.hpp>
#include <protolens/reflect/names.hpp>
#include <protolens/support/error.hpp>
#include <protolens/text/appender.hpp>
#include <protolens/text/numbers.hpp>
#include <protolens/text/scanner.hpp>
#include <protolens/text/type_url.hpp>

// The grammar around values, and passing over a field whose type is not known.

namespace protolens::detail {

/// Reads `{` or `<`, calls `read_field` for each field, and reads the bracket that closes it.
template <class ReadField>
[[gnu::always_inline]] inline void scan_body(Scanner& in, int depth_left, ReadField read_field) {
  const char* const start = in.position();
  const char closing = in.accept('<') ? '>' : '}';
  if (closing == '}') in.expect('{');
  if (depth_left <= 0) in.fail(Cause::too_deep, start);
  while (!in.accept(closing)) {
    if (in.at_end()) return in.fail(Cause::syntax, start, "this bracket is never closed");
    read_field();
  }
}

/// Calls `read_value` for each value of a list whose `[` has been read.
template <class ReadValue>
[[gnu::always_inline]] inline void scan_list(Scanner& in, ReadValue read_value) {
  if (in.accept(']')) return;
  do {
    read_value();
  } while (in.accept(','));
  if (!in.accept(']')) in.reject(Cause::syntax, R"("," or "]")", in.position());
}

[[gnu::always_inline]] inline void scan_separator(Scanner& in) {
  if (!in.accept(';')) in.accept(',');
}

/// The name of an extension or the URL of an Any, whose `[` has been read.
inline std::string scan_bracketed(Scanner& in) {
  std::string name;
  for (char c = in.peek(); is_url_character(c); c = in.peek()) {
    in.accept(c);
    name += c;
  }
  in.expect(']');
  return name;
}

constexpr bool is_identifier(std::string_view word) {
  return !word.empty() && !is_digit(word[0]) && word.find('.') == std::string_view::npos;
}

/// Whether it is identifiers with dots between them.
constexpr bool is_full_name(std::string_view name) {
  char before = '.';
  for (const char c : name) {
    if (c == '.' || is_digit(c) ? before == '.' : !is_name_character(c)) return false;
    before = c;
  }
  return before != '.';
}

inline void skip_field_name(Scanner& in) {
  const char* const start = in.position();
  bool valid = false;
  if (in.accept('[')) {
    const std::string name = scan_bracketed(in);
    valid = is_full_name(name) || is_type_url(name);
  } else {
    valid = is_identifier(in.word());
  }
  if (!valid) in.reject(Cause::syntax, "a field's name", start);
}

inline void skip_scalar(Scanner& in) {
  if (is_quote(in.peek())) {
    Appender ignored;
    return in.strings(ignored);
  }
  const bool negative = in.accept('-');
  const std::string_view word = in.word();
  std::uint64_t magnitude = 0;
  const bool is_integer = parse_magnitude(word, magnitude) != std::errc::invalid_argument;
  if (!is_integer && !parse_real(word) && (negative || !is_identifier(word))) {
    in.reject(Cause::syntax, "a value", start_of(word));
  }
}

/// Passes over what follows a field's name.
inline void skip_field_value(Scanner& in, int depth_left) {
  const bool has_colon = in.accept(':');
  const auto skip_one = [&] {
    if (has_colon && in.peek() != '{' && in.peek() != '<') return skip_scalar(in);
    scan_body(in, depth_left, [&] {
      skip_field_name(in);
      skip_field_value(in, depth_left - 1);
      scan_separator(in);
    });
  };
  if (in.accept('[')) return scan_list(in, skip_one);
  skip_one();
}

}  // namespace protolens::detail
