// What the parsers ask of the heap: nothing for what input only claims, and otherwise memory in
// proportion to it.

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include <protolens/text.hpp>
#include <protolens/wire.hpp>

#include "support/heap.hpp"
#include "support/hex.hpp"
#include "support/long_inputs.hpp"

namespace test {
namespace {

namespace pl = protolens;
using pl::Cause;

struct Node {
  pl::Box<Node> child{};
  std::vector<std::string> names{};
  std::vector<float> weights{};
  std::map<std::uint32_t, std::string> table{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema = pl::message<"test.Node", pl::reserved_names<"old">>(
      pl::field<"names", 1>, pl::field<"weights", 2>, pl::field<"child", 3>, pl::field<"table", 4>);
};

constexpr int million = 1'000'000;
constexpr std::size_t cap = std::size_t{256} << 20U;

TEST_CASE("bytes that lie or nest without end are refused with next to no memory") {
  const auto check_refusal = [](const std::string& bytes, Cause cause) {
    const auto refuse = [&] { CHECK(pl::decode<Node>(bytes).error().cause() == cause); };
    CHECK(heap_use_of(refuse, cap).peak_bytes < 100'000);
  };
  for (const char* tag : {"0a", "12", "1a", "22", "7a"}) {
    check_refusal(from_hex(tag) + from_hex("fcffffff07 00000000"), Cause::length_past_end);
  }
  check_refusal(chain_bytes(million), Cause::too_deep);
  check_refusal(std::string(million, '\x7b'), Cause::too_deep);
}

TEST_CASE("text that nests a million levels is refused at the 101st") {
  for (const std::string level : {"child {", "child <", "old {", "old [{"}) {
    const std::string text = repeat(level, million);
    const auto refuse = [&] {
      const pl::Error error = pl::from_text<Node>(text).error();
      CHECK(error.cause() == Cause::too_deep);
      CHECK(error.offset() == (101 * level.size()) - 1);
    };
    CHECK(heap_use_of(refuse, cap).peak_bytes < text.size());
  }
}

TEST_CASE("ten times the keys take about ten times the memory") {
  const auto peak_for = [](std::uint32_t keys) {
    std::string text;
    for (std::uint32_t key = keys; key > 0; --key) text += "table{key:" + std::to_string(key) + "}";
    const auto round_trip = [&] {
      const Node node = pl::from_text<Node>(pl::to_text(pl::from_text<Node>(text).value())).value();
      CHECK(node.table.size() == keys);
    };
    return heap_use_of(round_trip, cap).peak_bytes;
  };
  CHECK(peak_for(20'000) < 13 * peak_for(2'000));
}

}  // namespace
}  // namespace test
