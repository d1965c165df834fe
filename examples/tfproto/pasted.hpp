#pragma once

#include <string>
#include <string_view>

namespace tfproto {

/// The bytes of a blob as people paste it: `3202`, `32 02`, `b'2\x02'`, `['0x32', '0x2']` or a C
/// array with its declaration and comments. It throws `std::runtime_error` on anything else.
std::string from_hex(std::string_view text);

}  // namespace tfproto
