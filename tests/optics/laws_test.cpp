#include <array>
#include <functional>
#include <random>
#include <string_view>
#include <utility>

#include <catch2/catch_test_macros.hpp>

#include "optics/model.hpp"

namespace {

using Laws = std::vector<std::string_view>;
using Either = std::variant<int, std::string>;

/// Small seeded values, so that keys and cases often coincide.
class Random {
 public:
  template <class T>
  T make() {
    T value{};
    fill(value);
    return value;
  }

 private:
  int below(unsigned limit) { return static_cast<int>(engine_() % limit); }

  void fill(int& value) { value = below(4); }
  void fill(bool& value) { value = below(2) == 0; }
  void fill(std::string& value) { value.assign(engine_() % 3, 'a'); }
  void fill(User& value) { value = {.name = make<std::string>(), .age = make<int>()}; }
  void fill(Limits& value) { value = {.ports = make<Ints>(), .quota = make<std::optional<int>>()}; }
  void fill(Either& value) {
    value = make<bool>() ? Either(make<int>()) : Either(make<std::string>());
  }

  template <class A, class B>
  void fill(std::pair<A, B>& value) {
    value = {make<A>(), make<B>()};
  }

  template <class T>
  void fill(std::optional<T>& value) {
    if (make<bool>()) value = make<T>();
  }

  template <class T>
  void fill(std::vector<T>& values) {
    for (int left = below(4); left > 0; --left) values.push_back(make<T>());
  }

  template <class Key, class T>
  void fill(std::map<Key, T>& values) {
    for (int left = below(4); left > 0; --left) values.insert(make<std::pair<Key, T>>());
  }

  void fill(Site& site) {
    fill(site.base);
    fill(site.burst);
    fill(site.users);
    fill(site.flags);
    fill(site.counts);
    if (make<bool>()) site.source = pl::Case<"path", std::string>{make<std::string>()};
    if (make<bool>()) site.source = pl::Case<"url", std::string>{make<std::string>()};
  }

  std::mt19937 engine_{2027};  // NOLINT(bugprone-random-generator-seed): runs must repeat.
};

/// Checks that `optic` breaks just the laws that `expected(source, values)` gives.
template <class S, class O, class Expected>
void check_laws(const O& optic, Expected expected) {
  using T = pl::Focus<O, S>;
  Random random;
  for (int round = 0; round < 200; ++round) {
    CAPTURE(to_string(optic), round);
    const auto source = random.make<S>();
    const auto values = random.make<std::pair<T, T>>();
    REQUIRE(pl::broken_laws(optic, source, values.first, values.second) ==
            expected(source, values));
  }
}

template <class S, class O>
void check_lawful(const O& optic) {
  check_laws<S>(optic, [](const S& /*source*/, const auto& /*values*/) { return Laws{}; });
}

}  // namespace

TEST_CASE("the lenses of a struct are lawful") {
  check_lawful<Site>(lensOf<"base.ports">);
  check_lawful<Site>(lensOf<"base.vec'ports">);
  check_lawful<Site>(lensOf<"maybe'burst">);
  check_lawful<Site>(lensOf<"path">);
  check_lawful<Site>(lensOf<"counts[a]">);
  check_lawful<Site>(lensOf<"users[1].name">);
  check_lawful<Site>(lensOf<"flags[*]">);
  check_lawful<Site>(lensOf<"users[age=1].name">);
  check_lawful<Site>(lensOf<"maybe'burst"> | pl::just);
}

TEST_CASE("the other optics are lawful") {
  check_lawful<Counts>(pl::at("a"));
  check_lawful<Counts>(pl::each_indexed);
  check_lawful<std::optional<Either>>(pl::just | pl::alternative<int>);
  check_lawful<Either>(pl::alternative_at<1>);
  check_lawful<std::pair<int, int>>(pl::together(pl::element<0>, pl::element<1>));
  check_lawful<Site>(pl::everywhere<int>);
  check_lawful<User>(pl::lens(&User::age) | pl::iso(std::negate<int>{}, std::negate<int>{}));
  check_lawful<User>(pl::lens(&User::age, [](User& user, int age) { user.age = age; }));
  check_lawful<User>(pl::getter(&User::name));
  check_lawful<User>(pl::setter<int>([](User& user, auto edit) { edit(user.age); }));
  check_lawful<User>(pl::AnyLens<User, int>(lensOf<"age">));
  check_lawful<int>(
      pl::prism([](int n) { return n % 2 == 0 ? std::optional(n / 2) : std::nullopt; },
                [](int half) { return 2 * half; }));
}

TEST_CASE("a defaulting lens bends two laws, and only where the value is absent") {
  const auto where_absent = [](bool present) {
    return present ? Laws{} : Laws{"set what you get", "over identity"};
  };
  check_laws<Site>(lensOf<"burst">, [&](const Site& site, const auto& /*values*/) {
    return where_absent(site.burst.has_value());
  });
  check_laws<Counts>(pl::at("a") | pl::or_default(7),
                     [&](const Counts& counts, const auto& /*values*/) {
                       return where_absent(counts.contains("a"));
                     });
}

TEST_CASE("maybe' on a case cannot bring back the case that it replaced") {
  check_laws<Site>(lensOf<"maybe'url">, [](const Site& site, const auto& values) {
    const bool replaces_then_clears = site.source.index() == 1 && values.first && !values.second;
    return replaces_then_clears ? Laws{"set twice"} : Laws{};
  });
}

TEST_CASE("the checks catch an unlawful optic") {
  const auto forgetful = pl::lens(&User::age, [](User& /*user*/, int /*age*/) {});
  CHECK(pl::broken_laws(forgetful, User{}, 1, 2) == Laws{"get what you set"});
  const auto logging =
      pl::lens(&User::age, [](User& user, int age) { user.age = age, user.name += '!'; });
  CHECK(pl::broken_laws(logging, User{}, 1, 2) ==
        Laws{"set what you get", "over identity", "set twice"});
  const auto lossy = pl::iso([](int n) { return n / 2; }, [](int n) { return 2 * n; });
  CHECK(pl::broken_laws(lossy, 3, 1, 2) ==
        Laws{"set what you get", "review what you preview", "over identity"});
  const auto positive = pl::filtered([](int n) { return n > 0; });
  CHECK(pl::broken_laws(positive, 1, 2, 3).empty());
  CHECK(pl::broken_laws(positive, 1, 0, 3) == Laws{"get what you set", "set twice"});
}
