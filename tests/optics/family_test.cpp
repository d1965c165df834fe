#include <array>
#include <chrono>
#include <deque>
#include <memory>
#include <set>
#include <span>
#include <string_view>
#include <tuple>
#include <unordered_map>

#include <catch2/catch_test_macros.hpp>

#include "optics/model.hpp"

namespace {

using model::Tree;
using Either = std::variant<int, std::string>;

class Window {
 public:
  const std::string& title() const { return title_; }
  void set_title(std::string text) { title_ = std::move(text); }
  std::string_view initial() const { return std::string_view(title_).substr(0, 1); }
  Limits limits() const { return limits_; }

 private:
  std::string title_ = "untitled";
  Limits limits_{.ports = {1, 2}};
};

struct Owner {
  std::unique_ptr<Limits> sole;
  std::map<int, std::unique_ptr<int>> cells;
};

struct Sharer {
  std::shared_ptr<Limits> limits;
  std::shared_ptr<const Limits> frozen;
};

struct Borrower {
  std::span<int> numbers;
  std::tuple<std::string&> text;
  const int id = 1;
};

constexpr auto negated = pl::iso(std::negate<int>{}, std::negate<int>{});
constexpr auto halved = pl::getter([](int n) { return n / 2; });
constexpr auto all_ints = pl::setter<int>([](Ints& numbers, auto edit) {
  for (int& n : numbers) edit(n);
});
constexpr auto plus_one = [](int n) { return n + 1; };

}  // namespace

TEST_CASE("composition takes the join of the kinds") {
  using enum pl::Kind;
  STATIC_CHECK(pl::kind_of<decltype(negated | negated), int> == iso);
  STATIC_CHECK(pl::kind_of<decltype(lensOf<"age"> | negated), User> == lens);
  STATIC_CHECK(pl::kind_of<decltype(pl::just | negated), std::optional<int>> == prism);
  STATIC_CHECK(pl::kind_of<decltype(lensOf<"maybe'quota"> | pl::just), Limits> == affine_traversal);
  STATIC_CHECK(pl::kind_of<decltype(lensOf<"users[0].tags[*]">), Site> == traversal);
  STATIC_CHECK(pl::kind_of<decltype(lensOf<"age"> | halved), User> == getter);
  STATIC_CHECK(pl::kind_of<decltype(pl::just | halved), std::optional<int>> == fold);
  STATIC_CHECK(pl::kind_of<decltype(lensOf<"ports"> | all_ints), Limits> == setter);
  STATIC_CHECK(pl::kind_of<decltype(all_ints | halved), Ints> == none);
  STATIC_CHECK(pl::Lens<decltype(lensOf<"[0]">), std::map<int, int>>);
  STATIC_CHECK(!pl::Lens<decltype(lensOf<"[0]">), Ints>);
  STATIC_CHECK(pl::Traversal<decltype(negated), int>);
  STATIC_CHECK(!pl::Setter<decltype(halved), int>);
}

TEST_CASE("each and ix work on the standard containers") {
  CHECK(pl::over(pl::each, plus_one, std::array{1, 2}) == std::array{2, 3});
  CHECK(pl::over(pl::ix(1), plus_one, std::deque{1, 2}) == std::deque{1, 3});
  CHECK(pl::over(pl::each, plus_one, Counts{{"a", 1}}) == Counts{{"a", 2}});
  CHECK(pl::set(pl::ix(2), 5, std::unordered_map<int, int>{}).at(2) == 5);
  CHECK(pl::sum(pl::each, std::set{1, 2}) == 3);
  CHECK(!pl::has(pl::ix(-1), Ints{1}));
  STATIC_CHECK(!pl::Setter<decltype(pl::each), std::set<int>>);
}

TEST_CASE("at inserts and erases, and or_default opts in to creating") {
  const Counts counts{{"a", 1}};
  CHECK(&*pl::get(pl::at("a"), counts) == &counts.at("a"));
  CHECK(pl::get(pl::at("a"), counts) == std::optional(1));
  CHECK(std::optional<int>{} == pl::get(pl::at("b"), counts));
  CHECK(pl::get(pl::at("b"), counts).value_or(4) == 4);
  CHECK_THROWS_AS(pl::get(pl::at("b"), counts).value(), std::bad_optional_access);
  CHECK(!pl::has(pl::at("b"), counts));
  CHECK(pl::set(pl::at("a"), std::nullopt, counts).empty());
  CHECK(pl::clear(pl::at("a") | pl::just, counts).empty());
  CHECK(pl::over(pl::at("a"), [](std::optional<int>& n) { n.reset(); }, counts).empty());
  CHECK(pl::set(pl::at("b") | pl::just, 2, counts) == counts);
  CHECK(pl::over(pl::at("b") | pl::or_default, plus_one, counts).at("b") == 1);
  CHECK(pl::over(pl::at("b") | pl::or_default(10), plus_one, counts).at("b") == 11);
  CHECK(pl::get(pl::or_default("none"), std::optional<std::string>{}) == "none");
  CHECK(pl::get(pl::or_default("none"), std::optional<std::string>{"x"}) == "x");
}

TEST_CASE("prisms match and construct") {
  CHECK(pl::preview(pl::alternative<int>, Either{1}) == 1);
  CHECK(pl::set(pl::alternative<int>, 2, Either{"a"}) == Either{"a"});
  CHECK(pl::review<Either>(pl::alternative_at<1>, "a") == Either{"a"});
  CHECK(pl::review<std::optional<Either>>(pl::just | pl::alternative<int> | negated, 3) ==
        Either{-3});
  CHECK(pl::clear(pl::alternative<int>, std::variant<std::monostate, int>{1}).index() == 0);

  constexpr auto even =
      pl::prism([](int n) { return n % 2 == 0 ? std::optional(n / 2) : std::nullopt; },
                [](int half) { return 2 * half; });
  CHECK(pl::over(pl::each | even, plus_one, Ints{3, 4}) == Ints{3, 6});
  CHECK(pl::review<int>(even, 4) == 8);
}

TEST_CASE("element looks into pairs and tuples") {
  CHECK(pl::set(pl::element<1>, "b", std::pair<int, std::string>{1, "a"}).second == "b");
  CHECK(pl::get(pl::element<2>, std::tuple{1, 2.0, 'c'}) == 'c');
  STATIC_CHECK(!pl::Fold<decltype(pl::element<2>), std::pair<int, int>>);
}

TEST_CASE("optics can be made from functions") {
  constexpr auto title = pl::lens(&Window::title, &Window::set_title);
  const Window window;
  CHECK(&pl::get(title, window) == &window.title());
  CHECK(pl::set(title, "main", window).title() == "main");
  CHECK(
      pl::over(title | pl::ix(0), [](char /*old*/) { return 'U'; }, window).title() == "Untitled");

  constexpr auto age = pl::lens([](const User& user) { return user.age; },
                                [](User user, int years) {
                                  user.age = years;
                                  return user;
                                });
  CHECK(pl::over(age, plus_one, User{.age = 1}).age == 2);
  CHECK(pl::set(pl::lens(&User::age) | negated, 4, User{}).age == -4);
  CHECK(pl::over(all_ints, plus_one, Ints{1, 2}) == Ints{2, 3});
}

TEST_CASE("nothing that a read gives points into a temporary") {
  const Window window;
  constexpr auto initial = pl::getter(&Window::initial);
  constexpr auto limits = pl::getter(&Window::limits);
  STATIC_CHECK(std::same_as<decltype(pl::get(initial, window)), std::string_view>);
  STATIC_CHECK(std::same_as<decltype(pl::get(initial, Window{})), std::string>);
  STATIC_CHECK(std::same_as<decltype(pl::get(limits | lensOf<"share">, window)), float>);
  STATIC_CHECK(std::same_as<decltype(pl::get(limits | lensOf<"vec'ports">, window)), Ints>);
  STATIC_CHECK(std::same_as<decltype(pl::preview(pl::each, Ints{})), std::optional<int>>);
  CHECK(pl::get(initial, Window{}) == "u");
  CHECK(pl::get(limits | lensOf<"vec'ports">, window) == Ints{1, 2});

  const std::optional<int> none;
  STATIC_CHECK(std::same_as<decltype(pl::get(pl::or_default(1), none)), int>);
}

TEST_CASE("what a struct only borrows is read, and never written or moved from") {
  Ints numbers{1, 2};
  std::string text = "a text that is too long to be held inline";
  CHECK(pl::sum(lensOf<"numbers[*]">, Borrower{numbers, text}) == 3);
  CHECK(pl::get(lensOf<"text"> | pl::element<0>, Borrower{numbers, text}).size() == 41);
  CHECK(text.size() == 41);
  STATIC_CHECK(!pl::Setter<decltype(lensOf<"numbers[*]">), Borrower>);
  STATIC_CHECK(!pl::Setter<decltype(lensOf<"text"> | pl::element<0>), Borrower>);
  STATIC_CHECK(pl::kind_of<decltype(lensOf<"id">), Borrower> == pl::Kind::getter);
  STATIC_CHECK(!pl::Setter<decltype(pl::just), int*>);
}

TEST_CASE("members may be move-only") {
  Owner owner = Owner{} | pl::set(lensOf<"sole"> | pl::or_default | lensOf<"share">, 2) |
                pl::set(lensOf<"cells[1]">, std::make_unique<int>(5));
  owner |= pl::over(lensOf<"cells[*]"> | pl::just, plus_one);
  owner |= pl::over(lensOf<"sole">, [](std::unique_ptr<Limits> limits) { return limits; });
  CHECK_THROWS(owner |= pl::over(lensOf<"cells"> | pl::at(1),
                                 [](auto& /*cell*/) { throw std::exception(); }));
  CHECK(pl::preview(lensOf<"cells[1]"> | pl::just, owner) == 6);
  const std::unique_ptr<Limits> taken = pl::get(lensOf<"sole">, std::move(owner));
  CHECK(taken->share == 2);
}

TEST_CASE("a new value never changes an object that the old value shares") {
  constexpr auto users = lensOf<"limits"> | pl::just | lensOf<"maxUsers">;
  const auto limits = std::make_shared<Limits>(Limits{.ports = {1}});
  const Sharer old{limits, limits};
  Sharer edited =
      old | pl::set(users, 1) | pl::set(lensOf<"frozen"> | pl::or_default | lensOf<"share">, 1);
  CHECK(edited.limits->max_users == 1);
  CHECK(edited.frozen->share == 1);
  CHECK(pl::get(lensOf<"limits"> | pl::or_default | lensOf<"ports">, Sharer(old)) == Ints{1});
  CHECK(pl::clear(lensOf<"limits"> | pl::just, old).limits == nullptr);
  CHECK(pl::set(pl::everywhere<int>, 9, old).limits->ports == Ints{9});
  CHECK(*limits == Limits{.ports = {1}});
  CHECK(pl::set(lensOf<"limits"> | pl::just | lensOf<"ports[5]">, 1, old).limits == limits);

  const Limits* const unshared = edited.limits.get();
  edited |= pl::set(users, 2);
  CHECK(edited.limits.get() == unshared);
}

TEST_CASE("together is several optics as one") {
  constexpr auto shares =
      pl::together(lensOf<"base.share">, lensOf<"zones[*].share">, lensOf<"burst.share">);
  const Site site = Site{.zones = {{1, {}}}} | pl::set(shares, 0.5);
  CHECK(pl::to_vector(shares, site) == std::vector{0.5F, 0.5F, 0.5F});
  CHECK(pl::clear(pl::together(lensOf<"base">, lensOf<"burst">, lensOf<"zones[1]">), site) ==
        Site{});
}

TEST_CASE("clear removes the elements that any of several filters picks") {
  const auto is = [](int wanted) { return pl::filtered([wanted](int n) { return n == wanted; }); };
  CHECK(pl::clear(pl::each | pl::together(is(1), is(3)), Ints{1, 2, 3}) == Ints{2});
}

TEST_CASE("each_indexed hands its indexes to later functions") {
  constexpr auto tags = lensOf<"users"> | pl::each_indexed | lensOf<"tags"> | pl::each_indexed;
  const Site site =
      model::busy_site() | pl::over(tags, [](std::size_t user, std::size_t tag, std::string& text) {
        text += std::to_string(user) + std::to_string(tag);
      });
  CHECK(pl::to_vector(tags, site) == Strings{"a00", "b01", "b20"});
  const auto is_first = [](std::size_t /*user*/, std::size_t tag, const std::string& /*text*/) {
    return tag == 0;
  };
  CHECK(pl::to_vector(tags | pl::filtered(is_first), site) == Strings{"a00", "b20"});

  Strings keys;
  pl::for_each(
      lensOf<"counts"> | pl::each_indexed,
      [&](const std::string& key, int /*n*/) { keys.push_back(key); }, site);
  CHECK(keys == Strings{"a.b", "hits"});
}

TEST_CASE("everywhere finds each value that is present, in recursive types too") {
  const Tree tree{1, {{2, {{3, {}}}}, {4, {}}}};
  CHECK(pl::to_vector(pl::everywhere<int>, tree) == Ints{1, 2, 3, 4});
  CHECK(pl::to_vector(pl::everywhere<Tree> | lensOf<"value">, tree) == Ints{1, 2, 3, 4});
  CHECK(pl::sum(pl::everywhere<int>, pl::over(pl::everywhere<int>, plus_one, tree)) == 14);
  CHECK(pl::count(pl::everywhere<Tree>,
                  pl::append(pl::everywhere<Tree> | lensOf<"children">, Tree{}, tree)) == 8);
  const auto is_two = [](const Tree& node) { return node.value == 2; };
  CHECK(pl::clear(pl::everywhere<Tree> | pl::filtered(is_two), tree) == Tree{1, {{4, {}}}});

  const Site site = model::busy_site();
  CHECK(pl::count(pl::everywhere<Limits>, site) == 1);
  CHECK(pl::count(pl::everywhere<std::string>, site) == 8);
  CHECK(pl::count(pl::everywhere<bool>, site) == 4);
  CHECK(pl::count(pl::everywhere<double>, site) == 0);
  CHECK(!pl::set(pl::everywhere<float>, 1, site).burst);
  STATIC_CHECK(!pl::Setter<decltype(pl::everywhere<int>), std::pair<int, std::set<int>>>);
}

TEST_CASE("the folds see every focus") {
  const Site site = model::busy_site();
  constexpr auto users = lensOf<"users[*]">;
  CHECK(pl::sum(pl::each, Ints{INT32_MAX, INT32_MAX}) == 4294967294);
  CHECK(pl::sum(pl::each, Ints{-1, -2}) == -3);
  CHECK(pl::sum(pl::each, std::vector{std::chrono::seconds(1), std::chrono::seconds(2)}).count() ==
        3);
  CHECK(pl::fold(users | lensOf<"name">, std::string(">"), std::plus{}, site) == ">adabobcy");
  CHECK(&*pl::maximum_by(users, lensOf<"age">, site) == site.users.data());
  CHECK(pl::minimum_by(users, &User::age, model::busy_site()) == site.users[1]);
  CHECK(!pl::minimum_by(users, &User::age, Site{}));
  CHECK(pl::all_of(pl::each, std::logical_not{}, Ints{}));
}

TEST_CASE("a search stops at the first answer") {
  int looked_at = 0;
  const auto counted =
      pl::each | pl::each | pl::filtered([&](int /*n*/) { return ++looked_at > 0; });
  const std::vector<Ints> rows{{1, 2, 3}, {4}};
  const auto looks = [&](bool answer) { return answer ? std::exchange(looked_at, 0) : -1; };
  CHECK(looks(pl::has(counted, rows)) == 1);
  CHECK(looks(pl::preview(counted, rows) == 1) == 1);
  CHECK(looks(pl::any_of(counted, [](int n) { return n == 2; }, rows)) == 2);
  CHECK(looks(!pl::all_of(counted, [](int n) { return n < 3; }, rows)) == 3);
}

TEST_CASE("a type-erased optic behaves as the one that it holds") {
  const std::vector<pl::AnyLens<Site, int>> lenses{lensOf<"burst.quota">, lensOf<"counts[new]">,
                                                   lensOf<"base.quota"> | negated};
  for (const auto& any : lenses) {
    const Site site = Site{} | pl::set(any, 3) | pl::over(any, plus_one);
    CHECK(pl::get(any, site) == 4);
    CHECK(pl::get(any, Site{}) == 0);
    CHECK(!pl::has(any, Site{}));
  }
  CHECK(pl::over(lenses[1], plus_one, Site{}) == Site{});
  CHECK(pl::clear(lenses[1], Site{.counts = {{"new", 1}}}) == Site{});

  const pl::AnyTraversal<Site, User> users = lensOf<"users[*]">;
  CHECK(pl::sum(users | lensOf<"age">, model::busy_site()) == 92);
  CHECK(to_string(users | lensOf<"age">) == "users[*].age");
  STATIC_CHECK(!std::constructible_from<pl::AnyLens<Site, User>, decltype(lensOf<"users[*]">)>);
}
