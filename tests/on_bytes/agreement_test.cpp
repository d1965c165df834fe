#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include "on_bytes/agreement.hpp"
#include "on_bytes/odd_encodings.hpp"
#include "support/hex.hpp"

namespace on_bytes {
namespace {

constexpr int levels = 4;
constexpr std::uint32_t seeds = 200;

std::string odd_item(std::uint32_t seed, int depth = levels) {
  return OddEncodings(seed).message(pl::message_info<Item>(), depth);
}

/// Tells whether the bytes were valid.
bool check_agreement(const std::string& bytes, pl::Limits limits = {}) {
  // Exactly as long as the bytes, so that a sanitizer sees a read past their end.
  const std::vector<char> exact(bytes.begin(), bytes.end());
  Agreement agreement({exact.data(), exact.size()}, limits);
  compare_everything(agreement);
  CAPTURE(test::to_hex(bytes), agreement.failures());
  REQUIRE(agreement.failures().empty());
  return agreement.is_valid();
}

TEST_CASE("bytes agree with the struct on unusual encodings") {
  for (std::uint32_t seed = 0; seed < seeds; ++seed) REQUIRE(check_agreement(odd_item(seed)));
}

TEST_CASE("at the limit of depth, an edit throws where encode would") {
  for (std::uint32_t seed = 0; seed < seeds; ++seed) {
    const int depth = static_cast<int>(seed % levels);
    REQUIRE(check_agreement(odd_item(seed, depth), {.max_depth = depth}));
  }
}

TEST_CASE("damaged bytes are never read out of bounds") {
  int refused = 0;
  for (std::uint32_t seed = 0; seed < seeds; ++seed) {
    std::string bytes = odd_item(seed, 3) + '\x08';
    bytes[seed % bytes.size()] = static_cast<char>(seed * 37);
    refused += check_agreement(bytes + '\x01') ? 0 : 1;
  }
  CHECK(refused > 0);
}

}  // namespace
}  // namespace on_bytes
