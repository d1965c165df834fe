#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <protolens/message/hash.hpp>

namespace protolens::detail {

/// Seeded scalars that favour the values where code goes wrong.
///
/// A seed gives the same values everywhere. So nothing here uses the standard's distributions,
/// and no expression draws twice, since the order of its draws would be the compiler's choice.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(scramble(seed)) {}

  std::uint64_t bits() { return scramble(state_ += 0x9E3779B97F4A7C15U); }
  std::size_t below(std::size_t bound) { return static_cast<std::size_t>(bits() % bound); }
  bool one_in(std::size_t odds) { return below(odds) == 0; }

  template <class Choices>
  auto one_of(const Choices& choices) {
    return choices[below(choices.size())];
  }

  template <class T>
  void shuffle(std::span<T> values) {
    for (std::size_t left = values.size(); left > 1; --left) {
      std::swap(values[left - 1], values[below(left)]);
    }
  }

  /// An extreme, or a number of any length and either sign.
  template <std::integral T>
  T integer() {
    using Range = std::numeric_limits<T>;
    if (one_in(3)) return one_of(std::array<T, 5>{0, 1, T(-1), Range::min(), Range::max()});
    const std::size_t shift = 63 - below(8 * sizeof(T));
    return static_cast<T>(static_cast<std::int64_t>(bits()) >> shift);
  }

  /// Its only NaN is the one that text format can spell.
  template <std::floating_point T>
  T real(bool allows_nan) {
    using Range = std::numeric_limits<T>;
    using Bits = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;
    const T nan = allows_nan ? Range::quiet_NaN() : 1;
    if (one_in(3)) {
      return one_of(std::array<T, 9>{0, -T{0}, nan, Range::infinity(), -Range::infinity(),
                                     Range::max(), Range::lowest(), Range::min(),
                                     Range::denorm_min()});
    }
    if (one_in(2)) return (static_cast<T>(below(2001)) - 1000) / 8;
    const auto any = static_cast<Bits>(bits());
    const bool is_nan = Bits(any << 1) > Bits(std::bit_cast<Bits>(Range::infinity()) << 1);
    return is_nan ? nan : std::bit_cast<T>(any);
  }

  /// Mostly short, and often empty or the same as another, so that keys meet.
  std::string text(bool must_be_utf8) {
    using namespace std::string_view_literals;
    // Letters, what a path or text format gives a meaning to, and UTF-8 of each length.
    static constexpr std::array pieces{"a"sv,
                                       "b"sv,
                                       "Z"sv,
                                       "0"sv,
                                       "_"sv,
                                       " "sv,
                                       "."sv,
                                       ","sv,
                                       "="sv,
                                       "*"sv,
                                       "["sv,
                                       "]"sv,
                                       "{"sv,
                                       "#"sv,
                                       "\""sv,
                                       "'"sv,
                                       "\\"sv,
                                       "\n"sv,
                                       "\r"sv,
                                       "\0"sv,
                                       "\x7F"sv,
                                       "\xC3\xA9"sv,
                                       "\xE8\xAA\x9E"sv,
                                       "\xF4\x8F\xBF\xBF"sv};
    if (one_in(4)) return std::string(one_of(std::array{""sv, "a"sv, "b"sv}));
    std::string result;
    const std::size_t longest = one_in(16) ? 200 : 6;
    for (std::size_t left = 1 + below(longest); left > 0; --left) {
      if (must_be_utf8 || one_in(2)) {
        result += one_of(pieces);
      } else {
        result += static_cast<char>(bits());
      }
    }
    return result;
  }

 private:
  std::uint64_t state_;
};

}  // namespace protolens::detail
