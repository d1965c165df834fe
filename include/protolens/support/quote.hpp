#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <protolens/support/utf8.hpp>

namespace protolens::detail {

/// Any bytes as one line of valid text, quoted as in a path. Past `longest` it ends in "...".
[[gnu::cold]] inline std::string quote(std::string_view text,
                                       std::size_t longest = std::string::npos) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string quoted = "\"";
  while (!text.empty() && quoted.size() < longest) {
    const auto byte = static_cast<unsigned char>(text.front());
    const std::size_t size = byte < 0x20 || byte == 0x7F ? 0 : utf8_sequence_size(text);
    if (byte == '"' || byte == '\\') quoted += '\\';
    if (size == 0) quoted.append({'\\', 'x', digits[byte >> 4], digits[byte & 15]});
    quoted.append(text.substr(0, size));
    text.remove_prefix(size == 0 ? 1 : size);
  }
  return quoted.append(text.empty() ? "\"" : "...\"");
}

}  // namespace protolens::detail
