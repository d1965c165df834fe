// The quickest proof that Catch2, PFR and Hana were all found, be it installed or through the
// wraps.

#include <catch2/catch_test_macros.hpp>

#include <protolens/optics.hpp>

struct Point {
  int x{};
};

struct Circle {
  Point centre{};
};

TEST_CASE("a lens finds members by name, and composes") {
  using protolens::lensOf;
  CHECK(protolens::set(lensOf<"centre"> | lensOf<"x">, 3, Circle{}).centre.x == 3);
}
