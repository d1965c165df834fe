#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include <protolens/reflect/names.hpp>

namespace protolens::detail {

/// The end of an error's reason, which names the nearest of `names` if there are any.
inline std::string suggestion(std::string_view written, std::span<const std::string_view> names) {
  constexpr std::size_t longest_compared = 80;
  const std::string_view nearest = nearest_name(written.substr(0, longest_compared), names);
  return nearest.empty() ? "" : std::string("; did you mean \"").append(nearest).append("\"?");
}

}  // namespace protolens::detail
