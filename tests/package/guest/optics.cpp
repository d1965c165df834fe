#include <cstdint>
#include <unordered_set>
#include <vector>

#include <protolens/overrides.hpp>
#include <protolens/tf/attr_value.hpp>

#include "guest.hpp"

namespace guest {
namespace {

constexpr auto costs = lensOf<"stages[*].cost">;

Plan write() {
  Plan plan = Plan{} | pl::set(lensOf<"mode">, Mode::FAST) | pl::set(lensOf<"share">, 0.1);
  plan |= pl::set(lensOf<"weights">, {0.5, 2.0}) | pl::append(lensOf<"flags">, true);
  plan |= pl::set(lensOf<"vec'stages">, std::vector<Stage>{{"a", 1}, {"b", 2}, {"c", 3}});
  plan |= pl::remove_if(lensOf<"stages">, [](const Stage& stage) { return stage.name == "c"; });
  plan |= pl::over(costs, [](std::int64_t cost) { return -cost; });
  plan |= pl::set(lensOf<"limits[cpu]">, 3) | pl::set(lensOf<"limits"> | pl::at("gpu"), 1);
  plan |= pl::clear(lensOf<"limits[gpu]">);
  return plan | pl::set(lensOf<"last.name">, "z") | pl::set(lensOf<"port">, 80);
}

void read(const Plan& plan) {
  expect(pl::get(lensOf<"port">, plan) == 80);
  expect(!pl::has(lensOf<"maybe'path">, plan));
  expect(pl::preview(lensOf<"stages[name=b].cost">, plan) == -2);
  expect(pl::sum(costs, plan) == -3);
  expect(pl::to_vector(lensOf<"flags[*]">, plan) == std::vector{true});
  expect(pl::count(pl::everywhere<Stage>, plan) == 3);
  expect(pl::maximum_by(lensOf<"stages[*]">, lensOf<"cost">, plan)->name == "a");
  expect(pl::get(pl::AnyLens<Plan, double>(lensOf<"share">), plan) == 0.1);
  expect(to_string(costs) == "stages[*].cost");
  expect(Plan{} < plan);
}

void use_message_functions(const Plan& plan) {
  Plan twice = plan;
  pl::merge(twice, plan);
  pl::discard_unknown_fields(twice);
  expect(twice.stages.size() == 4);
  expect(std::unordered_set{plan, twice, plan}.size() == 2);
  expect(pl::read_enum<Mode>(pl::show_enum(plan.mode)) == Mode::FAST);
}

void use_overrides(const Plan& plan) {
  Plan changed = plan;
  expect(pl::apply_overrides(changed, {"share=0.25", "stages[name=b].cost=7"}).has_value());
  expect(!pl::apply_override(changed, "port=many"));
  expect(pl::read_path(changed, "share").value().at(0) == "0.25");
  expect(to_string(pl::diff(plan, changed).at(1)) == "stages[1].cost=7");
  expect(pl::settable_paths<Stage>().at(0).path == "name");
}

// Standard libraries differ in how early they look into the comparisons of recursive types.
void compare_recursive_messages() {
  constexpr auto innermost = lensOf<"func.attr[n].list.i">;
  const auto low = pl::set(innermost, {1}, pl::tf::AttrValue{});
  const auto high = pl::set(innermost, {2}, low);
  expect(low < high && low != high);
}

}  // namespace
}  // namespace guest

int main() {  // NOLINT(bugprone-exception-escape): one would fail the test, as it should.
  const guest::Plan plan = guest::write();
  guest::read(plan);
  guest::use_message_functions(plan);
  guest::use_overrides(plan);
  guest::compare_recursive_messages();
  guest::use_formats(plan);
}
