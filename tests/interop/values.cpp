// Seeded random values of every message, from libprotobuf to us and back.

#include <cstddef>
#include <cstdint>
#include <random>
#include <string>

#include <catch2/catch_test_macros.hpp>
#include <google/protobuf/descriptor.pb.h>

#include "catalog.hpp"
#include "peer.hpp"
#include "random_message.hpp"

namespace {

void for_each_random_message(auto check) {
  for (const auto& [type, ours] : catalog::types().messages) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      CAPTURE(type, seed);
      std::mt19937_64 random(seed);
      check(ours, peer::random_message(type, random));
    }
  }
}

}  // namespace

TEST_CASE("what libprotobuf encodes, we decode to the same member values") {
  for_each_random_message([](const catalog::MessageType& ours, const std::string& bytes) {
    const auto theirs = peer::parse(ours.info.name, bytes);
    REQUIRE(ours.decodes_to(bytes, *theirs));
    REQUIRE(ours.recode(bytes).value() == ours.encode(*theirs));  // `==` takes -0 for 0.
  });
}

TEST_CASE("what we encode, libprotobuf decodes to the same values") {
  for_each_random_message([](const catalog::MessageType& ours, const std::string& bytes) {
    const auto theirs = peer::parse(ours.info.name, bytes);
    const std::string expected = peer::serialize_deterministically(*theirs);
    const std::string encoded = ours.encode(*theirs);
    REQUIRE(peer::canonical(ours.info.name, encoded) == expected);
    // The very bytes agree too, but for a map entry on its own, whose zeros we leave out.
    if (!theirs->GetDescriptor()->options().map_entry()) REQUIRE(encoded == expected);
  });
}

TEST_CASE("we keep as unknown the fields that libprotobuf does") {
  for_each_random_message([](const catalog::MessageType& ours, const std::string& bytes) {
    const auto known = peer::parse(ours.info.name, bytes);
    const std::size_t whole_size = known->ByteSizeLong();
    known->DiscardUnknownFields();
    REQUIRE((ours.unknown_size(bytes) > 0) == (known->ByteSizeLong() < whole_size));
  });
}

TEST_CASE("we print text as libprotobuf does, and read its text as it does") {
  for_each_random_message([](const catalog::MessageType& ours, const std::string& bytes) {
    const auto theirs = peer::parse(ours.info.name, bytes);
    if (theirs->GetDescriptor()->options().map_entry()) return;
    REQUIRE(ours.to_text(bytes) == peer::to_text(*theirs));

    theirs->DiscardUnknownFields();
    const std::string text = peer::to_text(*theirs);
    REQUIRE(ours.from_text(text) ==
            peer::serialize_deterministically(*peer::from_text(ours.info.name, text)));
  });
}

TEST_CASE("we pass over the names that TensorFlow reserves") {
  for (const auto& [type, ours] : catalog::types().messages) {
    const google::protobuf::Descriptor& theirs = peer::descriptor(type);
    for (int index = 0; index < theirs.reserved_name_count(); ++index) {
      CHECK(ours.from_text(std::string(theirs.reserved_name(index)) + ": true").empty());
    }
  }
}
