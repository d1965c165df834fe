// The snippets of docs/tutorial.md.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include <protolens/protolens.hpp>

namespace pl = protolens;
using pl::lensOf;

namespace {

struct Replica {
  std::string zone{};
  std::int32_t weight{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      pl::message<"demo.Replica">(pl::field<"zone", 1>, pl::field<"weight", 2>);
};

struct Service {
  std::vector<Replica> replicas{};
  std::optional<Replica> stand_by{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      pl::message<"demo.Service">(pl::field<"replicas", 1>, pl::field<"stand_by", 2>);
};

}  // namespace

TEST_CASE("the tutorial") {
  Service service{.replicas = {{.zone = "east", .weight = 1}, {.zone = "west", .weight = 2}}};

  CHECK(pl::get(lensOf<"standBy.weight">, service) == 0);
  CHECK_FALSE(pl::has(lensOf<"standBy">, service));
  service |= pl::set(lensOf<"standBy.zone">, "north");
  CHECK(service.stand_by->zone == "north");

  constexpr auto weights = lensOf<"replicas[*]"> | lensOf<"weight">;
  CHECK(pl::sum(weights, service) == 3);
  CHECK(pl::preview(lensOf<"replicas[zone=west].weight">, service) == 2);

  const auto scale_up = pl::over(weights, [](std::int32_t weight) { return weight * 10; }) |
                        pl::clear(lensOf<"standBy">);
  const Service scaled = service | scale_up;
  CHECK(pl::to_vector(weights, scaled) == std::vector{10, 20});

  const std::string bytes = pl::encode(scaled);
  CHECK(pl::decode<Service>(bytes).value().replicas.size() == 2);
  CHECK(pl::to_text(scaled, {.one_line = true}) ==
        R"(replicas { zone: "east" weight: 10 } replicas { zone: "west" weight: 20 })");

  const pl::Result<Service> broken = pl::from_text<Service>("replicas { weight: 1.5 }");
  REQUIRE_FALSE(broken);
  CHECK(broken.error().message() ==
        R"(expected an integer, not "1.5" )"
        "(at line 1, column 20 of demo.Service, in replicas[0].weight)");

  const pl::Wire<Service> wire{bytes};
  CHECK(pl::sum(weights, wire).value() == 30);
  const pl::Encoded<Service> twice = (wire | scale_up).value();
  CHECK(pl::sum(weights, twice).value() == 300);

  Service tuned = scaled;
  pl::apply_override(tuned, "replicas[zone=east].weight=5").value();
  CHECK(pl::to_string(pl::diff(scaled, tuned).at(0)) == "replicas[0].weight=5");
}
