// Field access, merge, hashing, the enum functions and the generator.

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_set>
#include <utility>
#include <variant>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include <protolens/arbitrary.hpp>
#include <protolens/message.hpp>
#include <protolens/wire.hpp>

#include "message/app.hpp"
#include "message/samples.hpp"

namespace app {
namespace {

using Names = std::vector<std::string_view>;

Plan any_plan(std::uint64_t seed) {
  return pl::arbitrary<Plan>(seed, {.max_messages = 10, .unknown_fields = true});
}

/// Calls `visit` with each plan in `plan`, and with the level that it is at.
void for_each_plan(const Plan& plan, const auto& visit, int level = 0) {
  visit(plan, level);
  for (const Plan& step : plan.steps) for_each_plan(step, visit, level + 1);
  for (const auto& entry : plan.named) for_each_plan(entry.second, visit, level + 2);
  if (plan.next) for_each_plan(*plan.next, visit, level + 1);
  if (const auto* const backup = std::get_if<Plan::Backup>(&plan.goal)) {
    for_each_plan(*backup->value, visit, level + 1);
  }
}

TEST_CASE("for_each_field gives each field with its row and its presence") {
  const Job job{.offset = 0, .shards = {1}, .source = Job::Script{""}};
  std::vector<std::string_view> present;
  pl::for_each_field(job, [&](auto field) {
    if (field.has_value()) present.push_back(field.info().name);
  });
  CHECK(present == Names{"offset", "shards", "script"});

  CHECK(pl::field_in_row<6>(job).get() == Endpoint{});
  const auto can_edit = []<class Field>(Field) { return requires(Field ref) { ref.edit(); }; };
  CHECK_FALSE(can_edit(pl::field_in_row<0>(job)));
}

TEST_CASE("a field is found by number, by name and by row") {
  Job job{.source = Job::Script{"run"}};
  const auto set_port = [](auto field) {
    if constexpr (std::is_same_v<typename decltype(field)::value_type, Endpoint>) {
      field.edit().port = 80;
    }
  };
  CHECK(pl::visit_field(job, "remote", set_port));
  CHECK(job == Job{.source = Job::Remote{{.port = 80}}});

  const auto clear = [](auto field) { field.clear(); };
  CHECK(pl::visit_field(job, 6, clear));  // The other case.
  CHECK_FALSE(pl::visit_field(job, 8, clear));
  CHECK_FALSE(pl::visit_field(job, "class_", clear));
  CHECK(job.source.index() == 2);
  CHECK(pl::visit_field(job, pl::fields_by_tag<Job>[6], clear));
  CHECK(job == Job{});
}

TEST_CASE("a plain field is present if it would be written") {
  Route route{.via = {}, .cost = -0.0F};
  CHECK(pl::field_in_row<1>(route).has_value());
  CHECK_FALSE(pl::field_in_row<0>(route).has_value());
  pl::field_in_row<0>(route).set({.port = 1});
  CHECK(pl::field_in_row<0>(route).has_value());
  pl::for_each_field(route, [](auto field) { field.clear(); });
  CHECK(pl::encode(route).empty());
}

TEST_CASE("fields_by_text_format_name has the .proto names in order") {
  Names names;
  for (const pl::FieldInfo& row : pl::fields_by_text_format_name<Job>) names.push_back(row.name);
  CHECK(names ==
        Names{"class", "digest", "offset", "priority", "remote", "script", "shards", "workers"});
  static_assert(pl::fields_by_text_format_name<Job>.find("class")->number == 2);
  CHECK(pl::fields_by_text_format_name<Job>.find("source") == nullptr);
}

TEST_CASE("merge lays one message over another") {
  Job job{.digest = "old", .shards = {1}, .source = Job::Remote{{.host = "a"}}};
  pl::merge(job, {.offset = 0, .shards = {2}, .source = Job::Remote{{.port = 80}}});
  CHECK(job == Job{.digest = "old",
                   .offset = 0,
                   .shards = {1, 2},
                   .source = Job::Remote{{.host = "a", .port = 80}}});
}

/// The specification defines a merge as the decoding of one message's bytes after the other's.
template <class M>
std::string merged_on_the_wire(const M& first, const M& second) {
  return pl::encode(pl::decode<M>(pl::encode(first) + pl::encode(second)).value());
}

template <class M>
void check_merges() {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    const pl::ArbitraryOptions options{.max_messages = 10, .unknown_fields = true};
    const M first = pl::arbitrary<M>(2 * seed, options);
    const M second = pl::arbitrary<M>((2 * seed) + 1, options);
    std::array<M, 4> targets{first, first, first, first};
    pl::merge(targets[0], second);
    pl::merge(targets[1], M(second));
    pl::merge(targets[2], targets[2]);
    pl::merge(targets[3], std::move(targets[3]));
    REQUIRE(pl::encode(targets[0]) == merged_on_the_wire(first, second));
    REQUIRE(pl::encode(targets[1]) == merged_on_the_wire(first, second));
    REQUIRE(pl::encode(targets[2]) == merged_on_the_wire(first, first));
    REQUIRE(pl::encode(targets[3]) == merged_on_the_wire(first, first));
  }
}

TEST_CASE("merge agrees with decoding one message after the other") {
  check_merges<Plan>();
  check_merges<Job>();
  check_merges<Route>();
}

TEST_CASE("merge takes a source that holds its target, or that its target holds") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    const Plan inner = any_plan(seed);
    Plan outer = any_plan(seed + 100);
    outer.steps = {inner};
    std::array plans{outer, outer, outer};

    pl::merge(plans[0], plans[0].steps[0]);
    REQUIRE(pl::encode(plans[0]) == merged_on_the_wire(outer, inner));
    pl::merge(plans[1].steps[0], plans[1]);
    REQUIRE(pl::encode(plans[1].steps[0]) == merged_on_the_wire(inner, outer));
    pl::merge(plans[2].steps[0], std::move(plans[2]));
    REQUIRE(pl::encode(plans[2].steps[0]) == merged_on_the_wire(inner, outer));
  }

  // The first field to be merged destroys the source.
  const Plan leaf{.goal = Plan::Count{5}, .retries = 9};
  Plan moved{.goal = Plan::Backup{leaf}};
  Plan copied = moved;
  pl::merge(moved, std::move(*std::get<Plan::Backup>(moved.goal).value));
  pl::merge(copied, *std::get<Plan::Backup>(copied.goal).value);
  CHECK(moved == leaf);
  CHECK(copied == leaf);

  // The target holds no plan until the source's are copied into it.
  Plan parent{.steps = {leaf}, .next = leaf, .retries = 0};
  pl::merge(parent.steps[0], parent);
  CHECK(parent.steps[0] ==
        Plan{.steps = {leaf}, .next = leaf, .goal = Plan::Count{5}, .retries = 9});
}

TEST_CASE("merge moves from a temporary") {
  Plan source{.steps = {{.digest = std::string(100, 'x')}}};
  const void* const digest = source.steps[0].digest.data();
  Plan target{.steps = {{}}};
  pl::merge(target, std::move(source));
  CHECK(target.steps.at(1).digest.data() == digest);
}

TEST_CASE("equal messages have equal hashes") {
  const std::hash<Plan> hash;
  CHECK(hash({.weight = -0.0}) == hash({.weight = 0.0}));
  CHECK(hash({.goal = Plan::Backup{}}) == hash({.goal = Plan::Backup{Plan{}}}));
  CHECK(std::hash<Route>{}({{}, -0.0F}) == std::hash<Route>{}({}));

  const std::unordered_set<Endpoint> seen{{.host = "a"}, {.host = "b"}, {.host = "a"}};
  CHECK(seen.size() == 2);
}

TEST_CASE("messages that differ have hashes that differ") {
  std::unordered_set<Plan> plans;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    plans.insert(pl::arbitrary<Plan>(
        seed, {.max_messages = seed % 4, .nan = false, .unknown_fields = true}));
  }
  std::set<std::size_t> hashes;
  for (const Plan& plan : plans) hashes.insert(std::hash<Plan>{}(plan));
  CHECK(plans.size() > 700);
  CHECK(hashes.size() == plans.size());
}

TEST_CASE("discard_unknown_fields reaches every depth, and changes nothing else") {
  Plan with;
  with.unknown_fields.append("\x78\x01");
  Endpoint remote;
  remote.unknown_fields = with.unknown_fields;
  const auto around = [](const Plan& plan, const Endpoint& endpoint) {
    return Plan{.steps = {plan, {.goal = Plan::Remote{endpoint}}},
                .named = {{"k", plan}},
                .next = Plan{.next = plan},
                .goal = Plan::Backup{plan},
                .unknown_fields = plan.unknown_fields};
  };
  Plan plan = around(with, remote);
  pl::discard_unknown_fields(plan);
  CHECK(plan == around({}, {}));
}

enum class Mode : std::int32_t { OFF = 0, ON = 1, ENABLED = ON };

constexpr auto proto_enum(Mode) {
  return pl::enumeration<"app.Mode", Mode::ON, pl::alias<"ENABLED", Mode::ON>, Mode::OFF>;
}

TEST_CASE("an enum's values go by rising number") {
  using enum Priority;
  static_assert(pl::enum_values<Priority> == std::array{IDLE, NORMAL, URGENT});
  static_assert(pl::enum_succ(NORMAL) == URGENT && !pl::enum_succ(URGENT));
  static_assert(pl::maybe_to_enum<Priority>(10) == URGENT && !pl::maybe_to_enum<Priority>(5));
  CHECK(pl::show_enum(IDLE) == "IDLE");
  CHECK(pl::read_enum<Priority>("URGENT") == URGENT);

  static_assert(pl::min_bound<Priority> == IDLE && pl::max_bound<Priority> == URGENT);
  static_assert(pl::enum_pred(NORMAL) == IDLE && !pl::enum_pred(IDLE));
  static_assert(pl::enum_succ(Priority{5}) == URGENT && pl::enum_pred(Priority{5}) == NORMAL);
  static_assert(!pl::maybe_to_enum<Priority>(std::int64_t{1} << 32));
  static_assert(!pl::maybe_to_enum<Priority>(std::numeric_limits<std::uint32_t>::max()));
}

TEST_CASE("an enum's text is a name, an alias or a number") {
  static_assert(pl::enum_values<Mode> == std::array{Mode::OFF, Mode::ON});
  CHECK(pl::show_enum(Mode::ENABLED) == "ON");
  CHECK(pl::read_enum<Mode>("ENABLED") == Mode::ON);
  CHECK(pl::show_enum(Mode{-7}) == "-7");
  CHECK(pl::read_enum<Mode>("-7") == Mode{-7});
  for (const std::string_view text : {"", "on", "1x", "-", "2147483648"}) {
    CHECK_FALSE(pl::read_enum<Mode>(text));
  }
}

TEST_CASE("arbitrary messages serve a property test") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const Job job = pl::arbitrary<Job>(seed, {.nan = false, .unknown_fields = true});
    CHECK(pl::decode<Job>(pl::encode(job)).value() == job);
  }
}

TEST_CASE("arbitrary messages have the odd values") {
  std::set<std::string_view> seen;
  const auto note = [&](const Plan& plan, int /*level*/) {
    const auto* const count = std::get_if<Plan::Count>(&plan.goal);
    for (const auto& [what, holds] : std::initializer_list<std::pair<std::string_view, bool>>{
             {"NaN", std::isnan(plan.weight)},
             {"-0.0", plan.weight == 0 && std::signbit(plan.weight)},
             {"infinity", std::isinf(plan.weight)},
             {"present zero", plan.priority == Priority::NORMAL},
             {"unknown enum", plan.priority > Priority::URGENT},
             {"least", count && count->value == std::numeric_limits<std::int64_t>::min()},
             {"empty key", plan.named.contains("")},
             {"odd key", !plan.named.empty() && plan.named.begin()->first.starts_with('"')},
             {"no case", plan.goal.index() == 0},
             {"last case", plan.goal.index() == 3},
             {"zero over an initializer", plan.retries == 0},
             {"unknown fields", !plan.unknown_fields.empty()}}) {
      if (holds) seen.insert(what);
    }
  };
  for (std::uint64_t seed = 0; seed < 300; ++seed) for_each_plan(any_plan(seed), note);
  CAPTURE(seen);
  CHECK(seen.size() == 12);
}

TEST_CASE("arbitrary messages keep to their options") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    int plans = 0;
    const auto check = [&](const Plan& plan, int level) {
      ++plans;
      REQUIRE((level <= 3 && !std::isnan(plan.weight) && plan.unknown_fields.empty()));
    };
    for_each_plan(pl::arbitrary<Plan>(seed, {.max_messages = 9, .max_depth = 3, .nan = false}),
                  check);
    REQUIRE(plans <= 10);
  }
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    CHECK_NOTHROW(pl::encode(pl::arbitrary<Plan>(
        seed, {.max_messages = 500, .max_depth = 1000, .unknown_fields = true})));
  }
}

// The sum is this generator's own. It shows only that each compiler gives the same messages.
TEST_CASE("a seed gives the same message everywhere") {
  std::uint64_t sum = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    for (const char c : pl::encode(any_plan(seed)))
      sum = (sum * 31) + static_cast<unsigned char>(c);
  }
  CHECK(sum == 16621741766512958671U);
}

}  // namespace
}  // namespace app
