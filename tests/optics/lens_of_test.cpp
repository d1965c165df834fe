#include <algorithm>
#include <any>
#include <concepts>
#include <set>
#include <span>
#include <sstream>

#include <catch2/catch_test_macros.hpp>

#include "optics/model.hpp"

namespace {

template <pl::FixedString Path, class S = const Site&>
using Got = decltype(pl::get(lensOf<Path>, std::declval<S>()));

struct Derived : Limits {
  int extra;
};

struct WithArray {
  int values[3];
  int size;
};

struct WithReference {
  int size;
  const int& target;
};

struct Spellings {
  int a_b;
  int aB;
  int c_d;
  int c_d_;
};

class Account {
 public:
  friend constexpr auto lens_of(pl::Named<Account, "opening_balance"> /*name*/) {
    return pl::lens(&Account::balance_);
  }

 private:
  int balance_ = 5;
};

}  // namespace

TEST_CASE("a name is a member's own or its lowerCamel form") {
  const Site site = model::busy_site();
  CHECK(&pl::get(lensOf<"host_name">, site) == &site.host_name);
  CHECK(&pl::get(lensOf<"hostName">, site) == &site.host_name);
  CHECK(&pl::get(lensOf<"base.maxUsers">, site) == &site.base.max_users);

  constexpr Spellings spellings{1, 2, 3, 4};
  STATIC_CHECK(pl::get(lensOf<"aB">, spellings) == 2);
  STATIC_CHECK(pl::get(lensOf<"c_d_">, spellings) == 4);
  STATIC_CHECK(!pl::HasLens<Spellings, "cD">);
}

TEST_CASE("a struct local to a function has lenses too") {
  struct Local {
    int first_value;
  };
  CHECK(pl::get(lensOf<"firstValue">, Local{3}) == 3);
}

TEST_CASE("a member that takes any value is not taken for a base class") {
  struct Tagged {
    std::any payload;
    int tag;
  };
  CHECK(pl::get(lensOf<"tag">, Tagged{.payload = {}, .tag = 3}) == 3);
}

TEST_CASE("HasLens is false, and no error, where there is no lens") {
  STATIC_CHECK(pl::HasLens<Site, "burst.maybe'quota">);
  STATIC_CHECK(pl::HasLens<const Site&, "users[role=admin].vec'tags">);
  STATIC_CHECK(!pl::HasLens<Site, "hostname">);
  STATIC_CHECK(!pl::HasLens<Site, "maybe'open">);
  STATIC_CHECK(!pl::HasLens<Site, "vec'counts">);
  STATIC_CHECK(!pl::HasLens<Site, "source">);
  STATIC_CHECK(!pl::HasLens<Site, "users.name">);
  STATIC_CHECK(!pl::HasLens<Site, "users[x]">);
  STATIC_CHECK(!pl::HasLens<Site, "users[-1]">);
  STATIC_CHECK(!pl::HasLens<Site, "zones[2147483648]">);
  STATIC_CHECK(!pl::HasLens<Site, "users[role=root]">);
  STATIC_CHECK(!pl::HasLens<Site, "open[*]">);
  STATIC_CHECK(!pl::HasLens<int, "x">);
  STATIC_CHECK(!pl::HasLens<std::string, "size">);
  STATIC_CHECK(!pl::HasLens<Derived, "extra">);
  STATIC_CHECK(!pl::HasLens<WithArray, "size">);
  STATIC_CHECK(!pl::HasLens<WithReference, "size">);
}

TEST_CASE("a malformed path fits nothing") {
  STATIC_CHECK(!pl::HasLens<Site, "">);
  STATIC_CHECK(!pl::HasLens<Site, "base.">);
  STATIC_CHECK(!pl::HasLens<Site, "base..share">);
  STATIC_CHECK(!pl::HasLens<Site, "users[0">);
  STATIC_CHECK(!pl::HasLens<Site, "users[0]name">);
  STATIC_CHECK(!pl::HasLens<Site, "counts[]">);
  STATIC_CHECK(!pl::HasLens<Site, R"(counts["a])">);
  STATIC_CHECK(!pl::HasLens<Site, R"(counts["\q"])">);
}

TEST_CASE("get gives a reference into an lvalue and a value from a temporary") {
  STATIC_CHECK(std::same_as<Got<"burst">, const Limits&>);
  STATIC_CHECK(std::same_as<Got<"burst", Site&>, const Limits&>);
  STATIC_CHECK(std::same_as<Got<"burst", Site>, Limits>);
  STATIC_CHECK(std::same_as<Got<"burst", const Site>, Limits>);
  STATIC_CHECK(std::same_as<Got<"maybe'burst">, const std::optional<Limits>&>);
  STATIC_CHECK(std::same_as<Got<"vec'users">, std::span<const User>>);
  STATIC_CHECK(std::same_as<Got<"vec'users", Site>, std::vector<User>>);
  STATIC_CHECK(std::same_as<Got<"maybe'url">, pl::OptionalRef<std::string>>);
  STATIC_CHECK(std::same_as<Got<"maybe'url", Site>, std::optional<std::string>>);
  CHECK(pl::get(lensOf<"burst.maxUsers">, Site{}) == 10);
  CHECK(pl::get(lensOf<"maybe'path">, model::busy_site()) == "/srv");
  CHECK(pl::get(lensOf<"vec'users">, model::busy_site()).size() == 3);
}

TEST_CASE("an optional reads as its default, and a write makes it present") {
  Site site;
  CHECK(pl::get(lensOf<"burst.maxUsers">, site) == 10);
  CHECK(pl::preview(lensOf<"burst.maxUsers">, site) == 10);
  CHECK(!pl::has(lensOf<"burst">, site));
  CHECK(!pl::has(lensOf<"maybe'burst">, site));
  CHECK(!pl::has(lensOf<"burst.share">, site));

  site |= pl::over(lensOf<"burst.maxUsers">, [](int users) { return users + 1; });
  CHECK(site.burst == Limits{.max_users = 11});
  CHECK(pl::has(lensOf<"burst.share">, site));
  CHECK(pl::set(lensOf<"maybe'burst">, std::nullopt, site) == Site{});
  CHECK(pl::clear(lensOf<"burst">, site) == Site{});
  CHECK(pl::clear(lensOf<"burst.maxUsers">, site).burst == Limits{.max_users = 0});
}

TEST_CASE("an edit that reaches no focus creates no parent") {
  const Site site = model::busy_site();
  CHECK(pl::set(lensOf<"burst.ports[*]">, 1, site) == site);
  CHECK(pl::set(lensOf<"burst.ports[0]">, 1, site) == site);
  CHECK(pl::set(lensOf<"zones[4].ports[*]">, 1, site) == site);
  CHECK(pl::set(lensOf<"inlineLimits.ports[*]">, 1, site) == site);
  CHECK(pl::set(lensOf<"burst.maybe'quota">, std::nullopt, site) == site);
  CHECK(pl::set(lensOf<"zones[4].maybe'quota">, std::optional<int>{}, site) == site);
  CHECK(pl::set(lensOf<"inlineLimits.maybe'quota">, std::nullopt, site) == site);
  CHECK(pl::clear(lensOf<"burst.share">, site) == site);
  CHECK(pl::clear(lensOf<"zones[4].share">, site) == site);
}

TEST_CASE("at a map's key, only get defaults and only set creates") {
  const Site site = model::busy_site();
  const auto twice = [](int n) { return 2 * n; };
  CHECK(pl::get(lensOf<"counts[misses]">, site) == 0);
  CHECK(!pl::preview(lensOf<"counts[misses]">, site));
  CHECK(pl::count(lensOf<"counts[misses]">, site) == 0);
  CHECK(pl::over(lensOf<"counts[misses]">, twice, site) == site);
  CHECK(pl::over(lensOf<"counts[hits]">, twice, site).counts.at("hits") == 10);
  CHECK(pl::set(lensOf<"counts[misses]">, 0, site).counts.contains("misses"));
  CHECK(pl::clear(lensOf<"counts[hits]">, site).counts == Counts{{"a.b", 2}});
  CHECK(pl::set(lensOf<"zones[-2147483648].share">, 1, site).zones.begin()->first == INT32_MIN);
}

TEST_CASE("a key can be quoted, escaped or spaced") {
  const Counts counts{{"a.b", 1}, {"x]=\"\n", 2}, {"", 3},
                      {"*", 4},   {"\xff", 5},    {"a key longer than a short string", 6}};
  CHECK(pl::get(lensOf<R"(["a.b"])">, counts) == 1);
  CHECK(pl::get(lensOf<"['a.b']">, counts) == 1);
  CHECK(pl::get(lensOf<"[ a.b ]">, counts) == 1);
  CHECK(pl::get(lensOf<R"(["x]=\"\n"])">, counts) == 2);
  CHECK(pl::get(lensOf<R"([""])">, counts) == 3);
  CHECK(pl::get(lensOf<R"(["*"])">, counts) == 4);
  CHECK(pl::get(lensOf<R"(["\xFf"])">, counts) == 5);
  CHECK(pl::get(lensOf<"[a key longer than a short string]">, counts) == 6);
}

TEST_CASE("a key can be a bool or an enumerator") {
  enum Side { left, right };  // NOLINT(performance-enum-size): one without a fixed type.
  CHECK(pl::get(lensOf<"[right]">, std::map<Side, int>{{right, 1}}) == 1);
  CHECK(pl::get(lensOf<"[true]">, std::map<bool, int>{{true, 2}}) == 2);
}

TEST_CASE("a oneof's cases are lenses") {
  const Site site = model::busy_site();
  const auto shout = [](std::string& text) { text += '!'; };
  CHECK(pl::get(lensOf<"path">, site) == "/srv");
  CHECK(pl::get(lensOf<"url">, site).empty());
  CHECK(!pl::preview(lensOf<"url">, site));
  CHECK(pl::get(lensOf<"maybe'url">, site) == std::nullopt);
  CHECK(pl::over(lensOf<"url">, shout, site) == site);
  CHECK(pl::get(lensOf<"path">, pl::over(lensOf<"path">, shout, site)) == "/srv!");
  CHECK(pl::set(lensOf<"url">, "", site).source.index() == 2);
  CHECK(pl::set(lensOf<"maybe'url">, "x", site).source.index() == 2);
  CHECK(pl::set(lensOf<"inlineLimits.share">, 1, site).source.index() == 3);
  CHECK(pl::set(lensOf<"maybe'url">, std::nullopt, site) == site);
  CHECK(pl::clear(lensOf<"url">, site) == site);
  CHECK(pl::set(lensOf<"maybe'path">, std::nullopt, site).source.index() == 0);
  CHECK(pl::clear(lensOf<"path">, site).source.index() == 0);
}

TEST_CASE("maybe' on a oneof is its variant") {
  constexpr auto source = lensOf<"maybe'source">;
  const Site site = model::busy_site();
  CHECK(&*pl::get(source, site) == &site.source);
  CHECK(!pl::get(source, Site{}));
  CHECK(pl::has(source, site));
  CHECK(!pl::has(source, Site{}));
  CHECK(pl::set(source, std::nullopt, site).source.index() == 0);
  CHECK(pl::get(lensOf<"url">, site | pl::set(source, pl::Case<"url", std::string>{"x"})) == "x");
}

TEST_CASE("vec' reads a span, takes any range and edits in place") {
  constexpr auto ports = lensOf<"base.vec'ports">;
  Site site = Site{} | pl::set(ports, std::views::iota(1, 4));
  CHECK(site.base.ports == Ints{1, 2, 3});
  CHECK(pl::get(ports, site).data() == site.base.ports.data());

  site |= pl::over(ports, [](std::span<int> all) { std::ranges::reverse(all); });
  site |= pl::over(ports, [](auto all) { all[0] = 9; });
  CHECK(site.base.ports == Ints{9, 2, 1});
  site |= pl::over(ports, [](std::span<const int> all) { return all.last(2); });
  CHECK(site.base.ports == Ints{2, 1});
  CHECK(pl::sum(ports | pl::each, site) == 3);
  CHECK((site | pl::set(ports, std::set{5, 4})).base.ports == Ints{4, 5});
  CHECK(pl::set(ports, std::set{5, 4}, site).base.ports == Ints{4, 5});
  CHECK(pl::clear(ports, site) == Site{});
}

TEST_CASE("repeated bool works like any other vector") {
  const Site site = model::busy_site();
  STATIC_CHECK(std::ranges::random_access_range<Got<"vec'flags">>);
  CHECK(pl::get(lensOf<"vec'flags">, site)[2]);
  CHECK(pl::sum(lensOf<"flags[*]">, site) == 2);
  CHECK(pl::preview(lensOf<"flags[1]">, site) == false);
  CHECK(pl::over(lensOf<"flags[*]">, std::logical_not{}, site).flags ==
        std::vector{false, true, false});
  CHECK(pl::remove_if(lensOf<"flags">, std::identity{}, site).flags == std::vector{false});
}

TEST_CASE("a selector picks the elements whose field has that value") {
  Site site = model::busy_site();
  site.zones = {{1, {.share = 0.1F}}, {2, {.share = 0.5F, .quota = 3}}};
  CHECK(pl::to_vector(lensOf<"users[age=36].name">, site) == Strings{"ada", "cy"});
  CHECK(pl::to_vector(lensOf<"users[ name = bob ].age">, site) == Ints{20});
  CHECK(pl::to_vector(lensOf<"users[role=admin].name">, site) == Strings{"ada"});
  CHECK(pl::to_vector(lensOf<"users[role=1].name">, site) == Strings{"cy"});
  CHECK(pl::to_vector(lensOf<R"(users[tags[*]="b"].name)">, site) == Strings{"ada", "cy"});
  CHECK(pl::count(lensOf<"zones[share=0.1]">, site) == 1);
  CHECK(pl::count(lensOf<"zones[quota=3]">, site) == 1);
  CHECK(pl::clear(lensOf<"users[age=36]">, site).users == std::vector{site.users[1]});
}

TEST_CASE("a path is the composition of its steps") {
  STATIC_CHECK(std::same_as<const decltype(lensOf<"users"> | pl::each | lensOf<"name">),
                            decltype(lensOf<"users[*].name">)>);
  const Site site = model::busy_site();
  CHECK(&*pl::preview(lensOf<"users"> | pl::ix(1), site) ==
        &*pl::preview(lensOf<"users[1]">, site));
  CHECK(!pl::preview(lensOf<"users[3]">, site));
}

TEST_CASE("lens_of gives a class lenses of its own") {
  CHECK(pl::get(lensOf<"opening_balance">, Account{}) == 5);
  CHECK(pl::get(lensOf<"openingBalance">, Account{} | pl::set(lensOf<"openingBalance">, 8)) == 8);
  STATIC_CHECK(!pl::HasLens<Account, "balance">);
}

TEST_CASE("an optic prints as its path") {
  CHECK(to_string(lensOf<R"(a.maybe'b[3][*].c["x y"][d.e=f])">) ==
        R"(a.maybe'b[3][*].c["x y"][d.e=f])");
  CHECK(to_string(lensOf<"a"> | pl::ix(2) | pl::each | pl::ix("k") | pl::ix("a]\n")) ==
        R"(a[2][*][k]["a]\x0a"])");
  std::ostringstream stream;
  stream << (pl::at("k") | pl::just | pl::together(lensOf<"x">, pl::element<1>));
  CHECK(stream.str() == "at(k).just.together(x, element<1>)");
}
