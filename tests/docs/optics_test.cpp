// The snippets of docs/optics.md and docs/paths.md.

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include <protolens/optics.hpp>

namespace pl = protolens;
using pl::lensOf;

namespace {

struct Player {
  std::string name;
  int high_score = 0;
};

struct Rules {
  int time_limit = 60;
};

struct Game {
  std::vector<Player> players;
  std::optional<Rules> rules;
  std::map<std::string, int> wins;
};

class Thermostat {
 public:
  double celsius() const { return celsius_; }
  void set_celsius(double degrees) { celsius_ = degrees; }

  friend constexpr auto lens_of(pl::Named<Thermostat, "celsius"> /*name*/) {
    return pl::lens(&Thermostat::celsius, &Thermostat::set_celsius);
  }

 private:
  double celsius_ = 20;
};

}  // namespace

TEST_CASE("the optics page") {
  Game game;
  game |= pl::append(lensOf<"players">, Player{"ada", 30});
  game |= pl::set(lensOf<"rules.timeLimit">, 90);

  const auto bonus = pl::over(lensOf<"players[*].highScore">, [](int score) { return score + 5; });
  const Game later = game | bonus | bonus;

  CHECK(pl::get(lensOf<"rules.timeLimit">, later) == 90);
  CHECK(pl::preview(lensOf<"players[name=ada].highScore">, later) == 40);
  CHECK(pl::sum(lensOf<"players[*].highScore">, game) == 30);

  const auto add_one = [](int n) { return n + 1; };
  game |= pl::over(lensOf<"wins[ada]">, add_one);
  CHECK(game.wins.empty());
  game |= pl::over(lensOf<"wins"> | pl::at("ada") | pl::or_default, add_one);
  CHECK(game.wins.at("ada") == 1);

  constexpr auto fahrenheit =
      pl::iso([](double c) { return (c * 9 / 5) + 32; }, [](double f) { return (f - 32) * 5 / 9; });
  const Thermostat boiling = pl::set(lensOf<"celsius"> | fahrenheit, 212, Thermostat{});
  CHECK(boiling.celsius() == 100);

  STATIC_CHECK(pl::Iso<decltype(fahrenheit), double>);
  CHECK(pl::broken_laws(fahrenheit, 10.0, 32.0, 212.0).empty());

  const pl::AnyLens<Game, int> setting = lensOf<"rules.timeLimit">;
  CHECK(pl::get(setting, game) == 90);
}
