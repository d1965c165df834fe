// The small types that hold a value or its absence: `Box`, `UnknownFields` and `Result`.

#include <concepts>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_exception.hpp>

#include <protolens/message/box.hpp>
#include <protolens/message/unknown_fields.hpp>
#include <protolens/support/result.hpp>

namespace pl = protolens;

namespace {

TEST_CASE("a Box is an optional that is one pointer wide") {
  STATIC_CHECK(sizeof(pl::Box<std::string>) == sizeof(void*));
  STATIC_CHECK_FALSE(pl::Box<std::string>().has_value());

  pl::Box<std::string> box = std::string("held");
  REQUIRE(box);
  CHECK(*box == "held");
  CHECK(box.emplace().empty());
  CHECK(box->empty());
  box.reset();
  CHECK_FALSE(box);
  box = std::string("again");
  box = std::nullopt;
  CHECK_FALSE(box);
}

TEST_CASE("copying a Box copies its value, and moving it does not") {
  pl::Box<int> original = 1;
  pl::Box<int> copy = original;
  *copy = 2;
  CHECK(*original == 1);

  const int* const address = &*original;
  copy = std::move(original);
  CHECK(&*copy == address);
}

TEST_CASE("a Box can be assigned a part of itself") {
  struct Link {
    int id{};
    pl::Box<Link> next{};
  };
  pl::Box<Link> list = Link{1, Link{2, Link{3, Link{4}}}};
  list = list->next;
  CHECK(list->id == 2);
  list = std::move(list->next);
  CHECK(list->id == 3);
  list = *list->next;
  CHECK(list->id == 4);
}

TEST_CASE("boxes compare by what they hold, and an empty one comes first") {
  using Number = pl::Box<int>;
  CHECK(Number(1) == Number(1));
  CHECK(Number(1) != Number(2));
  CHECK(Number(0) != Number());
  CHECK(Number() == std::nullopt);
  CHECK(Number(1) < Number(2));
  CHECK(Number() < Number(-1));
}

TEST_CASE("UnknownFields is a value that is one pointer wide") {
  STATIC_CHECK(sizeof(pl::UnknownFields) == sizeof(void*));
  STATIC_CHECK(pl::UnknownFields().bytes().empty());

  pl::UnknownFields fields;
  fields.append("");
  CHECK(fields.empty());

  fields.append("\x08\x01");
  const pl::UnknownFields copy = fields;
  CHECK(copy == fields);
  fields.append(fields.bytes());
  CHECK(fields.bytes() == "\x08\x01\x08\x01");
  CHECK(copy.bytes() == "\x08\x01");
  CHECK(copy < fields);

  fields.clear();
  CHECK(fields == pl::UnknownFields());
}

pl::Error some_error() { return {pl::Cause::truncated, "app.Point", "x", 3}; }

TEST_CASE("a Result with a value") {
  pl::Result<std::string> result = std::string("value");
  CHECK(result);
  CHECK(result.has_value());
  result->append("s");
  CHECK(*result == "values");
  CHECK(std::as_const(result).value() == "values");
  CHECK(std::as_const(result)->size() == 6);
  CHECK(result.value_or("other") == "values");
  CHECK_THROWS_AS(result.error(), std::logic_error);
}

TEST_CASE("a Result with an error checks every access") {
  const pl::Result<std::string> result = some_error();
  CHECK_FALSE(result);
  CHECK(result.error() == some_error());
  CHECK(result.value_or("other") == "other");
  CHECK(pl::Result<int>(some_error()).value_or(7) == 7);
  CHECK_THROWS_MATCHES(
      result.value(), pl::BadResultAccess,
      Catch::Matchers::Message(
          "protolens: the bytes end inside a value (at byte 3 of app.Point, in x)"));
  CHECK_THROWS_AS(*result, pl::BadResultAccess);
  CHECK_THROWS_AS(result->size(), pl::BadResultAccess);
}

TEST_CASE("a temporary Result hands out values, not references") {
  using Owner = pl::Result<std::unique_ptr<int>>;
  STATIC_CHECK(std::same_as<decltype(*Owner()), std::unique_ptr<int>>);
  STATIC_CHECK(std::same_as<decltype(Owner().error()), pl::Error>);
  CHECK(*Owner(std::make_unique<int>(5)).value() == 5);
  CHECK(*Owner(std::make_unique<int>(5)).value_or(nullptr) == 5);
}

TEST_CASE("Result<bool> cannot be mistaken for its value") {
  STATIC_CHECK_FALSE(std::is_constructible_v<bool, pl::Result<bool>>);
  const pl::Result<bool> result = false;
  CHECK(result.has_value());
  CHECK_FALSE(*result);
}

TEST_CASE("Result<void> is success or an error") {
  const pl::Result<void> done;
  CHECK(done);
  CHECK_NOTHROW(done.value());
  CHECK_THROWS_AS(done.error(), std::logic_error);

  const pl::Result<void> failed = some_error();
  CHECK_FALSE(failed);
  CHECK(failed.error() == some_error());
  CHECK_THROWS_AS(failed.value(), pl::BadResultAccess);
}

TEST_CASE("a case's empty box equals the default that it stands for") {
  using Boxed = pl::Case<"text", pl::Box<std::string>>;
  CHECK(Boxed{} == Boxed{std::string()});
  CHECK(Boxed{} < Boxed{std::string("a")});
}

}  // namespace
