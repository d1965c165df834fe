#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

namespace protolens {

/// What an override does at its path.
enum class Action : std::uint8_t {
  assign,  ///< `path=value`
  extend,  ///< `path+=value`
  insert,  ///< `path[3]^=value`, before that element
  erase,   ///< `path-`
};

namespace detail::runtime {

constexpr std::string_view operator_of(Action action) {
  if (action == Action::assign) return "=";
  if (action == Action::extend) return "+=";
  return action == Action::insert ? "^=" : "-";
}

}  // namespace detail::runtime

/// One difference between two values. The values are text, as overrides spell them.
struct Change {
  Action action = Action::assign;
  std::string path{};
  std::optional<std::string> old_value{};  ///< None where there was nothing.
  std::optional<std::string> new_value{};  ///< None for `Action::erase`.

  bool operator==(const Change&) const = default;
};

/// The override that makes the change, on one line.
///
///     to_string(change)  // gpu_options.allow_growth=true
inline std::string to_string(const Change& change) {
  std::string text = change.path;
  return text.append(detail::runtime::operator_of(change.action))
      .append(change.new_value.value_or(""));
}

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const Change& change) {
  return out << to_string(change);
}

}  // namespace protolens
