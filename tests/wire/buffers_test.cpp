// Where the codec's bytes come from and go to: `Bytes`, the writer's blocks, and `decode_into`.

#include <array>
#include <cstddef>
#include <cstdint>
#include <random>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include <protolens/wire.hpp>

#include "support/hex.hpp"
#include "wire/by_hand.hpp"
#include "wire/codecs.hpp"
#include "wire/messages.hpp"

namespace test {
namespace {

TEST_CASE("a message goes to bytes and back") {
  const std::string bytes = pl::encode(Point{.x = 150});
  CHECK(bytes == "\x08\x96\x01");

  const pl::Result<Point> point = pl::decode<Point>(bytes);
  REQUIRE(point.has_value());
  CHECK(point->x == 150);
}

TEST_CASE("Bytes views every form of bytes, zeros included") {
  const auto reads_whole = [](pl::Bytes bytes) { return to_hex(bytes.view()) == "08011000"; };
  const std::string text = from_hex("08011000");
  const std::vector<std::uint8_t> octets = {8, 1, 16, 0};
  char writable[] = {8, 1, 16, 0};
  const unsigned char constant[] = {8, 1, 16, 0};

  CHECK(reads_whole(text));
  CHECK(reads_whole(std::string_view(text)));
  CHECK(reads_whole(octets));
  CHECK(reads_whole(std::as_bytes(std::span(octets))));
  CHECK(reads_whole(std::array<signed char, 4>{8, 1, 16, 0}));
  CHECK(reads_whole("\x08\x01\x10\x00"));
  CHECK(reads_whole(writable));
  CHECK(reads_whole(constant));
  CHECK(reads_whole({octets.data(), octets.size()}));
  CHECK(pl::decode<Point>({nullptr, 0}).value() == Point{});

  STATIC_CHECK_FALSE(std::is_convertible_v<const char*, pl::Bytes>);
  STATIC_CHECK_FALSE(std::is_convertible_v<std::vector<int>, pl::Bytes>);
}

TEST_CASE("encoding into a buffer writes all of the message or none") {
  std::array<unsigned char, 4> buffer = {9, 9, 9, 9};
  const pl::Fit fit = pl::encode_into(buffer, Point{.x = 150});
  REQUIRE(fit);
  CHECK(fit.size == 3);
  CHECK(buffer == std::array<unsigned char, 4>{0x08, 0x96, 0x01, 9});

  const pl::Fit too_long = pl::encode_into(buffer, Point{.x = 1, .y = 1 << 14});
  CHECK_FALSE(too_long);
  CHECK(too_long.size == 6);
  CHECK(too_long.missing == 2);
  CHECK(buffer == std::array<unsigned char, 4>{0x08, 0x96, 0x01, 9});

  CHECK(pl::encode_into(std::as_writable_bytes(std::span(buffer)).subspan(2), Point{.y = 1}));
  CHECK(pl::encode_into({buffer.data(), 2}, Point{.x = 2}));
  CHECK(buffer == std::array<unsigned char, 4>{0x08, 0x02, 0x10, 0x01});
  CHECK(pl::encode_into({nullptr, 0}, Point{}));
  CHECK(pl::encode_into({nullptr, 0}, Point{.x = 1}).missing == 2);

  STATIC_CHECK_FALSE(std::is_convertible_v<char*, pl::Buffer>);
  STATIC_CHECK_FALSE(std::is_convertible_v<std::string_view, pl::Buffer>);
  STATIC_CHECK_FALSE(std::is_convertible_v<const std::vector<char>&, pl::Buffer>);
}

TEST_CASE("encoding into a string replaces it and keeps its memory") {
  std::string bytes(100, 'x');
  const void* const memory = bytes.data();
  pl::encode_into(bytes, Point{.x = 150});
  CHECK(bytes == "\x08\x96\x01");
  CHECK(static_cast<const void*>(bytes.data()) == memory);
}

TEST_CASE("a message that cannot be encoded leaves the caller's buffer as it was") {
  const Tree invalid{.name = "\xff"};
  std::string bytes = "as it was";
  CHECK_THROWS_AS(pl::encode_into(bytes, invalid), std::invalid_argument);
  CHECK_THROWS_AS(pl::encode_into(std::span(bytes), invalid), std::invalid_argument);
  CHECK_THROWS_AS(pl::encoded_size(invalid), std::invalid_argument);
  CHECK(bytes == "as it was");
}

/// Text in which a piece out of place shows.
std::string pattern(std::size_t size) {
  std::string text(size, ' ');
  for (std::size_t at = 0; at < size; ++at) text[at] = static_cast<char>('!' + ((at + size) % 89));
  return text;
}

// These compare inside parentheses, so that a failure does not print megabytes.
void check_long_bytes(const Tree& tree, const std::string& bytes) {
  CHECK((pl::encode(tree) == bytes));
  CHECK(pl::encoded_size(tree) == bytes.size());
  std::string reused = "old";
  pl::encode_into(reused, tree);
  CHECK((reused == bytes));
  std::vector<char> exact(bytes.size());
  CHECK(pl::encode_into(std::span(exact).subspan(1), tree).missing == 1);
  CHECK(pl::encode_into(exact, tree).size == bytes.size());
  CHECK((std::string_view(exact.data(), exact.size()) == bytes));
  CHECK((pl::decode<Tree>(bytes).value() == tree));
}

TEST_CASE("strings that are copied and strings that are borrowed, across many blocks") {
  Tree tree;
  std::string bytes;
  for (std::size_t size = 1; size <= 2 * pl::detail::Writer::longest_copy; ++size) {
    tree.children.push_back({.id = 1, .name = pattern(size)});
    bytes += delimited_field(4, varint_field(1, 1) + delimited_field(2, pattern(size)));
  }
  tree.blob = pattern(3'000'000);
  check_long_bytes(tree, bytes + delimited_field(14, tree.blob));
}

TEST_CASE("the longest copy fits wherever in a block it falls") {
  const std::string longest = pattern(pl::detail::Writer::longest_copy);
  for (std::size_t shift = 1; shift <= longest.size() + 8; ++shift) {
    const Tree tree{.tags = std::vector(8, longest), .blob = pattern(shift)};
    std::string bytes;
    for (const std::string& tag : tree.tags) bytes += delimited_field(12, tag);
    CAPTURE(shift);
    check_long_bytes(tree, bytes + delimited_field(14, tree.blob));
  }
}

struct Run {
  std::vector<std::uint64_t> values{};

  static constexpr auto proto_schema =
      pl::message<"test.Run", pl::Unknown::drop>(pl::field<"values", 1>);
  bool operator==(const Run&) const = default;
};

TEST_CASE("a packed run of varints of every length") {
  Run run;
  std::string values;
  for (unsigned shift = 0; shift < 64; ++shift) {
    for (const std::uint64_t bits : {~std::uint64_t{0}, std::uint64_t{0xda3c96e1d2b4870f}}) {
      run.values.push_back(bits >> shift);
      values += varint(bits >> shift);
    }
  }
  CHECK(pl::encode(run) == delimited_field(1, values));
  CHECK(pl::decode<Run>(delimited_field(1, values)).value() == run);
}

TEST_CASE("packed runs of any length, whose varints have up to any number of bits") {
  std::mt19937_64 random(20'240'301);  // NOLINT(bugprone-random-generator-seed): to be repeatable.
  Run reused;
  for (unsigned most_bits = 1; most_bits <= 64; ++most_bits) {
    Run run{.values = std::vector<std::uint64_t>(1 + (random() % 300))};
    std::string values;
    for (std::uint64_t& value : run.values) {
      const auto bits = 1 + (random() % most_bits);
      value = random() >> (64 - bits);
      values += varint(value);
    }
    CAPTURE(most_bits);
    CHECK(pl::encode(run) == delimited_field(1, values));
    REQUIRE(pl::decode_into(reused, delimited_field(1, values)));
    CHECK(reused == run);
  }
}

struct NarrowRuns {
  std::vector<std::int32_t> zigzag{};
  std::vector<bool> flags{};

  static constexpr auto proto_schema = pl::message<"test.NarrowRuns", pl::Unknown::drop>(
      pl::field<"zigzag", 1, pl::Encoding::zigzag>, pl::field<"flags", 2>);
  bool operator==(const NarrowRuns&) const = default;
};

TEST_CASE("long runs of zigzag numbers and bools, around each change of a varint's size") {
  for (const std::int32_t edge : {1 << 6, 1 << 13, 1 << 20, 1 << 27}) {
    NarrowRuns runs;
    std::string zigzag;
    std::string flags;
    for (std::int32_t magnitude = edge - 50; magnitude < edge + 50; ++magnitude) {
      const auto doubled = 2 * static_cast<std::uint64_t>(magnitude);
      runs.zigzag.insert(runs.zigzag.end(), {-magnitude, magnitude});
      zigzag += varint(doubled - 1) + varint(doubled);
      runs.flags.push_back(magnitude % 3 == 0);
      flags += magnitude % 3 == 0 ? '\1' : '\0';
    }
    CAPTURE(edge);
    const std::string bytes = delimited_field(1, zigzag) + delimited_field(2, flags);
    CHECK(pl::encode(runs) == bytes);
    CHECK(pl::decode<NarrowRuns>(bytes).value() == runs);
  }
}

TEST_CASE("a fault is found at any place in a long packed run") {
  std::string whole;
  for (int count = 0; count < 100; ++count) whole += varint(300);
  for (std::size_t at = 0; at <= whole.size(); at += 2) {
    CAPTURE(at);
    const auto check_fault = [&](const std::string& values, pl::Cause cause) {
      const std::string bytes = delimited_field(1, values);
      const pl::Error error = pl::decode<Run>(bytes).error();
      CHECK(error.cause() == cause);
      CHECK(error.offset() == bytes.size() - values.size() + at);
    };
    check_fault(whole.substr(0, at) + "\x80", pl::Cause::truncated);
    for (const std::size_t size : {10U, 80U}) {
      check_fault(whole.substr(0, at) + std::string(size, '\x80') + whole,
                  pl::Cause::varint_too_long);
    }
  }
}

TEST_CASE("strings and packed floats take the place of longer and shorter ones") {
  const auto sized = [](std::size_t size) {
    Tree tree{.name = pattern(size)};
    for (const char letter : tree.name) tree.ratios.push_back(letter);
    return tree;
  };
  const auto sizes = {0U, 1U, 7U, 15U, 16U, 33U, 256U, 257U, 1000U};
  for (const std::size_t before : sizes) {
    for (const std::size_t after : sizes) {
      CAPTURE(before, after);
      Tree tree = sized(before);
      REQUIRE(pl::decode_into(tree, pl::encode(sized(after))));
      CHECK(tree == sized(after));
    }
  }
}

TEST_CASE("long runs of numbers and of unknown fields") {
  Tree tree;
  std::string numbers;
  std::string ratios;
  std::string unknown;
  for (std::int32_t step = -10'000; step < 10'000; ++step) {
    tree.numbers.push_back(step * 997);
    numbers += varint(static_cast<std::uint64_t>(tree.numbers.back()));
    tree.ratios.push_back(0.5F);
    ratios.append("\0\0\0\x3f", 4);
    unknown += varint_field(99, static_cast<std::uint64_t>(step));
  }
  tree.unknown_fields.append(unknown);
  check_long_bytes(tree, delimited_field(6, numbers) + delimited_field(13, ratios) + unknown);
}

/// The bytes of a tree whose fields come in any order and any number of times.
std::string random_tree(std::mt19937& random, int depth) {
  const auto below = [&](std::size_t bound) { return random() % bound; };
  const auto subtree = [&] { return depth == 0 ? "" : random_tree(random, depth - 1); };
  const auto entry = [&] {
    const std::string key = below(4) == 0 ? "" : delimited_field(1, pattern(below(3)));
    return key + (below(4) == 0 ? "" : delimited_field(2, subtree()));
  };
  const auto occurrence = [&](std::size_t number) {
    if (number == 1 || number == 8 || number == 15) return varint_field(number, below(3));
    if (number == 3 || number == 4 || number == 11) return delimited_field(number, subtree());
    if (number == 5) return delimited_field(number, entry());
    if (number == 7 || number == 10) return delimited_field(number, varint_field(1 + below(3), 1));
    return delimited_field(number, pattern(4 * below(8)));  // Text, varints and floats alike.
  };

  // Mostly rising, as writers have it, since that is the order in which memory is reused.
  std::string bytes;
  for (std::size_t number = 1; number <= 15; ++number) {
    while (below(5) < 2) bytes += occurrence(number);
    if (below(12) == 0) bytes += occurrence(1 + below(15));
  }
  return bytes;
}

TEST_CASE("decode_into gives what decode gives, whatever the target held") {
  std::mt19937 random(20'240'229);  // NOLINT(bugprone-random-generator-seed): to be repeatable.
  Tree reused;
  for (int round = 0; round < 1000; ++round) {
    const std::string bytes = random_tree(random, round % 4);
    CAPTURE(round);
    REQUIRE(pl::decode_into(reused, bytes));
    REQUIRE(reused == pl::decode<Tree>(bytes).value());
    REQUIRE(reused == pl::decode<Tree>(pl::encode(reused)).value());
  }
}

TEST_CASE("decode_into keeps the target's buffers") {
  const auto filled = [](char letter, std::size_t size) {
    const Tree leaf{.name = std::string(size, letter)};
    return Tree{.name = leaf.name,
                .child = leaf,
                .children = {leaf, leaf},
                .named = {{std::string(size, letter), leaf}},
                .numbers = std::vector<std::int32_t>(size, letter),
                .choice = Tree::Subtree{leaf},
                .tags = {leaf.name}};
  };
  const auto buffers = [](const Tree& tree) {
    return std::vector<const void*>{tree.name.data(),
                                    tree.child->name.data(),
                                    tree.children.data(),
                                    tree.children[1].name.data(),
                                    tree.named.begin()->first.data(),
                                    tree.named.begin()->second.name.data(),
                                    tree.numbers.data(),
                                    std::get<Tree::Subtree>(tree.choice).value->name.data(),
                                    tree.tags[0].data()};
  };
  Tree tree = filled('a', 200);
  const auto before = buffers(tree);
  const std::string bytes = pl::encode(filled('b', 50));

  const pl::Result<void> done = pl::decode_into(tree, bytes);
  REQUIRE(done);
  CHECK(tree == filled('b', 50));
  CHECK(buffers(tree) == before);
}

TEST_CASE("after an error, decode_into leaves the empty message") {
  Tree tree = rich_tree();
  const auto done = pl::decode_into(tree, from_hex(rich_tree_hex) + from_hex("7801 1205"));
  CHECK(done.error().cause() == pl::Cause::length_past_end);
  CHECK(tree == Tree{});
}

}  // namespace
}  // namespace test
