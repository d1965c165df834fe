// What the codec refuses, and what it says about it.

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_exception.hpp>
#include <sys/mman.h>

#include <protolens/wire.hpp>

#include "support/hex.hpp"
#include "support/long_inputs.hpp"
#include "wire/by_hand.hpp"
#include "wire/codecs.hpp"
#include "wire/messages.hpp"

namespace test {
namespace {

using Catch::Matchers::Message;
using enum pl::Cause;

template <class M = Tree>
void check_error(std::string_view hex, pl::Cause cause, const std::string& path, std::size_t offset,
                 pl::Limits limits = {}) {
  const pl::Error error = pl::decode<M>(from_hex(hex), limits).error();
  CAPTURE(hex, error.message());
  CHECK(error == pl::Error(cause, pl::message_name<M>, path, offset));
}

TEST_CASE("an error gives its cause, path and offset") {
  const std::string bytes = from_hex("2200 2209 2a07 0a016b 1202 0880");
  const pl::Result<Tree> tree = pl::decode<Tree>(bytes);
  REQUIRE_FALSE(tree);
  CHECK(tree.error().cause() == pl::Cause::truncated);
  CHECK(tree.error().path() == R"(children[1].named["k"].id)");
  CHECK(tree.error().offset() == 12);
  CHECK(tree.error().message() ==
        R"(the bytes end inside a value (at byte 12 of test.Tree, in children[1].named["k"].id))");
}

TEST_CASE("each cause has its own words") {
  const auto words = [](const char* hex) {
    return pl::decode<Tree>(from_hex(hex), {.max_depth = 1}).error().message();
  };
  CHECK(words("1205") ==
        "a length is greater than the bytes that remain (at byte 1 of test.Tree, in name)");
  CHECK(words("808080808000") == "a varint is too long (at byte 0 of test.Tree)");
  CHECK(words("00") == "a tag has an invalid field number or wire type (at byte 0 of test.Tree)");
  CHECK(words("7c") == "a group's start and end do not match (at byte 0 of test.Tree, in 15)");
  CHECK(words("1201ff") == "a string is not valid UTF-8 (at byte 2 of test.Tree, in name)");
  CHECK(words("1a021a00") ==
        "messages nest deeper than Limits::max_depth (at byte 2 of test.Tree, in child.child)");
}

TEST_CASE("values that are cut short") {
  check_error("08", truncated, "id", 0);
  check_error("0880", truncated, "id", 1);
  check_error("0801 80", truncated, "", 2);
  check_error("12", truncated, "name", 0);
  check_error("1280", truncated, "name", 1);
  check_error("6d000000", truncated, "ratios", 1);
  check_error("7900000000000000", truncated, "15", 1);
  check_error("32020180 0801", truncated, "numbers", 3);
  check_error("6a050000000000 0801", truncated, "ratios", 6);
  check_error("3a0108 0801", truncated, "origin.x", 2);
}

TEST_CASE("a message can be cut only between its fields") {
  for (std::size_t size = 0; size < rich_tree_hex.size(); ++size) {
    const std::string_view hex = rich_tree_hex.substr(0, size);
    if (hex.ends_with(' ') || (size - (hex.rfind(' ') + 1)) % 2 != 0) continue;
    CAPTURE(hex);
    // A vector has no spare byte at its end, so a sanitizer sees any read past it.
    const std::string bytes = from_hex(hex);
    const auto tree = pl::decode<Tree>(std::vector(bytes.begin(), bytes.end()));
    if (size == 0 || rich_tree_hex[size] == ' ') {
      CHECK(pl::encode(tree.value()) == bytes);
    } else {
      CHECK((tree.error().cause() == truncated || tree.error().cause() == length_past_end));
      CHECK(tree.error().offset() < bytes.size());
    }
  }
}

TEST_CASE("any one wrong byte gives an error, or a message that can be written") {
  const std::string intact = from_hex(rich_tree_hex);
  for (std::size_t at = 0; at < intact.size(); ++at) {
    for (int byte = 0; byte < 256; ++byte) {
      std::vector bytes(intact.begin(), intact.end());
      bytes[at] = static_cast<char>(byte);
      CAPTURE(at, byte);
      if (const auto tree = pl::decode<Tree>(bytes)) {
        const std::string written = pl::encode(*tree);
        REQUIRE(pl::encode(pl::decode<Tree>(written).value()) == written);
      } else {
        REQUIRE(tree.error().offset() < bytes.size());
      }
    }
  }
}

TEST_CASE("lengths that lie") {
  check_error("120261", length_past_end, "name", 1);
  check_error("12ffffffff07", length_past_end, "name", 1);
  check_error("32ffffffff7f 01", length_past_end, "numbers", 1);
  check_error("6affffffff0f", length_past_end, "ratios", 1);
  check_error("2200 22ffffffff07", length_past_end, "children[1]", 3);
  check_error("2a7f", length_past_end, "named", 1);
  check_error("7a01", length_past_end, "15", 1);
  // The bytes are there, but past the end of the nested message.
  check_error("1a02 1202 0801", length_past_end, "child.name", 3);
}

TEST_CASE("varints that are too long") {
  check_error("08 8080808080808080808000", varint_too_long, "id", 1);
  check_error("320b 8080808080808080808000", varint_too_long, "numbers", 2);
  check_error("12 808080808000", varint_too_long, "name", 1);
  check_error("888080808000 01", varint_too_long, "", 0);
}

TEST_CASE("tags that are invalid") {
  check_error("0001", invalid_tag, "", 0);
  check_error("0801 0200", invalid_tag, "", 2);
  check_error("0e", invalid_tag, "id", 0);
  check_error("1a01 7f", invalid_tag, "child.15", 2);
  check_error("8880808010 01", invalid_tag, "", 0);
  check_error("ffffffff0f", invalid_tag, "", 0);
}

TEST_CASE("groups that do not match") {
  check_error("7b 0801", unmatched_group, "15", 0);
  check_error("7b 0c", unmatched_group, "15", 1);
  check_error("1a017b 7c", unmatched_group, "child.15", 2);
}

TEST_CASE("the first fault is the one reported") {
  check_error("2203 1201ff 227f", invalid_utf8, "children[0].name", 4);
}

TEST_CASE("a path counts elements across other fields, and spells every type of key") {
  check_error("6200 0801 6200 6201ff", invalid_utf8, "tags[2]", 8);
  check_error("5a03 4a01ff", invalid_utf8, "subtree.label", 4);
  check_error("2a05 0a03220aff", invalid_utf8, R"(named["\"\x0a\xff"])", 6);
  check_error("2a08 12031201ff 0a016b", invalid_utf8, R"(named["k"].name)", 6);

  check_error<Maps>("0a0c 08ffffffffffffffffff01 10", truncated, "i32[-1]", 13);
  check_error<Maps>("120c 08fbffffffffffffffff01 11", truncated, "i64[-5]", 13);
  check_error<Maps>("1a07 08ffffffff0f 15", truncated, "u32[4294967295]", 8);
  check_error<Maps>("220c 08ffffffffffffffffff01 10", truncated, "u64[18446744073709551615]", 13);
  check_error<Maps>("2a03 0805 10", truncated, "s32[-3]", 4);
  check_error<Maps>("3203 080b 15", truncated, "s64[-6]", 4);
  check_error<Maps>("3a06 0d08000000 10", truncated, "x32[8]", 7);
  check_error<Maps>("420a 090900000000000000 12", truncated, "x64[9]", 11);
  check_error<Maps>("4a08 0df6ffffff 1201ff", invalid_utf8, "sx32[-10]", 9);
  check_error<Maps>("520a 09f5ffffffffffffff 10", truncated, "sx64[-11]", 11);
  check_error<Maps>("5a05 0801 1201ff", invalid_utf8, "flag[true]", 6);
}

// The edges of table 3-7 of the Unicode standard.
TEST_CASE("well-formed UTF-8 is accepted") {
  for (const char* hex : {"00", "7f", "c280", "dfbf", "e0a080", "ed9fbf", "ee8080", "efbfbf",
                          "f0908080", "f48fbfbf"}) {
    CAPTURE(hex);
    const Tree tree{.name = "eight or more" + from_hex(hex)};
    CHECK(pl::decode<Tree>(pl::encode(tree)).value() == tree);
  }
}

TEST_CASE("ill-formed UTF-8 is refused both ways") {
  for (const char* hex : {"80", "c080", "c1bf", "c2", "c241", "e09fbf", "e282", "e28241", "eda080",
                          "edbfbf", "f08fbfbf", "f09080", "f4908080", "f5808080", "ff"}) {
    const std::string name = "é" + from_hex(hex);
    check_error(to_hex(delimited_field(2, name)), invalid_utf8, "name", 4);
    CHECK_THROWS_AS(pl::encode(Tree{.name = name}), std::invalid_argument);
  }
}

TEST_CASE("a bad byte is found at any place in a string of any length") {
  for (std::size_t size = 1; size <= 100; ++size) {
    for (std::size_t at = 0; at < size; ++at) {
      std::string name(size, 'a');
      name[at] = '\x80';
      check_error(to_hex(delimited_field(2, name)), invalid_utf8, "name", 2 + at);
    }
  }
}

void check_refusal(const Tree& tree, const std::string& why, pl::Limits limits = {}) {
  CHECK_THROWS_MATCHES(pl::encode(tree, limits), std::invalid_argument,
                       Message("protolens: cannot encode: " + why));
}

TEST_CASE("encode names the string that is not UTF-8") {
  const std::string why = "a string is not valid UTF-8 ";
  check_refusal({.children = {{}, {.tags = {"a\xff"}}}},
                why + "(at byte 7 of test.Tree, in children[1].tags[0])");
  check_refusal({.named = {{"\xff", {}}}}, why + R"((at byte 4 of test.Tree, in named["\xff"]))");
  check_refusal({.choice = Tree::Label{"\xff"}}, why + "(at byte 2 of test.Tree, in label)");
  check_refusal({.name = std::string(1000, 'a') + "\xff", .blob = std::string(1000, 'b')},
                why + "(at byte 1003 of test.Tree, in name)");
}

TEST_CASE("encode refuses malformed unknown fields") {
  Tree tree{.id = 1};
  tree.unknown_fields.append(from_hex("7880"));
  check_refusal(tree, "the bytes end inside a value (at byte 3 of test.Tree, in 15)");
}

Tree chain(int levels) {
  Tree root;
  for (Tree* last = &root; levels > 0; --levels) last = &last->child.emplace();
  return root;
}

TEST_CASE("100 levels are the limit both ways") {
  CHECK(pl::encode(chain(100)) == chain_bytes(100));
  CHECK(pl::decode<Tree>(chain_bytes(100)).value() == chain(100));

  const pl::Error error = pl::decode<Tree>(chain_bytes(101)).error();
  CHECK(error.cause() == too_deep);
  CHECK(error.path() == repeat("child.", 100) + "child");
  check_refusal(chain(101), error.message());

  const pl::Limits deeper{.max_depth = 101};
  CHECK(pl::decode<Tree>(pl::encode(chain(101), deeper), deeper).value() == chain(101));
}

TEST_CASE("reading and writing agree on what a level is") {
  struct Nesting {
    const char* hex;
    int levels;
  };
  for (const auto& [hex, levels] : {
           Nesting{"3a00", 1},           // an optional
           Nesting{"2202 2200", 2},      // elements
           Nesting{"5a02 5200", 2},      // cases of a oneof
           Nesting{"2a02 0a00", 1},      // a map's entry
           Nesting{"2a04 12020801", 2},  // and its value
           Nesting{"7b 7b7c 7c", 2},     // groups
           Nesting{"1a02 7b7c", 2},
       }) {
    const std::string bytes = from_hex(hex);
    INFO(to_hex(bytes));
    const pl::Limits enough{.max_depth = levels};
    const pl::Limits too_few{.max_depth = levels - 1};
    const Tree tree = pl::decode<Tree>(bytes, enough).value();
    CHECK(pl::decode<Tree>(pl::encode(tree, enough), enough).value() == tree);
    CHECK(pl::decode<Tree>(bytes, too_few).error().cause() == too_deep);
    CHECK_THROWS_AS(pl::encode(tree, too_few), std::invalid_argument);
  }
}

TEST_CASE("a million levels do not overflow the stack") {
  constexpr int million = 1'000'000;
  CHECK(pl::decode<Tree>(chain_bytes(million)).error().cause() == too_deep);
  check_error(repeat("7b", 101), too_deep, "15", 100);
  CHECK(pl::decode<Tree>(std::string(million, '\x7b')).error().cause() == too_deep);

  Tree deep = chain(million / 10);
  CHECK_THROWS_AS(pl::encode(deep), std::invalid_argument);
  // Level by level, since the destructor would recurse.
  while (deep.child) deep.child = std::move(deep.child->child);
}

constexpr std::size_t two_gib = std::size_t{1} << 31U;

TEST_CASE("decode refuses 2 GiB unread") {
  // Pages that are never written take no memory.
  void* const zeros = mmap(nullptr, two_gib, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  REQUIRE(zeros != MAP_FAILED);
  const pl::Error error = pl::decode<Tree>({zeros, two_gib}).error();
  CHECK(error.cause() == too_large);
  CHECK(error.message() == "the message takes 2 GiB or more (at byte 2147483647 of test.Tree)");
  CHECK(pl::decode<Tree>({zeros, two_gib - 1}).error().cause() == invalid_tag);
  munmap(zeros, two_gib);
}

/// An optional that only points at its string, so that a small message can stand for a huge one.
struct SharedString {
  using value_type = std::string;
  const std::string* target = nullptr;

  bool has_value() const { return target != nullptr; }
  const std::string& operator*() const { return *target; }
  void reset() { target = nullptr; }
};

struct Chunk {
  SharedString data{};
  static constexpr auto proto_schema =
      pl::message<"test.Chunk", pl::Unknown::drop>(field<"data", 1, Encoding::bytes>);
};

struct Archive {
  std::vector<Chunk> chunks{};
  static constexpr auto proto_schema =
      pl::message<"test.Archive", pl::Unknown::drop>(field<"chunks", 1>);
};

TEST_CASE("encode refuses 2 GiB") {
  constexpr std::size_t mib = std::size_t{1} << 20U;
  const std::string data(mib - 8, 'x');  // Two tags and two lengths make up the rest.
  const Chunk chunk{.data = {&data}};
  REQUIRE(pl::encode(Archive{{chunk}}).size() == mib);
  CHECK_THROWS_MATCHES(pl::encode(Archive{std::vector(two_gib / mib, chunk)}), std::length_error,
                       Message("protolens: cannot encode test.Archive: it takes 2 GiB or more"));
}

}  // namespace
}  // namespace test
