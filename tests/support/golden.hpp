#pragma once

#include <string>
#include <string_view>

#include <catch2/catch_test_macros.hpp>

#include <protolens/wire.hpp>

#include "support/hex.hpp"

namespace test {

template <class M>
M decoded(std::string_view hex) {
  return protolens::decode<M>(from_hex(hex)).value();
}

/// Checks that `value` is written as exactly these bytes, and read back from them.
template <class M>
void check_bytes(const M& value, std::string_view hex) {
  CAPTURE(hex);
  CHECK(to_hex(protolens::encode(value)) == to_hex(from_hex(hex)));
  CHECK(decoded<M>(hex) == value);
}

/// Checks that reading `input` and writing it again gives `output`.
template <class M>
void check_rewrite(std::string_view input, std::string_view output) {
  CAPTURE(input);
  CHECK(to_hex(protolens::encode(decoded<M>(input))) == to_hex(from_hex(output)));
}

}  // namespace test
