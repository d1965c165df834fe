#include <array>
#include <cfloat>
#include <cmath>
#include <deque>
#include <functional>
#include <limits>
#include <list>
#include <stdexcept>
#include <string_view>
#include <tuple>
#include <unordered_map>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers.hpp>

#include "optics/model.hpp"

namespace {

struct Point {
  int x;
  int y;
  bool operator==(const Point&) const = default;
};

struct Figure {
  std::string_view label;
  std::array<Point, 2> corners;
  std::optional<Point> anchor;
};

}  // namespace

TEST_CASE("an edit applies to a new value, in place, and in order") {
  const auto rename = pl::set(lensOf<"name">, "a") |
                      pl::over(lensOf<"name">, [](const std::string& name) { return name + "b"; });
  User user;
  CHECK((user | rename).name == "ab");
  CHECK(user.name.empty());
  CHECK(&(user |= rename) == &user);
  CHECK(user.name == "ab");
}

TEST_CASE("an edit owns what it holds") {
  std::string text = "a text that is too long to be held inline";
  Ints numbers{1, 2};
  char buffer[8] = "buffer";
  const auto edit = pl::set(lensOf<"hostName">, std::string_view(text)) |
                    pl::set(lensOf<"base.ports">, std::span(numbers)) |
                    pl::set(lensOf<"url">, buffer) |
                    pl::set(lensOf<"counts"> | pl::ix(text.c_str()), std::cref(numbers[0]));
  const std::string original = std::exchange(text, std::string(text.size(), 'x'));
  numbers[0] = 7;
  buffer[0] = 'x';

  const Site site = Site{} | edit;
  CHECK(site.host_name == original);
  CHECK(site.base.ports == Ints{1, 2});
  CHECK(pl::get(lensOf<"url">, site) == "buffer");
  CHECK(site.counts == Counts{{original, 1}});
  CHECK((Site{} | edit) == site);
}

TEST_CASE("a literal's closing zero is no part of its text") {
  CHECK((std::string{} | pl::set(pl::identity, "ab")).size() == 2);
  CHECK((std::wstring{} | pl::set(pl::identity, L"ab")).size() == 2);
  CHECK(pl::set(pl::identity, u8"ab", std::u8string{}).size() == 2);
}

TEST_CASE("a mutable function in a named edit starts afresh each time") {
  const auto number = pl::over(pl::each, [next = 0](int /*old*/) mutable { return ++next; });
  CHECK((Ints{0, 0} | number | number) == Ints{1, 2});
}

TEST_CASE("a braced list is a value") {
  CHECK((User{} | pl::set(lensOf<"tags">, {"a", "bc"})).tags == Strings{"a", "bc"});
  CHECK(pl::set(lensOf<"tags">, {"a", "bc"}, User{}).tags == Strings{"a", "bc"});
  CHECK((Limits{} | pl::set(lensOf<"ports">, {3, 4})).ports == Ints{3, 4});
  CHECK((model::busy_site() | pl::set(lensOf<"users">, {})).users.empty());
  CHECK((Site{} | pl::set(lensOf<"counts">, {{"CPU", 1}, {"GPU", 0}})).counts ==
        Counts{{"CPU", 1}, {"GPU", 0}});
  CHECK(pl::set(lensOf<"counts">, {{"GPU", 0}}, Site{}).counts == Counts{{"GPU", 0}});
  CHECK((std::map<int, std::string>{} | pl::set(pl::identity, {{0, "a"}})).at(0) == "a");
  CHECK((std::map<std::string, std::string>{} | pl::set(pl::identity, {{"k", "v"}})).at("k") ==
        "v");
  CHECK(pl::set(lensOf<"burst">, {.max_users = 3}, Site{}).burst == Limits{.max_users = 3});
  CHECK(pl::set(lensOf<"anchor">, {1, 2}, Figure{}).anchor == Point{1, 2});
}

TEST_CASE("a number out of range throws and changes nothing") {
  Site site = model::busy_site();
  CHECK_THROWS_WITH(site |= pl::set(lensOf<"burst.maxUsers">, 32768),
                    "protolens: 32768 is outside the range of burst.maxUsers, -32768 to 32767");
  CHECK_THROWS_AS(site |= pl::set(lensOf<"users[*].age">, 1U << 31), std::out_of_range);
  CHECK_THROWS_AS(site |= pl::set(lensOf<"burst.maybe'quota">, std::optional(1LL << 40)),
                  std::out_of_range);
  CHECK_THROWS_AS(site |= pl::set(lensOf<"burst.ports">, {1LL, 1LL << 40}), std::out_of_range);
  CHECK_THROWS_AS(site |= pl::set(lensOf<"counts">, {{"big", 1LL << 40}}), std::out_of_range);
  CHECK_THROWS_AS(site |= pl::set(lensOf<"burst.share">, -1e39), std::out_of_range);
  CHECK_THROWS_AS(site |= pl::append(lensOf<"burst.ports">, 1LL << 40), std::out_of_range);
  CHECK_THROWS_AS(site |= pl::set(lensOf<"zones"> | pl::ix(1LL << 40), Limits{}),
                  std::out_of_range);
  CHECK_THROWS_AS(site |= pl::over(lensOf<"burst.maxUsers">, [](int n) { return n << 20; }),
                  std::out_of_range);
  CHECK_THROWS_AS(site |= pl::set(lensOf<"url">, static_cast<const char*>(nullptr)),
                  std::invalid_argument);
  CHECK(site == model::busy_site());
  CHECK_THROWS_AS(pl::set(pl::identity, -1, 0U), std::out_of_range);
}

TEST_CASE("the parts of a tuple are checked and owned one by one") {
  using Row = std::tuple<std::int8_t, std::string>;
  CHECK_THROWS_AS(pl::set(pl::identity, std::tuple(300, "a"), Row{}), std::out_of_range);

  int number = 1;
  std::string text = "a";
  const auto edit = pl::set(pl::identity, std::tie(number, text));
  CHECK(std::exchange(text, "b") == "a");
  CHECK((Row{} | edit) == Row{1, "a"});
}

TEST_CASE("a number at the edge of the range, or one that only rounds, is taken") {
  CHECK(pl::set(lensOf<"maxUsers">, -32768LL, Limits{}).max_users == -32768);
  CHECK(pl::set(lensOf<"share">, 0.1, Limits{}).share == 0.1F);
  CHECK(pl::set(lensOf<"share">, 3.4028235e38, Limits{}).share == FLT_MAX);
  CHECK(std::isinf(
      pl::set(lensOf<"share">, std::numeric_limits<double>::infinity(), Limits{}).share));
  CHECK(std::isnan(pl::set(lensOf<"share">, std::nan(""), Limits{}).share));
}

TEST_CASE("a value may be part of its own source") {
  const model::Tree leaf{3, {}};
  const model::Tree middle{2, {leaf}};
  model::Tree tree{1, {middle}};
  tree |= pl::set(lensOf<"children">, tree.children[0].children);
  CHECK(tree == model::Tree{1, {leaf}});

  tree = {1, {middle}};
  tree |= pl::over(pl::identity,
                   [](const model::Tree& root) -> const auto& { return root.children[0]; });
  CHECK(tree == middle);

  Site site = model::busy_site();
  const std::string& path = pl::get(lensOf<"path">, site);
  const Site moved = pl::set(lensOf<"url">, path, std::move(site));
  CHECK(pl::get(lensOf<"url">, moved) == "/srv");

  std::map<int, std::string> names{{1, "ab"}};
  names |= pl::over(pl::at(1), [&](const std::optional<std::string>& name) {
    return name.value_or("") + names.at(1);
  });
  CHECK(names.at(1) == "abab");
}

TEST_CASE("a function that throws leaves the source as it was") {
  const auto fail = [](auto& /*focus*/) { throw std::runtime_error("no"); };
  Site site = model::busy_site();
  CHECK_THROWS(site |= pl::over(lensOf<"burst.quota">, fail));
  CHECK_THROWS(site |= pl::over(lensOf<"counts"> | pl::at("new") | pl::or_default, fail));
  CHECK_THROWS(site |= pl::over(lensOf<"counts"> | pl::at("hits"), fail));
  CHECK_THROWS(site |= pl::over(lensOf<"maybe'url"> | pl::or_default, fail));
  CHECK_THROWS(site |= pl::over(lensOf<"maybe'path">, fail));
  CHECK_THROWS(site |= pl::over(lensOf<"hostName">, [](std::string name) -> std::string {
                 throw std::runtime_error(name += '!');
               }));
  CHECK(site == model::busy_site());
}

TEST_CASE("a predicate that throws leaves no gap") {
  Strings words{"drop", "keep", "throw", "rest"};
  CHECK_THROWS(words |= pl::remove_if(pl::identity, [](const std::string& word) {
                 if (word == "throw") throw std::runtime_error(word);
                 return word == "drop";
               }));
  CHECK(words == Strings{"keep", "throw", "rest"});
}

TEST_CASE("clear removes what can be absent and value-initializes the rest") {
  const Site site = model::busy_site();
  CHECK(pl::clear(lensOf<"hostName">, site).host_name.empty());
  CHECK(pl::clear(lensOf<"users[*]">, site).users.empty());
  CHECK(pl::clear(lensOf<"counts[*]">, site).counts.empty());
  CHECK(pl::clear(lensOf<"users[1]">, site).users == std::vector{site.users[0], site.users[2]});
  CHECK(pl::to_vector(lensOf<"users[*].age">, site | pl::clear(lensOf<"users[*].age">)) ==
        Ints{0, 0, 0});
  CHECK(pl::clear(pl::ix(1), std::array{1, 2}) == std::array{1, 0});
  CHECK(pl::clear(pl::identity, site) == Site{});
}

TEST_CASE("append and remove_if edit containers") {
  const auto is_odd = [](int n) { return n % 2 != 0; };
  CHECK((Site{} | pl::append(lensOf<"zones[1].ports">, 80)).zones.at(1).ports == Ints{80});
  CHECK(pl::to_vector(lensOf<"users[*].tags[*]">,
                      pl::append(lensOf<"users[*].tags">, "z", model::busy_site())) ==
        Strings{"a", "b", "z", "z", "b", "z"});
  CHECK(pl::remove_if(pl::identity, is_odd, Ints{1, 2, 3, 4}) == Ints{2, 4});
  CHECK(pl::remove_if(pl::identity, is_odd, std::deque{1, 2, 3}) == std::deque{2});
  CHECK(pl::remove_if(pl::identity, is_odd, std::list{1, 2, 3}) == std::list{2});
  CHECK(pl::remove_if(pl::identity, is_odd, std::unordered_map<int, int>{{1, 2}, {2, 3}}) ==
        std::unordered_map<int, int>{{1, 2}});
  CHECK(pl::remove_if(
            pl::identity, [](const std::string& key, int /*value*/) { return key == "a"; },
            Counts{{"a", 1}, {"b", 2}}) == Counts{{"b", 2}});
  CHECK(pl::remove_if(lensOf<"burst.ports">, is_odd, Site{}) == Site{});
}

TEST_CASE("optics work in constant expressions") {
  constexpr auto shift = pl::over(lensOf<"corners[*].x">, [](int x) { return x + 1; }) |
                         pl::set(lensOf<"anchor.y">, 5);
  constexpr Figure figure =
      pl::set(lensOf<"label">, "box", Figure{"", {{{1, 2}, {3, 4}}}, {}} | shift);
  STATIC_CHECK(figure.label == "box");
  STATIC_CHECK(figure.anchor == Point{0, 5});
  STATIC_CHECK(pl::sum(lensOf<"corners[*].x">, figure) == 6);
  STATIC_CHECK(pl::sum(pl::everywhere<int>, figure) == 17);
  STATIC_CHECK(pl::get(lensOf<"anchor.x">, Figure{}) == 0);
  STATIC_CHECK(pl::sum(lensOf<"ports[*]">, Limits{} | pl::set(lensOf<"ports">, {1, 2}) |
                                               pl::append(lensOf<"ports">, 3)) == 6);
}
