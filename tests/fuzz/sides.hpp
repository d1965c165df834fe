#pragma once

#include <cstdlib>
#include <iostream>
#include <optional>
#include <string>
#include <string_view>

#include <protolens/support/result.hpp>

// The two sides of a comparison, on the message of root.proto.

/// Ours.
namespace subject {

protolens::Result<std::string> recode(std::string_view bytes);
protolens::Result<std::string> text_to_bytes(std::string_view text);
/// Requires valid bytes.
std::string bytes_to_text(std::string_view bytes);

}  // namespace subject

/// libprotobuf's. Bytes are written deterministically, so equal messages give equal bytes.
namespace peer {

std::optional<std::string> recode(std::string_view bytes);
std::optional<std::string> text_to_bytes(std::string_view text, std::string& complaint);
/// Requires valid bytes.
std::string bytes_to_text(std::string_view bytes);

}  // namespace peer

/// Ends the run, at which libFuzzer saves the input.
inline void require(bool holds, std::string_view claim, std::string_view detail = {}) {
  if (holds) return;
  std::cerr << "Not true: " << claim << '\n' << detail << '\n';
  std::abort();
}
