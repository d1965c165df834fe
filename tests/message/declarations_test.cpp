// Declaring messages and enums, and the field tables that come of it.

#include <compare>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include <protolens/message.hpp>
#include <protolens/wire.hpp>

#include "message/app.hpp"

namespace pl = protolens;

namespace vendor {
enum class Stroke : std::int32_t { SOLID = 0, DASHED = 1, BROKEN = 1 };
struct Point {
  int x = 7;
  int y = 0;
};
struct Line {
  Point from;
  Point to;
  Stroke stroke;
};
}  // namespace vendor

template <>
inline constexpr auto pl::proto_schema_of<vendor::Point> =
    pl::message<"app.Point", pl::Unknown::drop>(pl::field<"x", 1>, pl::field<"y", 2>);

template <>
inline constexpr auto pl::proto_schema_of<vendor::Line> =
    pl::message<"app.Line", pl::Unknown::drop, pl::reserved<3, 4>>(
        pl::field<"from", 1>, pl::field<"to", 2>, pl::field<"stroke", 5>);

namespace vendor {
// NOLINTNEXTLINE(misc-use-internal-linkage): lookup must find it beside the enum.
constexpr auto proto_enum(Stroke) {
  using enum Stroke;
  return pl::enumeration<"app.Stroke", SOLID, DASHED, pl::alias<"BROKEN", BROKEN>>;
}
}  // namespace vendor

namespace app {
namespace {

template <class M>
const pl::FieldInfo& row(std::uint32_t number) {
  const pl::FieldInfo* const found = pl::message_info<M>().find(number);
  REQUIRE(found != nullptr);
  return *found;
}

TEST_CASE("a struct that cannot be edited is declared from outside") {
  STATIC_CHECK(pl::message_name<vendor::Line> == "app.Line");
  const vendor::Line line{.from = {0, 0}, .to = {1, 2}, .stroke = vendor::Stroke::BROKEN};
  const std::string bytes = pl::encode(line);
  CHECK(bytes == "\x12\x04\x08\x01\x10\x02\x28\x01");

  const vendor::Line read = pl::decode<vendor::Line>(bytes).value();
  CHECK(read.from.x == 0);
  CHECK(read.to.y == 2);
  CHECK_THROWS_AS(pl::encode(line, {.max_depth = 0}), std::invalid_argument);
  CHECK(pl::encode(vendor::Line{{0, 0}, {0, 0}, {}}, {.max_depth = 0}).empty());
}

TEST_CASE("a row names its enum's values and its oneof") {
  const pl::EnumInfo stroke = row<vendor::Line>(5).enum_type();
  CHECK(stroke.name == "app.Stroke");
  REQUIRE(stroke.values.size() == 3);
  CHECK(stroke.values[1].name == "DASHED");
  CHECK(stroke.values[2].name == "BROKEN");
  CHECK(stroke.values[2].value == 1);
  CHECK(row<Job>(6).oneof == "source");
  CHECK(row<Job>(1).oneof.empty());
}

TEST_CASE("a message is an aggregate with a name") {
  STATIC_CHECK(pl::Message<Endpoint>);
  STATIC_CHECK_FALSE(pl::Message<std::string>);
  STATIC_CHECK(std::is_aggregate_v<Endpoint>);
  STATIC_CHECK(std::is_nothrow_move_constructible_v<Expression>);

  const auto [host, port, unknown_fields] = Endpoint{.port = 80};
  CHECK(host.empty());
  CHECK(port == 80);
  CHECK(unknown_fields.empty());
}

TEST_CASE("the field table is a constant, and a run-time value") {
  static_assert(pl::message_name<Job> == "app.Job");
  static_assert(pl::fields_by_tag<Job>[1].name == "class");

  const pl::MessageInfo job = pl::message_info<Job>();
  const pl::FieldInfo* workers = job.find(5);
  CHECK(workers->format.cardinality == pl::Cardinality::map);
  CHECK(workers->message_type().name == "app.Endpoint");
  CHECK(job.find(8) == nullptr);
}

TEST_CASE("the table lists fields by number, each with its member and its type") {
  using enum pl::Cardinality;
  using enum pl::FieldType;
  struct Row {
    std::uint32_t number;
    std::string_view name;
    int member;
    pl::Cardinality cardinality;
    pl::FieldType type;
    bool operator==(const Row&) const = default;
  };
  std::vector<Row> rows;
  rows.reserve(pl::fields_by_tag<Job>.size());
  for (const pl::FieldInfo& field : pl::fields_by_tag<Job>) {
    rows.push_back(
        {field.number, field.name, field.member, field.format.cardinality, field.format.type});
  }
  CHECK(rows == std::vector<Row>{{1, "priority", 0, plain, enumeration},
                                 {2, "class", 6, plain, string},
                                 {3, "offset", 2, optional, sint64},
                                 {4, "shards", 3, repeated, int32},
                                 {5, "workers", 4, map, message},
                                 {6, "script", 5, oneof, string},
                                 {7, "remote", 5, oneof, message},
                                 {9, "digest", 1, plain, bytes}});
  CHECK(row<Job>(5).format.key_type == fixed64);
  CHECK(row<Job>(6).format.alternative == 1);
  CHECK(row<Job>(7).format.alternative == 2);
  CHECK(row<Job>(6).message_type == nullptr);
  CHECK(row<Expression>(3).message_type().find(2)->message_type().name == "app.Expression");
}

TEST_CASE("the syntax decides packing and UTF-8 checks") {
  CHECK(row<Job>(4).format.packed);
  CHECK_FALSE(row<Legacy>(2).format.packed);
  CHECK(row<Legacy>(3).format.packed);

  CHECK(row<Job>(2).format.checks_utf8);
  CHECK_FALSE(row<Job>(9).format.checks_utf8);
  CHECK_FALSE(row<Legacy>(1).format.checks_utf8);
}

TEST_CASE("a map's entry is a message with its own name") {
  using WorkersEntry = pl::MapEntry<"app.Job.WorkersEntry", std::uint64_t, Endpoint,
                                    pl::Syntax::proto3, pl::Encoding::fixed>;
  STATIC_CHECK(pl::message_name<WorkersEntry> == "app.Job.WorkersEntry");
  STATIC_CHECK(std::same_as<decltype(WorkersEntry::value), std::optional<Endpoint>>);
  CHECK(row<WorkersEntry>(1).format.type == pl::FieldType::fixed64);
  CHECK(WorkersEntry{.key = 1, .value = Endpoint{}} > WorkersEntry{.key = 1});

  using CountsEntry = pl::MapEntry<"app.CountsEntry", std::string, std::int32_t>;
  STATIC_CHECK(std::same_as<decltype(CountsEntry::value), std::int32_t>);
  CHECK(row<CountsEntry>(2).name == "value");
}

TEST_CASE("an enum has a name, and names for its values") {
  static_assert(pl::enum_name<Priority> == "app.Priority");
  static_assert(pl::enumerators<Priority>[1].name == "URGENT");
  static_assert(pl::enumerators<Priority>[1].value == Priority::URGENT);

  STATIC_CHECK(pl::enumerators<Priority>.size() == 3);
  STATIC_CHECK(pl::enumerators<Priority>[2].name == "IDLE");
  STATIC_CHECK(pl::enum_name<Legacy::Kind> == "app.Legacy.Kind");
  STATIC_CHECK(pl::enumerators<Legacy::Kind>[1].name == "FANCY");
  STATIC_CHECK_FALSE(pl::MessageEnum<pl::Syntax>);
}

TEST_CASE("messages are ordered member by member") {
  CHECK(Endpoint{.host = "a", .port = 2} < Endpoint{.host = "b", .port = 1});
  CHECK(Job{.offset = 0} > Job{});
  CHECK(Job{.source = Job::Script{"z"}} < Job{.source = Job::Remote{}});

  Endpoint newer;
  newer.unknown_fields.append("\x18\x01");
  CHECK(newer != Endpoint{});
}

TEST_CASE("a recursive message has a default, deep copies and an order") {
  const Expression empty{};
  CHECK(empty.operands.empty());
  CHECK_FALSE(empty.fallback);

  const Expression small{.operands = {{.fallback = Expression{.constant = 1}}}};
  Expression large = small;
  CHECK(large == small);
  CHECK(std::is_eq(large <=> small));

  large.operands[0].fallback->constant = 2;
  CHECK(large != small);
  CHECK(small < large);
  CHECK(empty < small);
  CHECK(Expression{.constant = 1} > large);

  large.operands[0].fallback->constant = std::numeric_limits<double>::quiet_NaN();
  CHECK_FALSE(small < large);
  CHECK_FALSE(small >= large);
}

template <class M>
constexpr pl::detail::Mistake mistake_in = pl::detail::checked_table<M>.verdict.mistake;

struct RepeatedName {
  bool a{};
  bool b{};
  static constexpr auto proto_schema = pl::message<"app.RepeatedName", pl::Unknown::drop>(
      pl::field<"a", 1, pl::proto_name<"b">>, pl::field<"b", 2>);
};

struct MisnamedUnknown {
  pl::UnknownFields rest{};
  static constexpr auto proto_schema = pl::message<"app.MisnamedUnknown", pl::Unknown::drop>();
};

TEST_CASE("declarations that would go wrong quietly are mistakes") {
  using enum pl::detail::Mistake;
  STATIC_CHECK(mistake_in<Job> == none);
  STATIC_CHECK(mistake_in<RepeatedName> == name_used_twice);
  STATIC_CHECK(mistake_in<MisnamedUnknown> == unknown_fields);
}

}  // namespace
}  // namespace app
