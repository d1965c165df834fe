#include <cstdint>
#include <sstream>
#include <string>
#include <string_view>

#include <protolens/arbitrary.hpp>
#include <protolens/descriptor.hpp>
#include <protolens/wire/delimited.hpp>

#include "guest.hpp"

namespace guest {
namespace {

using namespace std::string_view_literals;

// What protoc gives for the plan that optics.cpp makes, with its text put on one line.
constexpr auto bytes =
    "\x08\x01\x11\x9a\x99\x99\x99\x99\x99\xb9\x3f\x1a\x08\x00\x00\x00\x3f\x00\x00\x00\x40"
    "\x22\x01\x01\x2a\x05\x0a\x01\x61\x10\x01\x2a\x05\x0a\x01\x62\x10\x03\x32\x07\x0a\x03"
    "\x63\x70\x75\x10\x03\x3a\x03\x0a\x01\x7a\x48\x50"sv;
constexpr auto text =
    R"(mode: FAST share: 0.1 weights: 0.5 weights: 2 flags: true stages { name: "a" cost: -1 } )"
    R"(stages { name: "b" cost: -2 } limits { key: "cpu" value: 3 } last { name: "z" } port: 80)"sv;

void use_binary(const Plan& plan) {
  expect(pl::encode(plan) == bytes);
  expect(pl::decode<Plan>(bytes).value() == plan);
  expect(pl::decode<Plan>(bytes.substr(0, 1)).error().cause() == pl::Cause::truncated);
}

void use_text(const Plan& plan) {
  std::ostringstream line;
  line << plan;
  expect(line.str() == text);
  expect(pl::from_text<Plan>(pl::to_text(plan)).value() == plan);
  expect(!pl::from_text<Plan>("shear: 1"));
}

void use_bytes_in_place() {
  const pl::Wire<Plan> wire{bytes};
  expect(pl::sum(lensOf<"stages[*].cost">, wire).value() == -3);
  const auto edited = wire | pl::set(lensOf<"limits[gpu]">, 2) | pl::clear(lensOf<"stages[0]">);
  expect(pl::get(lensOf<"limits[gpu]">, edited).value() == 2);
  expect(pl::count(lensOf<"stages[*]">, edited).value() == 1);
}

void use_stream_and_any(const Stage& stage) {
  std::stringstream log;
  pl::write_delimited(log, stage);
  expect(pl::DelimitedReader(log).read<Stage>().value() == stage);
  expect(pl::unpack<Stage>(pl::pack(stage)).value() == stage);
}

void use_arbitrary_messages() {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const auto plan = pl::arbitrary<Plan>(seed, {.nan = false});
    expect(pl::from_text<Plan>(pl::to_text(plan)).value() == plan);
  }
}

}  // namespace

void use_formats(const Plan& plan) {
  use_binary(plan);
  use_text(plan);
  use_bytes_in_place();
  use_stream_and_any(plan.stages[0]);
  use_arbitrary_messages();
  expect(pl::packed_message_descriptor<Plan>().starts_with("\x0a\x04Plan"));
}

}  // namespace guest
