// What each kind of field is on the wire. The bytes given to `check_bytes` are protoc 31.1's (see
// messages.proto). The other inputs, which protoc would not write, follow the encoding guide.

#include <cmath>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include <protolens/wire.hpp>

#include "support/golden.hpp"
#include "wire/by_hand.hpp"
#include "wire/codecs.hpp"
#include "wire/messages.hpp"

namespace test {
namespace {

using namespace std::string_literals;

template <class T>
constexpr T greatest = std::numeric_limits<T>::max();
template <class T>
constexpr T least = std::numeric_limits<T>::min();

TEST_CASE("scalars at their greatest") {
  check_bytes(Scalars{.f64 = greatest<double>,
                      .f32 = greatest<float>,
                      .i32 = greatest<std::int32_t>,
                      .i64 = greatest<std::int64_t>,
                      .u32 = greatest<std::uint32_t>,
                      .u64 = greatest<std::uint64_t>,
                      .s32 = greatest<std::int32_t>,
                      .s64 = greatest<std::int64_t>,
                      .x32 = greatest<std::uint32_t>,
                      .x64 = greatest<std::uint64_t>,
                      .sx32 = greatest<std::int32_t>,
                      .sx64 = greatest<std::int64_t>,
                      .flag = true,
                      .text = "é€",
                      .blob = "\0\xff"s,
                      .color = Color::BLUE},
              "09ffffffffffffef7f 15ffff7f7f 18ffffffff07 20ffffffffffffffff7f 28ffffffff0f "
              "30ffffffffffffffffff01 38feffffff0f 40feffffffffffffffff01 4dffffffff "
              "51ffffffffffffffff 5dffffff7f 61ffffffffffffff7f 6801 7205c3a9e282ac 7a0200ff "
              "800102");
}

TEST_CASE("scalars at their least") {
  check_bytes(Scalars{.f64 = -std::numeric_limits<double>::infinity(),
                      .f32 = -std::numeric_limits<float>::infinity(),
                      .i32 = least<std::int32_t>,
                      .i64 = least<std::int64_t>,
                      .s32 = least<std::int32_t>,
                      .s64 = least<std::int64_t>,
                      .sx32 = least<std::int32_t>,
                      .sx64 = least<std::int64_t>,
                      .color = Color::INFRARED},
              "09000000000000f0ff 15000080ff 1880808080f8ffffffff01 2080808080808080808001 "
              "38ffffffff0f 40ffffffffffffffffff01 5d00000080 610000000000000080 "
              "8001ffffffffffffffffff01");
}

TEST_CASE("floating point keeps its bits") {
  check_bytes(Scalars{.f64 = std::numeric_limits<double>::denorm_min(),
                      .f32 = std::numeric_limits<float>::denorm_min()},
              "090100000000000000 1501000000");

  constexpr auto negative_zeros = "090000000000000080 1500000080";
  check_bytes(Scalars{.f64 = -0.0, .f32 = -0.0F}, negative_zeros);
  check_rewrite<Scalars>(negative_zeros, negative_zeros);

  constexpr auto nans = "09000000000000f87f 150000c07f";
  CHECK(std::isnan(decoded<Scalars>(nans).f64));
  CHECK(std::isnan(decoded<Scalars>(nans).f32));
  check_rewrite<Scalars>(nans, nans);

  constexpr auto nans_with_payloads = "09efbe00000000f8ff 15efbec0ff";
  check_rewrite<Scalars>(nans_with_payloads, nans_with_payloads);
}

TEST_CASE("varints of every length") {
  for (unsigned bit = 1; bit < 64; ++bit) {
    const std::uint64_t power = std::uint64_t{1} << bit;
    for (const std::uint64_t value : {power - 1, power, power | (0x5a3c96e1d2b4870fU % power)}) {
      check_bytes(Scalars{.u64 = value}, to_hex(varint_field(6, value)));
    }
  }
}

TEST_CASE("a varint may be padded, and loses the bits that its field has no room for") {
  CHECK(decoded<Scalars>("18 81808080808080808000").i32 == 1);
  CHECK(decoded<Scalars>("9880808000 01").i32 == 1);
  CHECK(decoded<Scalars>("72 8180808000 61").text == "a");

  CHECK(decoded<Scalars>("18 ffffffff0f").i32 == -1);
  CHECK(decoded<Scalars>("28 8580808010").u32 == 5);
  CHECK(decoded<Scalars>("38 8380808010").s32 == -2);
  CHECK(decoded<Scalars>("30 ffffffffffffffffff7f").u64 == greatest<std::uint64_t>);
  CHECK(decoded<Scalars>("68 8080808010").flag);
}

TEST_CASE("zero is written only where a field has presence") {
  check_bytes(Scalars{}, "");
  check_bytes(Optionals{}, "");
  check_bytes(Lists{}, "");
  check_bytes(Maps{}, "");

  constexpr auto zeros =
      "090000000000000000 1500000000 1800 2000 2800 3000 3800 4000 4d00000000 510000000000000000 "
      "5d00000000 610000000000000000 6800 7200 7a00 800100";
  check_bytes(Optionals{0.0, 0.0F, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, false, "", "", Color::NONE},
              zeros);
  check_rewrite<Scalars>(zeros, "");
}

TEST_CASE("an enum keeps a number that it does not declare") {
  check_bytes(Scalars{.color = Color{77}}, "80014d");
}

template <class M>
M filled_lists() {
  return {.f64 = {0, 1.5},
          .f32 = {0, -2},
          .i32 = {0, -1},
          .i64 = {300, -2},
          .u32 = {0, 128},
          .u64 = {1, 16384},
          .s32 = {-1, 1, -2},
          .s64 = {-65, 64},
          .x32 = {1, 2},
          .x64 = {3},
          .sx32 = {-1},
          .sx64 = {-2},
          .flag = {true, false, true},
          .text = {"a", ""},
          .blob = {"\xff"},
          .color = {Color::RED, Color::NONE, Color{77}}};
}

TEST_CASE("repeated numbers are packed in proto3 only, and read in either form") {
  constexpr auto packed =
      "0a100000000000000000000000000000f83f 120800000000000000c0 1a0b00ffffffffffffffffff01 "
      "220cac02feffffffffffffffff01 2a03008001 320401808001 3a03010203 420481018001 "
      "4a080100000002000000 52080300000000000000 5a04ffffffff 6208feffffffffffffff 6a03010001 "
      "720161 7200 7a01ff 82010301004d";
  constexpr auto unpacked =
      "090000000000000000 09000000000000f83f 1500000000 15000000c0 1800 18ffffffffffffffffff01 "
      "20ac02 20feffffffffffffffff01 2800 288001 3001 30808001 3801 3802 3803 408101 408001 "
      "4d01000000 4d02000000 510300000000000000 5dffffffff 61feffffffffffffff 6801 6800 6801 "
      "720161 7200 7a01ff 800101 800100 80014d";
  check_bytes(filled_lists<Lists>(), packed);
  check_bytes(filled_lists<Proto2Lists>(), unpacked);
  check_rewrite<Lists>(unpacked, packed);
  check_rewrite<Proto2Lists>(packed, unpacked);
}

TEST_CASE("packed, unpacked and empty runs of one field join up") {
  const auto lists = decoded<Lists>("1801 1a020203 4d07000000 1a00 1804 4a00 4a0408000000 1a0105");
  CHECK(lists == Lists{.i32 = {1, 2, 3, 4, 5}, .x32 = {7, 8}});
}

TEST_CASE("proto2 takes any bytes as a string") {
  check_bytes(Proto2Lists{.text = {"\xff"}}, "7201ff");
}

TEST_CASE("maps with every type of key are written by rising key") {
  check_bytes(Maps{.i32 = {{1, 2}, {-1, 0}, {0, 0}},
                   .i64 = {{-5, 0.5}},
                   .u32 = {{greatest<std::uint32_t>, 1.0F}},
                   .u64 = {{greatest<std::uint64_t>, true}},
                   .s32 = {{-3, -4}},
                   .s64 = {{-6, 7}},
                   .x32 = {{8, Color::BLUE}},
                   .x64 = {{9, "\xff"}},
                   .sx32 = {{-10, "a"}},
                   .sx64 = {{-11, 12}},
                   .flag = {{true, "y"}, {false, "n"}},
                   .text = {{"é", {.x = 1}}, {"z", {}}, {"", {.y = 2}}}},
              "0a0d08ffffffffffffffffff011000 0a0408001000 0a0408011002 "
              "121408fbffffffffffffffff0111000000000000e03f 1a0b08ffffffff0f150000803f "
              "220d08ffffffffffffffffff011001 2a0408051007 3207080b1507000000 3a070d080000001002 "
              "420c0909000000000000001201ff 4a080df6ffffff120161 520b09f5ffffffffffffff100c "
              "5a05080012016e 5a050801120179 62060a0012021002 62050a017a1200 62080a02c3a912020801");
}

TEST_CASE("a map's entries come in any form") {
  using Numbers = std::map<std::int32_t, std::int32_t>;
  const auto numbers = [](const char* hex) { return decoded<Maps>(hex).i32; };

  SECTION("without a key or a value") {
    CHECK(numbers("0a021007") == Numbers{{0, 7}});
    CHECK(numbers("0a020807") == Numbers{{7, 0}});
    CHECK(numbers("0a00") == Numbers{{0, 0}});
    CHECK(decoded<Maps>("62030a016b") == Maps{.text = {{"k", {}}}});
  }
  SECTION("value first") { CHECK(numbers("0a04 1002 0801") == Numbers{{1, 2}}); }
  SECTION("with two keys") { CHECK(numbers("0a06 0801 1002 0803") == Numbers{{3, 2}}); }
  SECTION("with an unknown field, which is dropped") {
    check_rewrite<Maps>("0a06 0801 1809 1002", "0a04 0801 1002");
  }
  SECTION("by falling key") {
    check_rewrite<Maps>("0a0408031001 0a0408021002 0a0408011003",
                        "0a0408011003 0a0408021002 0a0408031001");
  }
  SECTION("twice, and then the last replaces the first") {
    CHECK(numbers("0a0408011002 0a0408051006 0a020801") == Numbers{{1, 0}, {5, 6}});
    CHECK(decoded<Maps>("62070a016b12020801 0a00 62070a016b12021002").text.at("k") ==
          Point{.y = 2});
  }
}

TEST_CASE("the active case of a oneof is written, even if it is zero") {
  check_bytes(Tree{.choice = Tree::Count{0}}, "4000");
  check_bytes(Tree{.choice = Tree::Label{""}}, "4a00");
  check_bytes(Tree{.choice = Tree::AtPoint{{.x = 1}}}, "52020801");
  check_bytes(Tree{.choice = Tree::Subtree{Tree{.id = 1}}}, "5a020801");
  CHECK(to_hex(pl::encode(Tree{.choice = Tree::Subtree{std::nullopt}})) == "5a00");
}

TEST_CASE("the last case of a oneof wins, and merges only with itself") {
  check_rewrite<Tree>("4001 4a0161", "4a0161");
  check_rewrite<Tree>("4a0161 4001", "4001");
  check_rewrite<Tree>("52020801 52021002", "520408011002");
  check_rewrite<Tree>("5a020801 5a03120161", "5a050801120161");
  check_rewrite<Tree>("52020801 4001 52021002", "52021002");
}

TEST_CASE("a message with every kind of field") { check_bytes(rich_tree(), rich_tree_hex); }

TEST_CASE("fields are read in any order") {
  CHECK(decoded<Tree>("7201ff 620170 6a040000003f 5a034a0178 2203120161 3a0408011002 320301ac02 "
                      "2a070a016b12024000 2200 1a041a000801 620171 1204726f6f74 089601") ==
        rich_tree());
}

TEST_CASE("two messages in a row read as their merge") {
  const Tree first{.id = 1,
                   .name = "first",
                   .child = Tree{.id = 2, .numbers = {1}},
                   .named = {{"a", {.id = 3}}, {"b", {.id = 4}}},
                   .origin = Point{.x = 5},
                   .tags = {"p"}};
  const Tree second{.name = "second",
                    .child = Tree{.numbers = {2}},
                    .named = {{"b", {.name = "new"}}},
                    .origin = Point{.y = 6},
                    .tags = {"q"}};
  CHECK(pl::decode<Tree>(pl::encode(first) + pl::encode(second)).value() ==
        Tree{.id = 1,
             .name = "second",
             .child = Tree{.id = 2, .numbers = {1, 2}},
             .named = {{"a", {.id = 3}}, {"b", {.name = "new"}}},
             .origin = Point{.x = 5, .y = 6},
             .tags = {"p", "q"}});
  CHECK(decoded<Tree>("0801 120161 0800 1200") == Tree{});
}

TEST_CASE("unknown fields of every wire type are kept in order, and written last") {
  const std::string before = "78ac02 190102030405060708 ";
  const std::string after = "2202ffff 2b 0801 3334 2c 3d01020304 f8ffffff0f01 ";
  const auto point = decoded<Point>(before + "1002" + after + "0801");
  CHECK(point.x == 1);
  CHECK(point.y == 2);
  CHECK(point.unknown_fields.bytes() == from_hex(before + after));
  CHECK(pl::encode(point) == from_hex("0801 1002" + before + after));
}

TEST_CASE("unknown fields stay in the message that they came in") {
  check_rewrite<Tree>("7801 3a04 1803 0801 3a02 2004", "3a06 0801 1803 2004 7801");
}

TEST_CASE("a known number with another wire type is an unknown field") {
  for (const char* hex : {"0a0101", "0d01000000", "0b0c", "1001", "1801", "2001", "2801",
                          "3501000000", "4200", "6001", "6801"}) {
    CAPTURE(hex);
    Tree expected;
    expected.unknown_fields.append(from_hex(hex));
    CHECK(decoded<Tree>(hex) == expected);
  }
}

struct Options {
  std::string d{};
  std::int32_t c{};
  std::vector<std::int32_t> b{};
  std::vector<std::int32_t> a{};

  static constexpr auto proto_schema = pl::message<"test.Options", pl::Unknown::drop>(
      field<"c", 2048>, field<"a", 1, pl::Packing::unpacked>, field<"d", 536870911>,
      field<"b", 2047, Encoding::zigzag>);
  bool operator==(const Options&) const = default;
};

TEST_CASE("fields are written by number, whatever the order of members and declarations") {
  check_bytes(Options{.d = "z", .c = 1, .b = {-1}, .a = {1, 2}},
              "0801 0802 fa7f0101 80800101 faffffff0f017a");
}

struct Nothing {
  static constexpr auto proto_schema = pl::message<"test.Nothing", pl::Unknown::drop>();
};

TEST_CASE("Unknown::drop skips unknown fields, but still checks them") {
  check_rewrite<Options>("1005 0801 2b2c", "0801");
  check_rewrite<Nothing>(rich_tree_hex, "");
  CHECK_FALSE(pl::decode<Options>(from_hex("2b")));
}

struct Awkward {
  std::string message{};
  std::int32_t field{};
  bool schema{};
  std::vector<std::int32_t> class_{};

  static constexpr auto proto_schema =
      pl::message<"test.Awkward", pl::Syntax::proto2, pl::Unknown::drop>(
          pl::field<"message", 1>, pl::field<"field", 2>, pl::field<"schema", 3>,
          pl::field<"class_", 4, pl::proto_name<"class">, pl::Packing::packed>);
  bool operator==(const Awkward&) const = default;
};

TEST_CASE("members may have the names of the library's own words") {
  check_bytes(Awkward{"a", 2, true, {4}}, "0a0161 1002 1801 220104");
  CHECK(pl::decode<Awkward>(from_hex("220180")).error().path() == "class");
}

/// Nested, since Clang takes such a struct for one that has no default constructor.
struct Client {
  struct Retry {
    std::int32_t attempts = 3;
    std::string policy = "linear";

    static constexpr auto proto_schema = pl::message<"test.Client.Retry", pl::Unknown::drop>(
        field<"attempts", 1>, field<"policy", 2>);
    bool operator==(const Retry&) const = default;
  };

  std::optional<Retry> optional{};
  pl::Box<Retry> boxed{};
  std::vector<Retry> repeated{};
  std::map<std::int32_t, Retry> mapped{};
  std::variant<std::monostate, Case<"port", std::int32_t>, Case<"chosen", Retry>> choice =
      Case<"port", std::int32_t>{80};
  std::optional<bool> secure = true;
  std::vector<std::int32_t> delays = {1, 2};
  std::map<bool, bool> flags = {{true, true}};

  static constexpr auto proto_schema = pl::message<"test.Client", pl::Unknown::drop>(
      field<"optional", 1>, field<"boxed", 2>, field<"repeated", 3>, field<"mapped", 4>,
      field<"chosen", 5>, field<"port", 6>, field<"secure", 7>, field<"delays", 8>,
      field<"flags", 9>);
  bool operator==(const Client&) const = default;
};

TEST_CASE("decoding starts from zero, whatever a member's initializer") {
  const Client::Retry zero{.attempts = 0, .policy = ""};
  check_bytes(zero, "");
  check_rewrite<Client>("", "");
  check_rewrite<Client>("420103", "420103");

  const Client zeros{.optional = zero,
                     .boxed = zero,
                     .repeated = {zero, zero},
                     .mapped = {{1, zero}, {2, zero}},
                     .choice = Case<"chosen", Client::Retry>{zero},
                     .secure = std::nullopt,
                     .delays = {},
                     .flags = {}};
  CHECK(decoded<Client>("0a00 1200 1a00 1a00 220408011200 22020802 2a00") == zeros);
  CHECK(decoded<Client>("2a00 22020802 1a00 220408011200 1a00 1200 0a00") == zeros);
}

}  // namespace
}  // namespace test
