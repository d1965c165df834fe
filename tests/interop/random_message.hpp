#pragma once

#include <random>
#include <string>
#include <string_view>

namespace peer {

/// A random message of that type, as libprotobuf encodes it. It has extreme numbers, unnamed enum
/// values and unknown fields, but no NaN, so that it equals itself.
std::string random_message(std::string_view type, std::mt19937_64& random);

}  // namespace peer
