#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <ratio>
#include <string>
#include <string_view>
#include <type_traits>

#include <protolens/overrides/scalars.hpp>
#include <protolens/reflect/fixed_string.hpp>

namespace protolens {

/// The customization point for value types. `parse` gets the text without its quotes, and what
/// `print` gives is quoted where it needs that.
///
///     template <>
///     struct protolens::ValueText<Color> {
///       static constexpr std::string_view name = "color";
///       static std::optional<Color> parse(std::string_view text);
///       static std::string print(const Color& color);
///     };
template <class T>
struct ValueText {};

namespace detail::runtime {

template <class T>
concept HasValueText = requires { ValueText<T>::name; };

struct TimeUnit {
  std::string_view suffix;
  std::int64_t nanoseconds = 0;
};

inline constexpr std::array<TimeUnit, 7> time_units{{{"ns", 1},
                                                     {"us", 1'000},
                                                     {"ms", 1'000'000},
                                                     {"s", 1'000'000'000},
                                                     {"min", 60'000'000'000},
                                                     {"h", 3'600'000'000'000},
                                                     {"d", 86'400'000'000'000}}};

template <class Period>
constexpr TimeUnit unit_of() {
  for (const TimeUnit unit : time_units) {
    using InNanoseconds = std::ratio_divide<Period, std::nano>;
    if (InNanoseconds::den == 1 && InNanoseconds::num == unit.nanoseconds) return unit;
  }
  return {};
}

// These two are told by what they can do, since <chrono> and <filesystem> are slow to compile.
template <class T>
concept Duration = Number<typename T::rep> && requires(T time) { T{time.count()}; } &&
                   (unit_of<typename T::period>().nanoseconds != 0);

template <class T>
concept FilePath = requires(const T& path, std::string text) { T(path.generic_string() + text); };

/// The count in the unit `to`. An integer has to stay whole and in range.
template <Number Count>
std::optional<Count> convert_count(std::string_view text, TimeUnit from, TimeUnit to) {
  std::conditional_t<Real<Count>, Count, std::int64_t> count{};
  if (parse_plain(text, count)) return std::nullopt;
  using Wide = decltype(count);
  if (from.nanoseconds >= to.nanoseconds) {
    const std::int64_t factor = from.nanoseconds / to.nanoseconds;
    const Wide limit = std::numeric_limits<Wide>::max() / static_cast<Wide>(factor);
    if (factor > 1 && (count > limit || count < -limit)) return std::nullopt;
    count *= static_cast<Wide>(factor);
  } else {
    const std::int64_t divisor = to.nanoseconds / from.nanoseconds;
    if constexpr (!Real<Count>) {
      if (count % divisor != 0) return std::nullopt;
    }
    count /= static_cast<Wide>(divisor);
  }
  return in_range<Count>(count) ? std::optional(static_cast<Count>(count)) : std::nullopt;
}

}  // namespace detail::runtime

/// A `std::chrono::duration`, with its unit: `250ms`, `2min`.
template <detail::runtime::Duration T>
struct ValueText<T> {
 private:
  static constexpr auto own = detail::runtime::unit_of<typename T::period>();
  static constexpr auto spelled_name = detail::spelled([](auto put) {
    for (const std::string_view piece : {std::string_view("duration such as 5"), own.suffix}) {
      for (const char c : piece) put(c);
    }
  });

 public:
  static constexpr std::string_view name = spelled_name.view();

  static std::optional<T> parse(std::string_view text) {
    for (const auto unit : detail::runtime::time_units) {
      if (!text.ends_with(unit.suffix)) continue;
      const std::string_view number = text.substr(0, text.size() - unit.suffix.size());
      const auto ticks = detail::runtime::convert_count<typename T::rep>(number, unit, own);
      if (ticks) return T{*ticks};
    }
    return std::nullopt;
  }

  static std::string print(const T& time) {
    return detail::runtime::print_plain(time.count()).append(own.suffix);
  }
};

/// A `std::filesystem::path`.
template <detail::runtime::FilePath T>
struct ValueText<T> {
  static constexpr std::string_view name = "path";
  static std::optional<T> parse(std::string_view text) { return T(text); }
  static std::string print(const T& path) { return path.string(); }
};

}  // namespace protolens
