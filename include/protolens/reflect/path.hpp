#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <protolens/reflect/literal.hpp>
#include <protolens/reflect/names.hpp>

// The path grammar, for compile time and run time alike:
//
//     path      = (name | subscript) ("." name | subscript)*
//     name      = ["maybe'" | "vec'"] identifier
//     subscript = "[" ("*" | literal | path "=" literal) "]"

namespace protolens::detail {

/// What a name's prefix asks for.
enum class Flavor : std::uint8_t { plain, maybe, vec };

constexpr std::string_view prefix_of(Flavor flavor) {
  if (flavor == Flavor::plain) return "";
  return flavor == Flavor::maybe ? "maybe'" : "vec'";
}

struct PathStep {
  enum class Form : std::uint8_t { malformed, name, every, key, selector };

  Form form = Form::malformed;
  Flavor flavor = Flavor::plain;
  std::string_view name{};     ///< Without its prefix. Of a selector, the path before the `=`.
  std::string_view literal{};  ///< As written, with any quotes.
  std::size_t end = 0;         ///< Where the next step starts.
};

constexpr std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

constexpr PathStep parse_name(std::string_view path, std::size_t start) {
  Flavor flavor = Flavor::plain;
  if (path.substr(start).starts_with(prefix_of(Flavor::maybe))) flavor = Flavor::maybe;
  if (path.substr(start).starts_with(prefix_of(Flavor::vec))) flavor = Flavor::vec;
  start += prefix_of(flavor).size();
  std::size_t end = start;
  while (end < path.size() && is_name_character(path[end])) ++end;
  if (end == start || is_digit(path[start])) return {};
  return {.form = PathStep::Form::name,
          .flavor = flavor,
          .name = path.substr(start, end - start),
          .end = end};
}

/// The first of the characters `wanted` that is in no quotes and no further brackets, or `npos`.
constexpr std::size_t find_outside(std::string_view text, std::string_view wanted) {
  int brackets = 0;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const char c = text[index];
    if (brackets == 0 && wanted.find(c) != std::string_view::npos) return index;
    brackets += (c == '[' ? 1 : 0) - (c == ']' ? 1 : 0);
    // The apostrophe in maybe'x opens no quotes.
    if (is_quote(c) && (index == 0 || !is_name_character(text[index - 1]))) {
      const std::size_t size = quoted_size(text.substr(index));
      if (size == 0) break;
      index += size - 1;
    }
  }
  return std::string_view::npos;
}

constexpr PathStep parse_subscript(std::string_view path, std::size_t bracket) {
  using enum PathStep::Form;
  const std::size_t size = find_outside(path.substr(bracket + 1), "]");
  if (size == std::string_view::npos) return {};
  const std::string_view inside = trim(path.substr(bracket + 1, size));
  PathStep step{.form = key, .literal = inside, .end = bracket + size + 2};
  if (inside == "*") return {.form = every, .end = step.end};
  if (const std::size_t equals = find_outside(inside, "="); equals != std::string_view::npos) {
    step.form = selector;
    step.name = trim(inside.substr(0, equals));
    step.literal = trim(inside.substr(equals + 1));
  }
  return is_literal(step.literal) ? step : PathStep{};
}

/// The step of `path` that begins at `start`.
constexpr PathStep parse_step(std::string_view path, std::size_t start) {
  if (path.substr(start).starts_with('[')) return parse_subscript(path, start);
  if (start == 0) return parse_name(path, 0);
  return path[start] == '.' ? parse_name(path, start + 1) : PathStep{};
}

}  // namespace protolens::detail
