#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include <protolens/reflect/run.hpp>

// The two spellings of a member's name, and guesses at a misspelt one.

namespace protolens::detail {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr char to_upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }

constexpr bool is_name_character(char c) {
  return is_digit(c) || is_upper(c) || is_lower(c) || c == '_' ||
         static_cast<unsigned char>(c) >= 0x80;
}

/// Calls `put` with each character of the lowerCamel form: `gpuOptions` for `gpu_options`.
template <class Put>
constexpr void spell_camel(std::string_view name, Put put) {
  bool starts_word = false;
  for (std::size_t index = 0; index < name.size(); ++index) {
    const bool separates = name[index] == '_' && index > 0;
    if (!separates) put(starts_word ? to_upper(name[index]) : name[index]);
    starts_word = separates;
  }
}

/// The reverse: `gpu_options` for `gpuOptions`.
template <class Put>
constexpr void spell_snake(std::string_view name, Put put) {
  for (const char c : name) {
    if (is_upper(c)) put('_');
    put(to_lower(c));
  }
}

constexpr bool is_camel_of(std::string_view written, std::string_view name) {
  if (name.size() < written.size() || !name.starts_with(written.substr(0, 1))) return false;
  std::size_t size = 0;
  bool same = true;
  spell_camel(name, [&](char c) {
    same = same && size < written.size() && written[size] == c;
    ++size;
  });
  return same && size == written.size();
}

struct NameMatch {
  std::size_t index = 0;
  std::size_t matches = 0;
};

/// Finds `written` among `names`. A name's own spelling wins over another's lowerCamel form.
constexpr NameMatch find_name(std::string_view written, std::span<const std::string_view> names) {
  const Run<const std::string_view> all{names.data(), names.size()};
  const auto find = [&](auto is_match) {
    NameMatch found;
    for (std::size_t index = 0; index < all.size; ++index) {
      if (is_match(written, all.items[index])) found = {index, found.matches + 1};
    }
    return found;
  };
  const NameMatch own = find(same_text);
  return own.matches > 0 ? own : find(is_camel_of);
}

/// Levenshtein distance, with no regard to case or underscores.
constexpr std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  const auto weight = [](char c) -> std::size_t { return c == '_' ? 0 : 1; };
  for (std::size_t j = 0; j < b.size(); ++j) row[j + 1] = row[j] + weight(b[j]);
  for (const char c : a) {
    std::size_t diagonal = row[0];
    row[0] += weight(c);
    for (std::size_t j = 0; j < b.size(); ++j) {
      const std::size_t swap = diagonal + (to_lower(c) == to_lower(b[j]) ? 0 : 1);
      diagonal = row[j + 1];
      row[j + 1] = std::min({swap, row[j + 1] + weight(c), row[j] + weight(b[j])});
    }
  }
  return row.back();
}

/// The likeliest meaning of `written`. Empty if there are no names.
constexpr std::string_view nearest_name(std::string_view written,
                                        std::span<const std::string_view> names) {
  std::string_view nearest;
  std::size_t least = std::string_view::npos;
  for (const std::string_view name : names) {
    // A name that was only cut short is near, however much is missing.
    const std::size_t distance = std::min(
        edit_distance(written, name), edit_distance(written, name.substr(0, written.size())) + 2);
    if (distance < least) nearest = name;
    least = std::min(least, distance);
  }
  return nearest;
}

}  // namespace protolens::detail
