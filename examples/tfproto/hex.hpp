#pragma once

#include <string>
#include <string_view>

namespace tfproto {

/// Two digits for each byte.
std::string to_hex(std::string_view bytes);

/// C source for an array and its size, named after the message type: `config_proto` and
/// `config_proto_size`.
std::string to_c_array(std::string_view bytes, std::string_view type);

/// Whether it is what that gives for no bytes.
bool is_empty_c_array(std::string_view code);

}  // namespace tfproto
