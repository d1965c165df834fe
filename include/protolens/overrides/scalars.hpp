#pragma once

#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <type_traits>

#include <protolens/optics/numbers.hpp>
#include <protolens/overrides/refusal.hpp>
#include <protolens/reflect/names.hpp>
#include <protolens/text/numbers.hpp>

// Bools and numbers in overrides. They are the text format's, but come in every width, are never
// octal, never round to infinity, and keep the bits of a NaN.

namespace protolens::detail::runtime {

template <class T>
concept Real = std::same_as<T, float> || std::same_as<T, double>;

template <class T>
concept Number = Real<T> || (std::integral<T> && !std::same_as<T, bool> && sizeof(T) <= 8);

template <Real T>
using BitsOf = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;

template <Number T>
constexpr std::string_view number_name() {
  constexpr std::array<std::string_view, 4> names{"uint8", "uint16", "uint32", "uint64"};
  if (Real<T>) return sizeof(T) == 4 ? "float" : "double";
  return names[static_cast<std::size_t>(std::countr_zero(sizeof(T)))].substr(std::is_signed_v<T>);
}

inline Refused parse_plain(std::string_view text, bool& value) {
  value = equals_in_any_case(text, "true") || text == "1";
  if (value || equals_in_any_case(text, "false") || text == "0") return {};
  return refuse(Cause::wrong_value, {"expected true or false, not ", excerpt(text)});
}

template <Number T>
Refusal does_not_fit(std::string_view text) {
  using Range = std::numeric_limits<T>;
  const std::string range =
      Real<T> ? "" : join({", ", number_text(+Range::min()), " to ", number_text(+Range::max())});
  return refuse(Cause::out_of_range, {excerpt(text), " does not fit in ", number_name<T>(), range});
}

/// Removes any sign, and tells whether it was a minus.
inline bool take_sign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

template <Number T>
  requires std::integral<T>
Refused parse_plain(std::string_view text, T& value) {
  std::string_view word = text;
  const bool negative = take_sign(word);
  if (word.size() > 1 && word[0] == '0' && is_digit(word[1])) {
    return refuse(Cause::wrong_value,
                  {excerpt(text), " could be octal: leave out the leading zero"});
  }
  std::uint64_t size = 0;
  const std::errc error = parse_magnitude(word, size);
  if (error == std::errc::invalid_argument) {
    return refuse(Cause::wrong_value, {"expected an integer, not ", excerpt(text)});
  }
  const auto largest = static_cast<std::uint64_t>(std::numeric_limits<T>::max());
  const std::uint64_t most_negative = std::is_signed_v<T> ? largest + 1 : 0;
  if (error != std::errc{} || size > (negative ? most_negative : largest)) {
    return does_not_fit<T>(text);
  }
  value = static_cast<T>(negative ? 0 - size : size);
  return {};
}

template <Real T>
Refused parse_plain(std::string_view text, T& value) {
  if (text.starts_with("nan(") && text.ends_with(')')) {
    BitsOf<T> bits = 0;
    const Refused refused = parse_plain(text.substr(4, text.size() - 5), bits);
    value = std::bit_cast<T>(bits);
    if (!refused && std::isnan(value)) return {};
  }
  std::string_view word = text;
  const bool negative = take_sign(word);
  const std::optional<double> size = parse_real(word);
  if (!size) return refuse(Cause::wrong_value, {"expected a number, not ", excerpt(text)});
  if (!in_range<T>(*size) || (std::isinf(*size) && to_lower(word[0]) != 'i')) {
    return does_not_fit<T>(text);
  }
  value = static_cast<T>(negative ? -*size : *size);
  return {};
}

inline std::string print_plain(bool value) { return value ? "true" : "false"; }

template <Number T>
std::string print_plain(T value) {
  std::array<char, max_number_size> text{};
  if constexpr (Real<T>) {
    const auto bits = std::bit_cast<BitsOf<T>>(value);
    if (std::isnan(value) &&
        bits != std::bit_cast<BitsOf<T>>(std::numeric_limits<T>::quiet_NaN())) {
      const char* const end = std::to_chars(text.data(), text.data() + text.size(), bits, 16).ptr;
      return join({"nan(0x", {text.data(), end}, ")"});
    }
  }
  return {text.data(), print_number(text.data(), +value)};
}

}  // namespace protolens::detail::runtime
