#pragma once

#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <type_traits>
#include <vector>

#include <protolens/message/field_info.hpp>
#include <protolens/reflect/names.hpp>
#include <protolens/reflect/suggestion.hpp>
#include <protolens/support/error.hpp>
#include <protolens/support/quote.hpp>
#include <protolens/text/numbers.hpp>
#include <protolens/text/scanner.hpp>

// Reading one number, bool or enum from text. After a fault the value means nothing.

namespace protolens::detail {

/// Fails on a name that none of `known` has, and suggests the nearest.
template <class Named>
[[gnu::cold]] void reject_name(Scanner& in, Cause cause, std::string_view owner,
                               std::string_view written, std::span<const Named> known) {
  std::vector<std::string_view> names;
  for (const Named& entry : known) names.push_back(entry.name);
  std::string reason(owner.empty() ? "the enum" : owner);
  reason.append(cause == Cause::unknown_field ? " has no field " : " has no value ");
  reason.append(quote(written, Scanner::longest_quoted));
  in.fail(cause, start_of(written), reason.append(suggestion(written, names)));
}

[[gnu::cold, gnu::noinline]] inline void reject_range(Scanner& in, const char* at,
                                                      std::int64_t least, std::uint64_t most) {
  in.fail(Cause::out_of_range, at,
          "the number is not between " + std::to_string(least) + " and " + std::to_string(most));
}

template <std::integral T>
T scan_number(Scanner& in) {
  using Limits = std::numeric_limits<T>;
  const char* const start = in.position();
  const bool negative = in.accept('-');
  const std::string_view word = in.word();
  std::uint64_t magnitude = 0;
  const std::errc error = parse_magnitude(word, magnitude);
  const std::uint64_t most = std::uint64_t{Limits::max()} + (negative ? 1 : 0);
  if (error == std::errc::invalid_argument) {
    in.reject(Cause::wrong_value, "an integer", start_of(word));
  } else if (error != std::errc{} || magnitude > most || (negative && std::is_unsigned_v<T>)) {
    reject_range(in, start, Limits::min(), Limits::max());
  }
  return static_cast<T>(negative ? 0 - magnitude : magnitude);
}

/// A float is rounded from the double, as libprotobuf does it.
template <std::floating_point T>
T scan_number(Scanner& in) {
  const bool negative = in.accept('-');
  const std::string_view word = in.word();
  const std::optional<double> value = parse_real(word);
  if (!value) in.reject(Cause::wrong_value, "a decimal number", start_of(word));
  const auto magnitude = static_cast<T>(value.value_or(0));
  return negative ? -magnitude : magnitude;
}

template <>
inline bool scan_number<bool>(Scanner& in) {
  const std::string_view word = in.word();
  if (word == "true" || word == "True" || word == "t") return true;
  if (word == "false" || word == "False" || word == "f") return false;
  std::uint64_t number = 0;
  if (parse_magnitude(word, number) != std::errc{} || number > 1) {
    in.reject(Cause::wrong_value, "true or false", start_of(word));
  }
  return number != 0;
}

inline std::int32_t scan_enum(Scanner& in, EnumInfo type) {
  if (in.peek() == '-' || is_digit(in.peek())) return scan_number<std::int32_t>(in);
  const std::string_view word = in.word();
  for (const auto& [name, value] : type.values) {
    if (name == word) return value;
  }
  if (word.empty()) in.reject(Cause::wrong_value, "an enum's name or number", start_of(word));
  reject_name(in, Cause::unknown_enumerator, type.name, word, type.values);
  return 0;
}

}  // namespace protolens::detail
