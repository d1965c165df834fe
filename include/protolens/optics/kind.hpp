#pragma once

#include <cstdint>

namespace protolens {

/// What an optic can do. Each bit is one promise, so that kinds compare and join bit by bit.
enum class Kind : std::uint8_t {
  // builds, a focus at least, a focus at most, writes, reads
  none = 0b00000,
  fold = 0b00001,
  setter = 0b00010,
  traversal = 0b00011,
  affine_traversal = 0b00111,
  getter = 0b01101,
  lens = 0b01111,
  prism = 0b10111,
  iso = 0b11111,
};

/// Whether an optic of the kind `held` can stand wherever `wanted` is asked for.
constexpr bool is_a(Kind held, Kind wanted) {
  return (static_cast<unsigned>(held) & static_cast<unsigned>(wanted)) ==
         static_cast<unsigned>(wanted);
}

/// The kind of a composition: the strongest that both are. A fold and a setter have `none`.
constexpr Kind join(Kind outer, Kind inner) {
  const auto both = static_cast<Kind>(static_cast<unsigned>(outer) & static_cast<unsigned>(inner));
  if (is_a(both, Kind::setter) || is_a(both, Kind::getter)) return both;
  return is_a(both, Kind::fold) ? Kind::fold : Kind::none;
}

}  // namespace protolens
