#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tfproto {

enum class Format : std::uint8_t { text, binary, hex, c };

/// What the command line asks for.
struct Request {
  std::string type;
  std::optional<std::string> input;
  std::vector<std::string> override_files;
  std::vector<std::string> overrides;
  bool drop_unknown = false;

  // At most one of these three, which take the place of the message in the output.
  std::vector<std::string> get;
  std::optional<std::string> diff;
  bool fields = false;

  std::optional<Format> from;
  std::optional<Format> to;
  std::string output = "-";
};

/// Carries it out. It throws an exception whose `what()` is for the user.
void run(const Request& request);

}  // namespace tfproto
