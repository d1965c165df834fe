#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include <protolens/overrides/change.hpp>
#include <protolens/reflect/names.hpp>

namespace protolens {
namespace detail::runtime {

/// A single quote inside single quotes: it closes them, and opens them again.
inline constexpr std::string_view quoted_quote = R"('\'')";

/// What a word in single quotes from `to_shell_word` stands for, if `word` is one.
inline std::optional<std::string> from_shell_word(std::string_view word) {
  if (!word.starts_with('\'')) return std::nullopt;
  std::string text;
  for (word.remove_prefix(1); !word.empty() && word != "'";) {
    const bool is_quote = word.starts_with(quoted_quote);
    if (!is_quote && word[0] == '\'') return std::nullopt;
    text += word[0];
    word.remove_prefix(is_quote ? quoted_quote.size() : 1);
  }
  return word.empty() ? std::nullopt : std::optional(text);
}

}  // namespace detail::runtime

/// The change's override as one word for a POSIX shell or `xargs`, in quotes if it needs them.
/// The functions that apply overrides read it too.
///
///     to_shell_word(change)  // 'device_count[GPU]=1'
inline std::string to_shell_word(const Change& change) {
  std::string text = to_string(change);
  const auto is_inert = [](char c) {
    return (c > 0 && detail::is_name_character(c)) ||
           std::string_view("+-./=").find(c) != std::string_view::npos;
  };
  if (std::ranges::all_of(text, is_inert)) return text;
  std::string word = "'";
  for (const char& c : text)
    word += c == '\'' ? detail::runtime::quoted_quote : std::string_view(&c, 1);
  return word.append("'");
}

}  // namespace protolens
