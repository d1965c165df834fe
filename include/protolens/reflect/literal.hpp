#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <type_traits>

#include <protolens/reflect/enums.hpp>
#include <protolens/reflect/names.hpp>

// The keys and values in a path's brackets. std::from_chars is not constexpr in C++20.

namespace protolens::detail {

constexpr bool is_quote(char c) { return c == '"' || c == '\''; }

/// The value of a hexadecimal digit, or 16.
constexpr unsigned hex_digit(char c) {
  const std::size_t found = std::string_view("0123456789abcdef").find(to_lower(c));
  return found == std::string_view::npos ? 16 : static_cast<unsigned>(found);
}

/// Calls `put` with each byte of the quoted text that `text` starts with. Gives its size as
/// written, or 0 if it is malformed. The escapes are \\, \", \', \n, \r, \t and \xHH.
template <class Put>
constexpr std::size_t unquote(std::string_view text, Put put) {
  constexpr std::string_view escapes = "\\\"'nrt";
  constexpr std::string_view meanings = "\\\"'\n\r\t";
  for (std::size_t index = 1; index < text.size(); ++index) {
    const std::string_view rest = text.substr(index);
    if (rest[0] == text[0]) return index + 1;
    if (rest[0] != '\\') {
      put(rest[0]);
    } else if (rest.size() > 1 && escapes.find(rest[1]) != std::string_view::npos) {
      put(meanings[escapes.find(text[++index])]);
    } else if (rest.size() > 3 && rest[1] == 'x' &&
               (hex_digit(rest[2]) | hex_digit(rest[3])) < 16) {
      put(static_cast<char>(hex_digit(rest[2]) << 4 | hex_digit(rest[3])));
      index += 3;
    } else {
      break;
    }
  }
  return 0;
}

constexpr std::size_t quoted_size(std::string_view text) {
  return unquote(text, [](char /*c*/) {});
}

constexpr bool is_literal(std::string_view text) {
  if (text.empty()) return false;
  if (is_quote(text[0])) return quoted_size(text) == text.size();
  return text.find_first_of("[]=\"'\\") == std::string_view::npos;
}

/// Calls `put` with each byte of the text that a literal stands for.
template <class Put>
constexpr void spell_literal(std::string_view literal, Put put) {
  if (is_quote(literal[0])) {
    unquote(literal, put);
  } else {
    for (const char c : literal) put(c);
  }
}

template <std::integral T>
constexpr std::optional<T> parse_integer(std::string_view text) {
  const bool negative = std::is_signed_v<T> && text.starts_with('-');
  if (negative) text.remove_prefix(1);
  const std::uint64_t limit = std::uint64_t{std::numeric_limits<T>::max()} + (negative ? 1 : 0);
  std::uint64_t magnitude = 0;
  for (const char c : text) {
    const unsigned digit = hex_digit(c);
    if (digit > 9 || magnitude > (limit - digit) / 10) return std::nullopt;
    magnitude = (magnitude * 10) + digit;
  }
  if (text.empty()) return std::nullopt;
  return static_cast<T>(negative ? 0 - magnitude : magnitude);
}

/// A plain decimal of up to 15 digits: both sides of the division are then exact, so the result
/// is the one that the compiler gives the same literal.
constexpr std::optional<double> parse_decimal(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative) text.remove_prefix(1);
  const std::size_t point = text.find('.');
  const std::size_t digits = text.size() - (point == std::string_view::npos ? 0 : 1);
  if (digits == 0 || digits > 15) return std::nullopt;
  double whole = 0;
  double scale = 1;
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (index == point) continue;
    if (!is_digit(text[index])) return std::nullopt;
    whole = (whole * 10) + hex_digit(text[index]);
    if (index > point) scale *= 10;
  }
  return (negative ? -whole : whole) / scale;
}

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

/// The bool, number or enum that `text` spells, if it spells one.
template <Scalar T>
constexpr std::optional<T> parse_scalar(std::string_view text) {
  const auto as_t = [](auto parsed) {
    return parsed ? std::optional<T>(static_cast<T>(*parsed)) : std::nullopt;
  };
  if constexpr (std::same_as<T, bool>) {
    if (text != "true" && text != "false") return std::nullopt;
    return text == "true";
  } else if constexpr (std::is_enum_v<T>) {
    for (const Enumerator<T>& known : known_enumerators<T>()) {
      if (known.name == text && !text.empty()) return known.value;
    }
    return as_t(parse_integer<std::underlying_type_t<T>>(text));
  } else if constexpr (std::floating_point<T>) {
    return as_t(parse_decimal(text));
  } else {
    return parse_integer<T>(text);
  }
}

}  // namespace protolens::detail
