#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <protolens/reflect/suggestion.hpp>
#include <protolens/support/error.hpp>
#include <protolens/support/quote.hpp>

namespace protolens::detail::runtime {

inline std::string join(std::initializer_list<std::string_view> pieces) {
  std::string text;
  for (const std::string_view piece : pieces) text += piece;
  return text;
}

/// One path after another.
inline std::string join_paths(std::string_view outer, std::string_view inner) {
  return join({outer, outer.empty() || inner.empty() || inner[0] == '[' ? "" : ".", inner});
}

/// An error on its way up, before its path is known.
struct Refusal {
  Cause cause;
  std::string reason;
  std::string within{};  ///< The path to the fault inside a value.

  Refusal inside(std::string_view step) && {
    within = join_paths(step, within);
    return std::move(*this);
  }
};

/// Empty on success.
using Refused = std::optional<Refusal>;

inline Refusal refuse(Cause cause, std::initializer_list<std::string_view> reason) {
  return {cause, join(reason)};
}

inline constexpr std::size_t longest_excerpt = 60;

/// The user's text as an error shows it: short, and on one line.
inline std::string excerpt(std::string_view text) { return quote(text, longest_excerpt); }

}  // namespace protolens::detail::runtime
