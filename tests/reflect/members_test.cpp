#include <array>
#include <concepts>
#include <string>
#include <string_view>
#include <utility>

#include <catch2/catch_test_macros.hpp>

#include <protolens/message.hpp>

#include "message/app.hpp"

namespace {

namespace pl = protolens;
using pl::detail::bound_member;
using pl::detail::member;
using pl::detail::member_names;
using pl::detail::MemberType;

struct Empty {};

struct Unaddressable {
  int value;
  void operator&() const = delete;
};

struct Odd {
  [[no_unique_address]] Empty nothing;
  int größe;
  const int fixed;
  Unaddressable hidden;
  alignas(64) char x2;
};

template <pl::FixedString Label>
struct Labelled {
  struct Inner {
    int only;
  } first;
};

struct Large {
  std::array<char, pl::detail::largest_kept_specimen> bulk;
  int last;
};

TEST_CASE("a member's name does not depend on its struct's") {
  using Names = std::array<std::string_view, 5>;
  STATIC_CHECK(member_names<Odd> == Names{"nothing", "größe", "fixed", "hidden", "x2"});
  STATIC_CHECK(member_names<const Odd> == member_names<Odd>);
  STATIC_CHECK(member_names<Labelled<"a.b, c)}]">>[0] == "first");
  STATIC_CHECK(member_names<Labelled<"">::Inner>[0] == "only");

  struct Local {
    std::string text;
  };
  STATIC_CHECK(member_names<Local>[0] == "text");
}

TEST_CASE("a member is found wherever the layout puts it") {
  Odd odd{{}, 1, 2, {3}, 'x'};
  CHECK(&member<0>(odd) == &odd.nothing);
  CHECK(&member<1>(odd) == &odd.größe);
  CHECK(&member<2>(odd) == &odd.fixed);
  CHECK(&member<3>(odd).value == &odd.hidden.value);
  CHECK(member<4>(std::as_const(odd)) == 'x');
  CHECK(bound_member<4>(std::as_const(odd)) == 'x');

  Large large{};
  CHECK(&member<1>(large) == &large.last);

  static constexpr Odd constant{{}, 1, 2, {3}, 'x'};
  STATIC_CHECK(member<2>(constant) == 2);
}

TEST_CASE("a member is const if it or its struct is") {
  STATIC_CHECK(std::same_as<MemberType<1, Odd>, int>);
  STATIC_CHECK(std::same_as<MemberType<1, const Odd>, const int>);
  STATIC_CHECK(std::same_as<MemberType<2, Odd>, const int>);
}

TEST_CASE("an outline names the fields as the table does") {
  const pl::detail::Outline outline = pl::detail::outline_of<app::Job>();
  CHECK(outline.name == "app.Job");
  CHECK_FALSE(outline.find(0));
  for (const pl::FieldInfo& row : pl::fields_by_tag<app::Job>) {
    const auto found = outline.find(row.number);
    REQUIRE(found);
    CHECK(found->name == row.name);
    CHECK(found->format.type == row.format.type);
    REQUIRE((found->message_type == nullptr) == (row.message_type == nullptr));
    if (row.message_type != nullptr) CHECK(found->message_type().name == row.message_type().name);
  }
}

}  // namespace
