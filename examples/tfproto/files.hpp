#pragma once

#include <string>
#include <string_view>

// Reads and writes throw `std::system_error`. The name "-" stands for standard input or output.

namespace tfproto {

std::string read_file(const std::string& name);

/// False if either is "-" or does not exist.
bool is_same_file(const std::string& a, const std::string& b);

/// A regular file ends up either whole or as it was.
void write_file(const std::string& name, std::string_view content);

}  // namespace tfproto
