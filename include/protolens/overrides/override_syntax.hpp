#pragma once

#include <cstddef>
#include <string_view>

#include <protolens/overrides/change.hpp>
#include <protolens/overrides/refusal.hpp>
#include <protolens/reflect/path.hpp>

//     override = path ("=" | "+=" | "^=") value | path "-"

namespace protolens::detail::runtime {

struct Override {
  Action action = Action::assign;
  std::string_view path{};
  std::string_view value{};
};

/// Sets `parsed.path` even where it refuses the rest.
inline Refused parse_override(std::string_view text, Override& parsed) {
  std::size_t end = 0;
  while (end < text.size()) {
    const PathStep step = parse_step(text, end);
    if (step.form == PathStep::Form::malformed) break;
    end = step.end;
  }
  parsed.path = text.substr(0, end);
  const std::string_view rest = trim(text.substr(end));
  for (const Action action : {Action::assign, Action::extend, Action::insert, Action::erase}) {
    if (!rest.starts_with(operator_of(action))) continue;
    parsed.action = action;
    parsed.value = trim(rest.substr(operator_of(action).size()));
    if (end > 0 && (action != Action::erase || parsed.value.empty())) return {};
  }
  return refuse(Cause::syntax, {"expected PATH=VALUE, PATH+=VALUE or PATH-, not ", excerpt(text)});
}

/// A line of a file without its comment, which starts at a `#` after a blank and outside quotes.
inline std::string_view without_comment(std::string_view line) {
  line = trim(line);
  // Within the single quotes of a shell's word, a backslash is no escape.
  const bool is_shell_word = line.starts_with('\'');
  char quote = 0;
  for (std::size_t index = 0; index < line.size(); ++index) {
    const char c = line[index];
    const char before = index == 0 ? ' ' : line[index - 1];
    if (c == '\\') {
      if (is_shell_word ? quote == 0 : quote != 0) ++index;
    } else if (quote != 0) {
      if (c == quote) quote = 0;
    } else if (is_quote(c) && !is_name_character(before)) {
      quote = c;
    } else if (c == '#' && (before == ' ' || before == '\t')) {
      return trim(line.substr(0, index));
    }
  }
  return line;
}

}  // namespace protolens::detail::runtime
