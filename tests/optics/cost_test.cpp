#include <cstddef>
#include <tuple>

#include <catch2/catch_test_macros.hpp>

#include "optics/model.hpp"
#include "support/heap.hpp"

namespace {

int copies = 0;

struct Probe {
  Probe() = default;
  Probe(const Probe& /*other*/) { ++copies; }
  Probe(Probe&&) = default;
  Probe& operator=(const Probe& /*other*/) {  // NOLINT(bugprone-unhandled-self-assignment)
    ++copies;
    return *this;
  }
  Probe& operator=(Probe&&) = default;
  ~Probe() = default;
};

struct Inner {
  int number{};
  Probe probe{};
};

struct Outer {
  int number{};
  std::optional<Inner> inner{};
  std::optional<Inner> absent{};
  std::vector<Inner> list{};
  std::map<std::string, Inner> table{};
  std::variant<std::monostate, pl::Case<"chosen", Inner>> choice{};
};

constexpr int probes_in_full = 5;

Outer full() {
  return {.inner = Inner{},
          .list = {{1}, {2}},
          .table = {{"a key that is too long to be inline", {}}},
          .choice = pl::Case<"chosen", Inner>{}};
}

struct Cost {
  int copied = 0;
  int allocated = 0;
};

template <class Action>
Cost cost_of(Action action) {
  copies = 0;
  const test::HeapUse heap = test::heap_use_of(action);
  return {copies, static_cast<int>(heap.allocations)};
}

constexpr auto long_key = lensOf<"table[a key that is too long to be inline]">;

}  // namespace

TEST_CASE("reads copy and allocate nothing") {
  const Outer outer = full();
  const auto at_key = lensOf<"table"> | pl::at(outer.table.begin()->first);
  bool all_found = false;
  const auto read = [&] {
    all_found =
        pl::get(lensOf<"inner.number">, outer) + pl::get(lensOf<"absent">, outer).number == 0 &&
        pl::get(lensOf<"vec'list">, outer).size() == 2 && pl::get(lensOf<"maybe'chosen">, outer) &&
        pl::get(at_key, outer) && pl::preview(long_key, outer) &&
        pl::has(lensOf<"list[number=2]">, outer) && pl::sum(lensOf<"list[*].number">, outer) == 3 &&
        pl::maximum_by(lensOf<"list[*]">, lensOf<"number">, outer) &&
        pl::count(pl::everywhere<Probe>, outer) == probes_in_full;
  };
  read();  // A path's long key is made once, when it is first used.
  const Cost cost = cost_of(read);
  CHECK(all_found);
  CHECK(cost.copied == 0);
  CHECK(cost.allocated == 0);
  CHECK(cost_of([&] { std::ignore = Outer(outer); }).allocated == 3);
}

TEST_CASE("a read moves its focus out of a temporary") {
  Outer outer = full();
  const Cost cost = cost_of([&] { std::ignore = pl::get(lensOf<"vec'list">, std::move(outer)); });
  CHECK(cost.copied == 0);
  CHECK(cost.allocated == 0);
}

TEST_CASE("set copies an lvalue once, and a temporary never") {
  Outer outer = full();
  constexpr auto number = lensOf<"inner.number">;
  CHECK(cost_of([&] { std::ignore = pl::set(number, 1, outer); }).copied == probes_in_full);
  const Cost moved = cost_of([&] { outer = pl::set(number, 1, std::move(outer)); });
  CHECK(moved.copied == 0);
  CHECK(moved.allocated == 0);
}

TEST_CASE("a chain of ten edits on an lvalue is one copy") {
  const Outer outer = full();
  const auto edit = pl::over(lensOf<"list[*].number">, [](int n) { return n + 1; });
  const auto five = edit | edit | edit | edit | edit;
  Outer result;
  CHECK(cost_of([&] { result = outer | (five | five); }).copied == probes_in_full);
  CHECK(cost_of([&] {
          result = outer | edit | edit | edit | edit | edit | edit | edit | edit | edit | edit;
        }).copied == probes_in_full);
  CHECK(result.list[0].number == 11);
}

TEST_CASE("an edit in place copies and allocates nothing") {
  Outer outer = full();
  const auto through_at = pl::set(
      lensOf<"table"> | pl::at(outer.table.begin()->first) | pl::or_default | lensOf<"number">, 4);
  const Cost cost = cost_of([&] {
    outer |= pl::set(lensOf<"absent">, Inner{}) | pl::set(lensOf<"maybe'chosen">, Inner{}) |
             pl::set(lensOf<"chosen.number">, 3) | pl::clear(lensOf<"list[0]">);
    outer |= through_at;
  });
  CHECK(cost.copied == 0);
  CHECK(cost.allocated == 0);
  CHECK(outer.table.begin()->second.number == 4);
}
