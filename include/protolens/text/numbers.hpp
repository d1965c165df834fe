#pragma once

#include <algorithm>
#include <charconv>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <system_error>

#include <protolens/reflect/names.hpp>

// Numbers as the text format spells them. A minus sign is a token of its own, so no word has one.

namespace protolens::detail {

inline constexpr std::size_t max_number_size = 32;

template <std::integral T>
char* print_number(char* at, T value) {
  return std::to_chars(at, at + max_number_size, value).ptr;
}

/// As protoc prints it: with the digits that `T` always keeps if those read back as the same value,
/// and otherwise with all that it can need.
template <std::floating_point T>
char* print_number(char* at, T value) {
  using Limits = std::numeric_limits<T>;
  char* const end = at + max_number_size;
  if (std::isnan(value)) return std::copy_n("nan", 3, at);
  char* const shortest = std::to_chars(at, end, value, std::chars_format::scientific).ptr;
  const auto digits = std::count_if(at, std::find(at, shortest, 'e'), is_digit);
  // protoc's trial read of a subnormal float fails with a range error.
  const bool few = digits <= Limits::digits10 &&
                   (sizeof(T) > sizeof(float) || std::fpclassify(value) != FP_SUBNORMAL);
  const int precision = few ? Limits::digits10 : Limits::max_digits10;
  return std::to_chars(at, end, value, std::chars_format::general, precision).ptr;
}

/// Reads a decimal, octal or hexadecimal integer.
inline std::errc parse_magnitude(std::string_view word, std::uint64_t& magnitude) {
  const bool prefixed = word.size() > 1 && word[0] == '0';
  const bool hexadecimal = prefixed && to_lower(word[1]) == 'x';
  const char* const first = word.data() + (hexadecimal ? 2 : 0);
  const char* const end = word.data() + word.size();
  const auto read = prefixed ? std::from_chars(first, end, magnitude, hexadecimal ? 16 : 8)
                             : std::from_chars(first, end, magnitude);
  return read.ptr == end ? read.ec : std::errc::invalid_argument;
}

constexpr bool equals_in_any_case(std::string_view word, std::string_view lower) {
  return std::ranges::equal(word, lower, {}, to_lower);
}

/// Of a decimal that no double can hold, whether it is too large rather than too small.
inline bool overflows(std::string_view word) {
  const std::string_view mantissa = word.substr(0, word.find_first_of("eE"));
  std::int64_t exponent = 0;
  for (const char c : word.substr(mantissa.size())) {
    if (is_digit(c)) exponent = std::min((exponent * 10) + (c - '0'), std::int64_t{1} << 40);
  }
  if (word.find('-') != std::string_view::npos) exponent = -exponent;
  const auto point = static_cast<std::int64_t>(std::min(mantissa.find('.'), mantissa.size()));
  return exponent + point > static_cast<std::int64_t>(mantissa.find_first_not_of("0."));
}

/// Reads a decimal with any `f` after it, `inf`, `infinity` or `nan`. One that is too large is
/// infinite, as the specification says.
inline std::optional<double> parse_real(std::string_view word) {
  using Limits = std::numeric_limits<double>;
  if (word.empty()) return std::nullopt;
  if (!is_digit(word[0]) && word[0] != '.') {
    if (equals_in_any_case(word, "inf") || equals_in_any_case(word, "infinity")) {
      return Limits::infinity();
    }
    return equals_in_any_case(word, "nan") ? std::optional(Limits::quiet_NaN()) : std::nullopt;
  }
  if (word.size() > 1 && word[0] == '0' && is_digit(word[1])) return std::nullopt;  // It is octal.
  if (to_lower(word.back()) == 'f') word.remove_suffix(1);

  double value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (end != word.data() + word.size()) return std::nullopt;
  if (error == std::errc::result_out_of_range) return overflows(word) ? Limits::infinity() : 0;
  return value;
}

}  // namespace protolens::detail
