#pragma once

#include <cstddef>

namespace protolens {

/// What the codecs refuse. The defaults are libprotobuf's.
struct Limits {
  /// An encoded message is smaller than 2 GiB.
  static constexpr std::size_t max_size = (std::size_t{1} << 31) - 1;

  /// The levels allowed below the outermost message. A map entry or a group is a level too.
  /// Each takes stack space.
  int max_depth = 100;
};

}  // namespace protolens
