// Run-time paths on messages: what only they have, and large values.

#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include <protolens/arbitrary.hpp>
#include <protolens/overrides.hpp>
#include <protolens/wire/decode.hpp>
#include <protolens/wire/encode.hpp>

#include "checks.hpp"
#include "support/heap.hpp"
#include "support/hex.hpp"
#include "tree.hpp"

namespace {

namespace pl = protolens;
using namespace model;
using pl::Cause;

std::string hex_after(const Texts& overrides) {
  return test::to_hex(pl::encode(with(Tree{}, overrides)));
}

Cause cause_of(const std::string& text) { return error_of(Tree{}, text).cause(); }

std::string repeat(const std::string& text, int times) {
  std::string all;
  for (; times > 0; --times) all += text;
  return all;
}

TEST_CASE("overrides keep presence") {
  CHECK(hex_after({"offset=0"}) == "1000");
  CHECK(hex_after({"offset=0", "offset-"}).empty());
  CHECK(hex_after({"next.name-"}).empty());
  CHECK(hex_after({"next.scores[*]=1"}).empty());
  CHECK(hex_after({"next={}"}) == "6200");
  CHECK(hex_after({"text=a", "data="}) == "5200");
  CHECK(hex_after({"kind=FANCY"}) == "1807");
  CHECK(hex_after({"kind=5"}) == "1805");
  CHECK(hex_after({"flags=true,false,true", "flags[0]-", "flags[0]^=1", "flags[2]=0"}) ==
        "2a03010000");
}

TEST_CASE("a whole message is in text format, and replaces the old one") {
  CHECK(hex_after({"next.offset=1", "next={ name: '}' # }\n kind: FANCY }"}) == "62050a017d1807");
  CHECK(hex_after({"next=kind: FANCY"}) == "62021807");
  CHECK(hex_after({"leaves+={class: 'a'}, {}"}) == "32030a01613200");
  CHECK(hex_after({"leaves={}", "leaves[0].class=a"}) ==
        hex_after({"leaves={}", "leaves[0].class_=a"}));
  CHECK(pl::read_path(with(Tree{}, {"next.kind=7"}), "next").value() == Texts{"{kind: FANCY}"});

  const pl::Error error = error_of(Tree{}, "next={next {kind: FANCI}}");
  CHECK(error.cause() == Cause::unknown_enumerator);
  CHECK(error.path() == "next.next.kind");
  CHECK(cause_of("next=") == Cause::syntax);
  CHECK(cause_of("next={name: 'a'") == Cause::syntax);
}

TEST_CASE("strings must be UTF-8, and bytes need not") {
  for (const char* text :
       {"name=\xFF", R"(name="\xc0\x80")", "text=\xFF", R"(value={text: "\xff"})",
        R"(by_name["\xff"].weight=1)", R"(by_name={"\xff": {}})", R"(next={name: "\xff"})"}) {
    CAPTURE(text);
    CHECK(cause_of(text) == Cause::invalid_utf8);
  }
  const Tree invalid{.leaves = {{.class_ = "\xFF"}}};
  CHECK(diff_texts(Tree{}, invalid).back() == R"(leaves[0].class_="\xff")");
  CHECK(hex_after({"data=\xFF"}) == "5201ff");
  CHECK(hex_after({R"(blobs[1]="\xff")"}) == "420508011201ff");
}

TEST_CASE("unknown fields are a bytes value that must hold unknown fields") {
  CHECK(hex_after({R"(unknown_fields="\x78\x01")"}) == "7801");
  CHECK(hex_after({R"(unknownFields="\x08\x01")"}) == "0801");  // Field 1 is not a varint.
  CHECK(cause_of(R"(unknown_fields="\x78")") == Cause::truncated);
  CHECK(cause_of(R"(unknown_fields="\x0a\x01\xff")") == Cause::wrong_value);
}

TEST_CASE("an override nests as deep as an encoding can, and no deeper") {
  const struct {
    const char* ending;
    int levels;
  } cases[] = {{"name=a", 0},
               {"leaves=[]", 0},
               {"leaves+={}", 1},
               {"blobs[0]=a", 1},
               {"blobs={0: a}", 1},
               {"branch={next {}}", 2},
               {"value={branch: {}}", 1},
               {"by_name[a].weight=1", 2},
               {R"(unknown_fields="\x7b\x7c")", 1}};
  for (const auto& [ending, levels] : cases) {
    CAPTURE(ending);
    const Tree deepest = with(Tree{}, {repeat("next.", 100 - levels) + ending});
    CHECK(pl::decode<Tree>(pl::encode(deepest)).has_value());
    CHECK(cause_of(repeat("next.", 101 - levels) + ending) == Cause::too_deep);
  }
  CHECK(cause_of(repeat("next.", 100'000) + "name=a") == Cause::too_deep);
  CHECK(cause_of("next=" + repeat("{next ", 100'000) + repeat("}", 100'000)) == Cause::too_deep);
  Tree tree;
  CHECK(pl::apply_override(tree, repeat("next.", 101) + "name=a", {.max_depth = 101}));
}

TEST_CASE("a diff compares bits, and spells what text format cannot") {
  const auto round_trip = [](const Texts& overrides) {
    CHECK(diff_texts(Tree{}, with(Tree{}, overrides)) == overrides);
  };
  round_trip({"scores=[nan, -0, nan(0xffc00000), nan(0x7f800001), -inf]"});
  round_trip({"leaves+={weight: nan}", "leaves[0].weight=nan(0x7ff8000000000001)"});
  round_trip({"leaves+={tries: 3}", R"(leaves[0].unknown_fields="x\x01")"});
  round_trip({R"(by_name[""]={tries: 3})", R"(by_name["a]=\"\x0a"].tries=0)", R"(blobs[-1]="")"});
  round_trip({"branch={}", "next.offset=0"});

  const Tree nan{.scores = {std::numeric_limits<float>::quiet_NaN()}};
  CHECK(pl::diff(nan, Tree(nan)).empty());
  CHECK(std::bit_cast<std::uint32_t>(with(nan, {"scores[0]=nan(0x7f800001)"}).scores[0]) ==
        0x7F800001);
}

TEST_CASE("a diff finds its step again after removed and inserted elements") {
  Tree tree;
  for (std::int32_t tries = 0; tries < 100; ++tries) tree.leaves.push_back({.tries = tries});
  const Texts edits{
      "leaves[3]-", "leaves[20]-", "leaves[20]-", "leaves[40].weight=1", "leaves[60]^={tries: -1}",
      "leaves[97]-"};
  CHECK(diff_texts(tree, with(tree, edits)) == edits);
  const Texts long_run(50, "leaves[10]-");
  CHECK(diff_texts(tree, with(tree, long_run)) == long_run);
}

TEST_CASE("applying a diff to any message gives the other") {
  const pl::ArbitraryOptions options{.max_messages = 12, .nan = true, .unknown_fields = true};
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    const auto a = pl::arbitrary<Tree>(seed, options);
    auto b = pl::arbitrary<Tree>(seed + 1000, options);
    // Unrelated lists share no elements, so half of the pairs are made alike.
    if (seed % 2 == 0) b.leaves.insert(b.leaves.end(), a.leaves.begin(), a.leaves.end());
    std::string lines;
    for (const pl::Change& change : pl::diff(a, b)) lines += pl::to_shell_word(change) + '\n';
    CAPTURE(lines);

    Tree patched = a;
    REQUIRE_FALSE(pl::apply_override_lines(patched, lines + "kind=NONE"));
    REQUIRE(pl::encode(patched) == pl::encode(a));
    pl::apply_override_lines(patched, lines).value();
    REQUIRE(pl::encode(patched) == pl::encode(b));
    REQUIRE(pl::diff(patched, b).empty());
  }
}

TEST_CASE("overrides copy nothing that they leave alone") {
  Tree tree{.leaves = std::vector<Leaf>(10'000, {.class_ = std::string(100, 'x')})};
  const Tree before = tree;
  const test::HeapUse use = test::heap_use_of([&] {
    CHECK_FALSE(pl::apply_overrides(tree, {"leaves[9].weight=1", "leaves[0]-", "leaves-", "x=1"}));
    CHECK(pl::apply_override(tree, "leaves[5000].tries=1"));
    CHECK(pl::diff(before, tree).size() == 1);
  });
  CHECK(use.allocations < 200);
  CHECK(use.peak_bytes < 10'000);
}

}  // namespace
