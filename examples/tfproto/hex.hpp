#pragma once

#include <string>
#include <string_view>

namespace tfproto {

/// Two digits for each byte, on one line.
std::string to_hex(std::string_view bytes);

/// C source for an array and its size, named after the message type: `config_proto` and
/// `config_proto_size`.
std::string to_c_array(std::string_view bytes, std::string_view type);

/// The bytes of a blob as people paste it: `3202`, `32 02`, `\x32\x02`, `['0x32', '0x2']` or a C
/// array with its declaration and comments. It throws `std::runtime_error` on anything else.
std::string from_hex(std::string_view text);

}  // namespace tfproto
