#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "on_bytes/model.hpp"
#include "support/heap.hpp"
#include "support/hex.hpp"
#include "support/long_inputs.hpp"
#include "wire/by_hand.hpp"

namespace on_bytes {
namespace {

using test::delimited_field;
using test::from_hex;
using test::varint_field;
using Wire = pl::Wire<Item>;
using Encoded = pl::Encoded<Item>;

template <class Edit>
std::string edited_hex(std::string_view hex, const Edit& edit) {
  const std::string bytes = from_hex(hex);
  return test::to_hex((Wire{bytes} | edit).value());
}

TEST_CASE("a wire views bytes that outlive it") {
  STATIC_CHECK(std::constructible_from<Wire, const std::string&>);
  STATIC_CHECK(std::constructible_from<Wire, std::string_view>);
  STATIC_CHECK(std::constructible_from<Wire, std::span<const std::byte>>);
  STATIC_CHECK(std::constructible_from<Wire, const void*, std::size_t>);
  STATIC_CHECK(std::constructible_from<Wire, Encoded&>);
  STATIC_CHECK(!std::constructible_from<Wire, std::string>);
  STATIC_CHECK(!std::constructible_from<Wire, const std::string>);
  STATIC_CHECK(!std::constructible_from<Wire, std::vector<char>, pl::Limits>);
  STATIC_CHECK(!std::constructible_from<Wire, Encoded>);
  STATIC_CHECK(pl::HasLens<Wire, "child.id">);
  STATIC_CHECK(!pl::HasLens<Wire, "child.age">);
}

TEST_CASE("every read works on bytes, and gives a value that owns what it holds") {
  const std::string bytes = pl::encode(
      Item{.items = {{.id = 2, .name = "a"}, {.id = 5, .name = "bc"}}, .numbers = {1, 300}});
  const Wire wire{bytes};
  constexpr auto ids = lensOf<"items[*].id">;
  const auto is_even = [](int id) { return id % 2 == 0; };
  const auto add_size = [](std::size_t total, const auto& name) {
    return total + std::strlen(name.c_str());
  };

  const pl::Result<std::vector<std::int32_t>> numbers = pl::get(lensOf<"vec'numbers">, wire);
  CHECK(*numbers == std::vector{1, 300});
  const pl::Result<std::optional<std::string>> name = pl::preview(lensOf<"items[id=5].name">, wire);
  CHECK(*name == "bc");
  CHECK(*pl::preview(lensOf<"items"> | pl::ix(-1) | lensOf<"id">, wire) == std::nullopt);
  CHECK(*pl::sum(ids, wire) == 7);
  CHECK(*pl::any_of(ids, is_even, wire));
  CHECK(!*pl::all_of(ids, is_even, wire));
  CHECK(*pl::fold(lensOf<"items[*].name">, std::size_t{0}, add_size, wire) == 3);
  CHECK(pl::maximum_by(lensOf<"items[*]">, lensOf<"id">, wire).value()->name == "bc");
  CHECK(*pl::get(pl::AnyLens<Item, std::int32_t>(lensOf<"id">), wire) == 7);
}

TEST_CASE("scalar reads allocate nothing, and strings are views into the bytes") {
  const std::string name(100, 'n');
  // Twice over, so that the child is split and each key is there twice.
  const std::string bytes =
      test::repeat(pl::encode(Item{.child = Item{.items = {{.name = name}},
                                                 .named = {{name, {.id = 1}}, {"z", {.id = 2}}},
                                                 .numbers = {4}}}),
                   2);
  const Wire wire{bytes};
  const auto by_key = lensOf<"child.named"> | pl::ix(name) | lensOf<"id">;
  std::string_view seen;
  std::int64_t total = 0;
  const test::HeapUse use = test::heap_use_of([&] {
    total = *pl::get(by_key, wire) + *pl::sum(lensOf<"child.named[*].id">, wire) +
            *pl::sum(lensOf<"child.numbers[*]">, wire);
    total += static_cast<std::int64_t>(*pl::count(lensOf<"child.items[id=7]">, wire));
    pl::for_each(
        lensOf<"child.items[*].name">, [&](std::string_view text) { seen = text; }, wire)
        .value();
  });
  CHECK(use.allocations == 0);
  CHECK(total == 1 + 3 + 8 + 2);
  CHECK(seen == name);
  CHECK(seen.data() == bytes.data() + bytes.find(name, bytes.size() / 2));
}

TEST_CASE("a oneof or a vector that is only counted, replaced or removed is not decoded") {
  const std::string text(100, 'x');
  std::string bytes = pl::encode(Item{.id = 0, .choice = Item::Label{text}, .tags = {text}});
  std::ranges::replace(bytes, 'x', '\xff');
  const Wire wire{bytes};
  REQUIRE_FALSE(pl::decode<Item>(bytes));
  CHECK(pl::has(lensOf<"maybe'choice">, wire).value());
  CHECK(pl::count(lensOf<"vec'tags">, wire).value() == 1);

  const auto no_tags = pl::clear(lensOf<"vec'tags">);
  CHECK((wire | pl::clear(lensOf<"maybe'choice">) | no_tags).value().bytes().empty());
  CHECK((wire | pl::set(lensOf<"maybe'choice">, std::nullopt) | no_tags).value().bytes().empty());
}

TEST_CASE("an edit copies what is off its path as it is") {
  const auto rename = pl::set(lensOf<"child.name">, "b");
  // An unknown field, an over-long id and a child's id given twice stay as they are.
  CHECK(edited_hex("980601 088100 1a07 0801 0802 120161 980602", rename) ==
        "9806010881001a0708010802120162980602");
  // An absent parent is made with its initializers, in its place by number.
  CHECK(edited_hex("0801 4002", rename) == "08011a0508071201624002");
  // A split message is joined, and a name that another replaced goes with it.
  CHECK(edited_hex("1a03120178 0801 1a03120179", rename) == "1a031201620801");
  // Bytes that are skipped are not validated.
  CHECK(edited_hex("1201ff 1a00 2201ff", rename) == "1201ff1a031201622201ff");
  // Unknown fields stay even in a message whose struct would drop them.
  CHECK(edited_hex("a20104 0a02 1005", pl::set(lensOf<"frame.size.width">, 1)) ==
        "a201060a0408011005");
  // An edit that reaches no focus changes nothing.
  CHECK(edited_hex("1a00 1a00", pl::clear(lensOf<"child.name">)) == "1a001a00");
}

TEST_CASE("edits chain, and editing again does not grow the bytes") {
  const std::string bytes = pl::encode(Item{.child = Item{.name = "a"}});
  const Wire wire{bytes};
  pl::Result<Encoded> edited = wire | pl::set(lensOf<"id">, 1) | pl::clear(lensOf<"child">);
  CHECK(edited.value() == "\x08\x01");
  CHECK(*pl::get(lensOf<"id">, edited) == 1);
  CHECK(*pl::set(lensOf<"tags">, {"x"}, edited) == "\x08\x01\x5a\x01x");
  CHECK(*pl::over(lensOf<"id">, [](int id) { return id + 1; }, *edited) == "\x08\x02");

  Encoded owned{bytes};
  for (const std::size_t size : {200U, 20'000U, 127U, 1U}) {
    const std::string name(size, 'a');
    REQUIRE((owned |= pl::set(lensOf<"child.name">, name)));
    CHECK(owned ==
          varint_field(1, 7) + delimited_field(3, varint_field(1, 7) + delimited_field(2, name)));
  }
  const std::string released = std::move(owned).str();
  CHECK(released == bytes);
}

TEST_CASE("malformed bytes on the path give the error that decode gives") {
  const std::string hex = GENERATE(as<std::string>{},
                                   "1a05",                          // A length past the end.
                                   "1a02 2203",                     // The same, a level down.
                                   "1a03 220108",                   // A value that is missing.
                                   "1a03 22010f",                   // An invalid wire type.
                                   "1a04 22020000",                 // Field 0.
                                   "1a03 22010c",                   // A group that never started.
                                   "1a05 22031201ff",               // Invalid UTF-8.
                                   "1a022200 0801 1a0522031201ff",  // The same in a later part.
                                   "1a0108 1a0101",  // A field that would go on in the next part.
                                   "08ffffffffffffffffffff01");  // A varint of eleven bytes.
  const std::string bytes = from_hex(hex);
  const std::string expected = pl::decode<Item>(bytes).error().message();
  constexpr auto names = lensOf<"child.items[*].name">;
  const auto keep = pl::over(names, [](const std::string& name) { return name; });

  int calls = 0;
  const auto note = [&](std::string_view name) { calls += name.empty() ? 0 : 1; };
  CHECK(pl::for_each(names, note, Wire{bytes}).error().message() == expected);
  CHECK(calls == 0);
  CHECK((Wire{bytes} | keep | pl::set(lensOf<"id">, 1)).error().message() == expected);

  Encoded owned{bytes};
  CHECK(!(owned |= keep));
  CHECK(owned == bytes);
}

TEST_CASE("the limits are those of decode and encode") {
  const std::string bytes = test::chain_bytes(2);
  const Wire shallow{bytes, {.max_depth = 1}};
  CHECK(pl::get(lensOf<"child.child.id">, shallow).error() ==
        pl::decode<Item>(bytes, {.max_depth = 1}).error());

  // Its size is enough to refuse it, so it is never read.
  const Wire huge{bytes.data(), pl::Limits::max_size + 1};
  CHECK(pl::get(lensOf<"child.child.id">, huge).error().cause() == pl::Cause::too_large);
  CHECK((huge | pl::set(lensOf<"id">, 1)).error().cause() == pl::Cause::too_large);

  CHECK_THROWS_WITH(Wire{bytes} | pl::set(lensOf<"child.name">, "\xff"),
                    Catch::Matchers::ContainsSubstring("not valid UTF-8"));
  CHECK_THROWS_AS(pl::set(lensOf<"id">, std::int64_t{1} << 40, Wire{bytes}), std::out_of_range);
}

// In quadratic time this would take far longer than the test is given.
TEST_CASE("many parts and many falling, duplicate keys take time in proportion") {
  constexpr std::uint64_t parts = 40'000;
  std::string bytes;
  for (std::uint64_t part = parts; part-- > 0;) {
    const std::string entry = delimited_field(1, std::to_string(part / 2)) +
                              delimited_field(2, varint_field(1, part % 2 + 1));
    bytes += delimited_field(3, delimited_field(5, entry));
  }
  constexpr auto ids = lensOf<"child.named[*].id">;
  CHECK(*pl::sum(ids, Wire{bytes}) == parts / 2);
  CHECK(*pl::sum(ids, pl::set(ids, 3, Wire{bytes})) == parts / 2 * 3);
}

}  // namespace
}  // namespace on_bytes
