#include <sstream>
#include <string>
#include <string_view>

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

}  // namespace

void use_formats(const Plan& plan) {
  use_binary(plan);
  use_text(plan);
}

}  // namespace guest
