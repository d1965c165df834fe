// The text format. Expected text is what protoc 31.1 prints for wire/messages.proto, and what is
// accepted follows the format's specification.

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include <protolens/text.hpp>
#include <protolens/tf/versions.hpp>
#include <protolens/wire.hpp>
#include <protolens/wire/any.hpp>

#include "message/app.hpp"
#include "support/hex.hpp"
#include "support/long_inputs.hpp"
#include "wire/messages.hpp"

namespace test {

// NOLINTNEXTLINE(misc-unused-using-decls): Catch2 finds it through the arguments.
using protolens::operator<<;

namespace {

using pl::Cause;
using namespace std::string_literals;

struct Parcel {
  std::optional<pl::Any> content{};

  static constexpr auto proto_schema =
      pl::message<"test.Parcel", pl::Unknown::drop, pl::reserved_names<"old">>(field<"content", 1>);
};

template <class M>
M read(std::string_view text, const pl::TextOptions& options = {}) {
  return pl::from_text<M>(text, options).value();
}

template <class M>
pl::Error refusal(std::string_view text, const pl::TextOptions& options = {}) {
  CAPTURE(text.substr(0, 200));
  const pl::Result<M> result = pl::from_text<M>(text, options);
  REQUIRE_FALSE(result.has_value());
  return result.error();
}

template <class M>
std::string line(const M& message) {
  return pl::to_text(message, {.one_line = true});
}

constexpr std::string_view rich_tree_text = R"(id: 150
name: "root"
child {
  id: 1
  child {
  }
}
children {
  name: "a"
}
children {
}
named {
  key: "k"
  value {
    count: 0
  }
}
numbers: 1
numbers: 300
origin {
  x: 1
  y: 2
}
subtree {
  label: "x"
}
tags: "p"
tags: "q"
ratios: 0.5
blob: "\377"
)";

TEST_CASE("a message is printed as protoc prints it, and read back") {
  CHECK(pl::to_text(rich_tree()) == rich_tree_text);
  CHECK(read<Tree>(rich_tree_text) == rich_tree());
  CHECK(read<Tree>(line(rich_tree())) == rich_tree());
  CHECK(pl::to_text(Tree{}).empty());
  CHECK(read<Tree>({}) == Tree{});
}

TEST_CASE("the manual's text examples") {
  const app::Job job{.priority = app::Priority::URGENT, .shards = {1, 2}};
  CHECK(pl::to_text(job) == "priority: URGENT\nshards: 1\nshards: 2\n");

  const pl::Result<app::Job> read = pl::from_text<app::Job>("priority: URGENT shards: [1, 2]");
  CHECK(read.value() == job);

  CHECK(pl::from_text<app::Job>("remote {\n  prot: 80\n}").error().message() ==
        R"(app.Endpoint has no field "prot"; did you mean "port"? )"
        "(at line 2, column 3 of app.Job, in remote)");
}

TEST_CASE("every scalar type is printed at its extremes") {
  const std::string text =
      "f64: -0 f32: -inf i32: -2147483648 i64: -9223372036854775808 u32: 4294967295 "
      "u64: 18446744073709551615 s32: -2147483648 s64: 9223372036854775807 x32: 4294967295 "
      "x64: 18446744073709551615 sx32: -1 sx64: -2 flag: true "
      R"(text: "\303\251\001\177\'\"\\?\n\r\t" blob: "\000" color: INFRARED)";
  const auto scalars = read<Lists>(text);
  CHECK(scalars.s32 == std::vector{std::numeric_limits<std::int32_t>::min()});
  CHECK(scalars.text == std::vector{"é\x01\x7f'\"\\?\n\r\t"s});
  CHECK(line(scalars) == text);
  CHECK(line(Lists{.color = {Color{7}}}) == "color: 7");
}

TEST_CASE("a floating-point number has few digits if those keep its value") {
  CHECK(line(Lists{.f32 = {1e-5F, 0.0001F, 1e5F, 1e6F, 1234567.0F, 0.1F, 1e-45F, 1.0F / 3, NAN}}) ==
        "f32: 1e-05 f32: 0.0001 f32: 100000 f32: 1e+06 f32: 1234567 f32: 0.1 f32: 1.40129846e-45 "
        "f32: 0.333333343 f32: nan");
  CHECK(line(Lists{.f64 = {1e15, 1e14, 0.1, 5e-324, 0.1 + 0.2, -1.5}}) ==
        "f64: 1e+15 f64: 100000000000000 f64: 0.1 f64: 4.94065645841247e-324 "
        "f64: 0.30000000000000004 f64: -1.5");
}

TEST_CASE("unknown fields are shown by number, and refused on the way back") {
  Point point{.x = 1};
  point.unknown_fields.append(
      from_hex("a00605 a50601000000 a106010000000000000a a206020801 a20600 "
               "a2060161 a3060801a406 0a0161"));
  CHECK(line(point) ==
        R"(x: 1 100: 5 100: 0x00000001 100: 0x0a00000000000001 100 { 1: 1 } 100: "" 100: "a" )"
        R"(100 { 1: 1 } 1: "a")");
  CHECK(refusal<Point>(line(point)).cause() == Cause::unknown_field);

  // protoc's guess at a message drops the bits of a tag past the 32nd.
  CHECK(line(pl::decode<Point>(from_hex("1a07 888080808001 02")).value()) == "3 { 1: 2 }");
}

TEST_CASE("streams and failed comparisons show one line") {
  std::ostringstream stream;
  stream << Tree{.name = "\xff", .origin = Point{.x = 1}} << " | " << app::Priority::IDLE;
  CHECK(stream.str() == R"(name: "\377" origin { x: 1 } | IDLE)");
  CHECK(Catch::Detail::stringify(Point{.y = 2}) == "y: 2");
  CHECK(Catch::Detail::stringify(pl::tf::VersionDef{.producer = 3}) == "producer: 3");
  CHECK_THROWS_AS(pl::to_text(Tree{.name = "\xff"}), std::invalid_argument);
}

TEST_CASE("every spelling of a number is read") {
  CHECK(read<Lists>("i32: [10, 0x1F, 0X1f, 017, -0x80000000, - # c\n 5, -0, 00]").i32 ==
        std::vector<std::int32_t>{10, 31, 31, 15, INT32_MIN, -5, 0, 0});
  CHECK(
      read<Lists>("f64: [1, 1., .5, 1.5f, 2F, 1e2, 1E+2, 25e-2f, 1e400, -Infinity, 1e-400]").f64 ==
      std::vector<double>{1, 1, .5, 1.5, 2, 100, 100, .25, INFINITY, -INFINITY, 0});
  CHECK(read<Lists>("f32: [3.4028235e38, 1e39, INF]").f32 ==
        std::vector<float>{std::numeric_limits<float>::max(), INFINITY, INFINITY});
  CHECK(read<Lists>("f64: 0." + repeat("0", 400) + "1 f64: 1" + repeat("0", 400) + "e-9").f64 ==
        std::vector<double>{0, INFINITY});
  CHECK(std::isnan(read<Lists>("f32: -NaN").f32.at(0)));
  CHECK(read<Lists>("flag: [true, True, t, 1, 0x1, false, False, f, 00]").flag ==
        std::vector{true, true, true, true, true, false, false, false, false});
  CHECK(read<Lists>("color: [BLUE, 1, -1, 9]").color ==
        std::vector{Color::BLUE, Color::RED, Color::INFRARED, Color{9}});
}

TEST_CASE("every spelling of a string is read") {
  CHECK(read<Tree>(R"(blob: 'a"' "b'" # c
                      "\a\b\f\v\?\5x\1234\x213\xF")")
            .blob == "a\"b'\a\b\f\v?\5xS4!3\x0F");
  CHECK(read<Tree>(R"(name: "\u0041\u00e9\u20AC\U0001F600\U0010FFFF")").name ==
        "Aé€\U0001F600\U0010FFFF");
  CHECK(read<Tree>("name: \"a\tb # not a comment\"").name == "a\tb # not a comment");
  const Tree long_strings{.name = repeat("abcdefg'", 700), .blob = repeat("\xfe\0z"s, 3000)};
  CHECK(read<Tree>(pl::to_text(long_strings)) == long_strings);
}

TEST_CASE("brackets, colons, separators and lists are free to choose") {
  const Tree expected{.children = {{.id = 1}, {.id = 2}, {}, {}}, .numbers = {1, 2, 3}};
  CHECK(read<Tree>("children: <id: 1;>, numbers: 1; children [{id:2}, <>] numbers:[2,3] "
                   "children:[] numbers: [] children{}") == expected);
  CHECK(read<Tree>("named {} named [{value {id: 1} key: 'a'}, {key: 'a' value {name: 'b'}}]") ==
        Tree{.named = {{"", {}}, {"a", {.name = "b"}}}});
  CHECK(read<Tree>("id: 0 id: 4").id == 4);
}

TEST_CASE("line ends and a byte order mark make no difference") {
  std::string saved = "\xEF\xBB\xBF# a comment\r\n\r\n";
  for (const char c : rich_tree_text) saved += c == '\n' ? "\t# more\r\n" : std::string{c};
  CHECK(read<Tree>(saved + "# no line end") == rich_tree());
  CHECK(refusal<Tree>("\xEF\xBB\xBFid: x").column() == 5);
  CHECK(refusal<Tree>("\xFF\xFEi\0d\0").reason() == "the text is UTF-16: save it as UTF-8");
  CHECK(refusal<Tree>("# old\rid: 1\r").cause() == Cause::syntax);
}

TEST_CASE("an error gives its cause, line, column and path") {
  struct Row {
    std::string_view text;
    Cause cause;
    std::size_t line, column;
    std::string_view path;
  };
  for (const Row& row : std::vector<Row>{
           {"id: 1 idd: 2", Cause::unknown_field, 1, 7, ""},
           {"child {\r\n  id: 2147483648\r\n}", Cause::out_of_range, 2, 7, "child.id"},
           {"children {} children { name: 'é' id: 1.5 }", Cause::wrong_value, 1, 38,
            "children[1].id"},
           {"children [{}, { id: 1 x {} }]", Cause::unknown_field, 1, 23, "children[1]"},
           {"named { key: 'k' value { name: '\\xff' } }", Cause::invalid_utf8, 1, 32,
            R"(named["k"].name)"},
           {"tags: ['a', 3]", Cause::wrong_value, 1, 13, "tags[1]"},
           {"child { origin {\n x: 1", Cause::syntax, 1, 16, "child.origin"},
           {"child { id: 1 >", Cause::syntax, 1, 15, "child"},
           {"child: 3", Cause::syntax, 1, 8, "child"},
           {"id 1", Cause::syntax, 1, 4, "id"},
           {"id: 1 id: 2", Cause::given_twice, 1, 7, "id"},
           {"count: 0 label: ''", Cause::given_twice, 1, 10, "label"},
           {"named { key: '' key: 'k' }", Cause::given_twice, 1, 17, R"(named[""])"},
           {"name: 'a\n'", Cause::syntax, 1, 7, "name"},
           {"blob: 'a\\q'", Cause::syntax, 1, 9, "blob"},
           {"id: 1 }", Cause::syntax, 1, 7, ""},
           {"[ext.a]: 1", Cause::unknown_field, 1, 1, ""},
       }) {
    CAPTURE(row.text);
    const pl::Error error = refusal<Tree>(row.text);
    CHECK(error.cause() == row.cause);
    CHECK(std::pair(error.line(), error.column()) == std::pair(row.line, row.column));
    CHECK(error.path() == row.path);
  }
  CHECK(refusal<app::Job>("priority: urgent").reason() ==
        R"(app.Priority has no value "urgent"; did you mean "URGENT"?)");
}

TEST_CASE("what the specification forbids is refused") {
  for (const char* text : {"u32: -0",
                           "u32: 4294967296",
                           "u64: 18446744073709551616",
                           "i64: -9223372036854775809",
                           "i32: 1f",
                           "i32: 08",
                           "i32: 0x",
                           "i32: +1",
                           "i32: 10i64: 2",
                           "f32: 0x10",
                           "f32: 010",
                           "f32: 1e",
                           "f32: .",
                           "f32: 2 . 0",
                           "f32: inff",
                           "flag: 2",
                           "flag: TRUE",
                           "color: 1.0",
                           "i32: [1,]",
                           "i32: [1 2]",
                           "i32 [1]",
                           "i32: 1,,",
                           R"(blob: "\400")",
                           R"(blob: "\x")",
                           R"(blob: "\ud83d\ude00")",
                           R"(blob: "\U00110000")",
                           R"(blob: "\u12")",
                           R"(blob: "\)"}) {
    CHECK(refusal<Lists>(text).line() == 1);
  }
  CHECK(refusal<Tree>("id: [1]").cause() == Cause::wrong_value);
}

TEST_CASE("text that is cut short is refused, or is the start of the message") {
  for (std::size_t size = 0; size < rich_tree_text.size(); ++size) {
    // A copy of just that size, so that a sanitizer sees a read past its end.
    const std::string_view part = rich_tree_text.substr(0, size);
    const std::vector<char> start(part.begin(), part.end());
    const std::string_view text(start.data(), size);
    if (const pl::Result<Tree> tree = pl::from_text<Tree>(text)) {
      CHECK(pl::to_text(*tree).starts_with(text.substr(0, text.rfind('\n') + 1)));
    } else {
      CHECK(tree.error().offset() <= size);
    }
  }
}

TEST_CASE("text nests as deep as bytes may") {
  const auto nested = [](std::size_t levels) {
    return repeat("child {", levels) + repeat("}", levels);
  };
  CHECK(pl::decode<Tree>(pl::encode(read<Tree>(nested(100)))).has_value());
  CHECK(refusal<Tree>(nested(101)).cause() == Cause::too_deep);
  CHECK(read<Tree>(nested(101), {.limits = {.max_depth = 101}}).child.has_value());
  CHECK(refusal<Tree>("named { value {} }", {.limits = {.max_depth = 1}}).cause() ==
        Cause::too_deep);
  CHECK(refusal<Parcel>(repeat("old {", 1000)).cause() == Cause::too_deep);
}

TEST_CASE("a reserved name is passed over, whatever it holds") {
  CHECK(read<Parcel>("old: -inf old: [1, 'a' 'b', X] old { a: 1, [b.c] <d [{}]> }; content {}")
            .content.has_value());
  for (const char* text : {"old: 1x", "old { [] {} }", "old { [a-b]: 1 }", "old { [a..b]: 1 }",
                           "old { [a.1]: 1 }", "old: [[1]]"}) {
    CHECK(refusal<Parcel>(text).cause() == Cause::syntax);
  }
}

TEST_CASE("an Any is expanded where its type is listed") {
  const pl::TextOptions options{.one_line = true, .any_types = pl::any_types<Point, Parcel>};
  const auto parcel =
      read<Parcel>("content { [type.googleapis.com/test.Point] { y: 2 x: 1 } }", options);
  CHECK(to_hex(parcel.content->value) == "08011002");
  CHECK(pl::to_text(parcel, options) ==
        "content { [type.googleapis.com/test.Point] { x: 1 y: 2 } }");
  CHECK(line(parcel) ==
        R"(content { type_url: "type.googleapis.com/test.Point" value: "\010\001\020\002" })");

  CHECK(pl::to_text(Parcel{{{"a/test.Point", "\x08"}}}, options) ==
        R"(content { type_url: "a/test.Point" value: "\010" })");
  CHECK(pl::to_text(Parcel{{{"] #/test.Point", ""}}}, options) ==
        R"(content { type_url: "] #/test.Point" })");
  CHECK(refusal<Parcel>("content { [a/test.Tree] {} }", options).cause() == Cause::wrong_type);
  CHECK(refusal<Parcel>("content { [a/test.Point] {} value: 'x' }", options).cause() ==
        Cause::given_twice);
  CHECK(refusal<Parcel>(repeat("content { [a/test.Parcel] {", 1000), options).cause() ==
        Cause::too_deep);
}

}  // namespace
}  // namespace test
