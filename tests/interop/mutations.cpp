// Damaged bytes: we accept what libprotobuf accepts, and read the same message from it.

#include <cstddef>
#include <cstdint>
#include <iostream>
#include <random>
#include <string>
#include <string_view>

#include <absl/log/globals.h>
#include <absl/strings/escaping.h>
#include <catch2/catch_test_macros.hpp>

#include "catalog.hpp"
#include "peer.hpp"
#include "random_message.hpp"
#include "support/oversized_tag.hpp"

namespace {

std::string mutated(std::string bytes, std::mt19937_64& random) {
  const auto any_byte = static_cast<char>(random());
  if (bytes.empty()) return {any_byte};
  const std::size_t at = random() % bytes.size();
  switch (random() % 6) {
    case 0:
      return bytes.replace(at, 1, 1, any_byte);
    case 1:
      return bytes.replace(at, 1, 1, static_cast<char>(bytes[at] ^ (1 << (random() % 8))));
    case 2:
      return bytes.insert(at, 1, any_byte);
    case 3:
      return bytes.erase(at, 1);
    case 4:
      return bytes.substr(0, at);
    default:
      return bytes + bytes.substr(at);  // Fields that occur twice merge.
  }
}

}  // namespace

TEST_CASE("we agree with libprotobuf on mutated bytes") {
  // It would log each string that is not UTF-8.
  absl::SetMinLogLevel(absl::LogSeverityAtLeast::kFatal);
  int accepted = 0;
  int refused = 0;
  for (const auto& [type, ours] : catalog::types().messages) {
    for (std::uint64_t seed = 0; seed < 25; ++seed) {
      std::mt19937_64 random(seed);
      const std::string original = peer::random_message(type, random);
      for (int round = 0; round < 20; ++round) {
        const std::string bytes = mutated(original, random);
        CAPTURE(type, seed, round, absl::BytesToHexString(bytes));
        const auto theirs = peer::try_parse(type, bytes);
        const auto recoded = ours.recode(bytes);
        if (!recoded && test::is_oversized_tag(recoded.error(), bytes)) continue;
        CHECK(recoded.has_value() == (theirs != nullptr));
        if (recoded && theirs) {
          CHECK((peer::canonical(type, *recoded) == peer::serialize_deterministically(*theirs)));
        }
        ++(theirs ? accepted : refused);
      }
    }
  }
  std::cout << "Of the mutated inputs, " << accepted << " are valid and " << refused
            << " are not\n";
  CHECK(accepted > 0);
  CHECK(refused > 0);
}
