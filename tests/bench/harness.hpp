#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <benchmark/benchmark.h>

#include "interop/samples.hpp"

// What a file of jobs needs. It names a function that sets up each job and measures it:
//
//     const bench::Jobs sums([](const bench::Inputs& inputs) {
//       for (const samples::File& file : inputs.given) {
//         bench::measure({.table = "Sums", .row = bench::label(file), .column = "`sum`"},
//                        {bench::side("protolens", [&] { return ours(file.bytes); }),
//                         bench::side("arena", [&] { return theirs(file.bytes); })});
//       }
//     });

namespace bench {

struct Inputs {
  /// From the folders on the command line, or else from TensorFlow sessions.
  std::vector<samples::File> given;
  /// The larger of those, with each repeated field ten times as long.
  std::vector<samples::File> tenfold;
  /// Each is made of one thing only, such as packed floats.
  std::vector<samples::File> extreme;
};

/// A file's name and size, as in "serving.ConfigProto, 849 B".
std::string label(const samples::File& file);

/// Adds a function to those that the benchmark runs.
struct Jobs {
  explicit Jobs(void (*measure_each)(const Inputs&));
};

/// Where a job's figure is printed. `BENCHMARK_FILTER` is matched against "table/row/column".
struct Cell {
  std::string table;
  std::string row;
  std::string column;
};

/// Whether the filter lets that job run. Only a job that is slow to set up needs to ask.
bool is_wanted(const Cell& cell);

/// One way to do a job.
struct Side {
  std::string name;
  std::function<void(benchmark::State&)> loop;
  std::function<std::string()> outcome;
};

/// `run()` is timed, with the destruction of its result. Outside the timing, `describe` turns one
/// result into a string or a number, which must be the same on every side.
template <std::invocable Run, class Describe = std::identity>
Side side(const std::string& name, const Run& run, const Describe& describe = {}) {
  const auto once = [run] {
    auto&& result = run();
    const void* address = &result;
    benchmark::DoNotOptimize(address);
  };
  const auto loop = [once](benchmark::State& state) {
    once();  // Untimed, or this side would pay for the allocator's tidying after the last one.
    for ([[maybe_unused]] auto iteration : state) once();
  };
  const auto outcome = [run, describe] {
    auto&& result = run();
    auto described = describe(result);
    if constexpr (std::is_arithmetic_v<decltype(described)>) {
      return std::to_string(described);
    } else {
      return std::string(std::move(described));
    }
  };
  return {.name = name, .loop = loop, .outcome = outcome};
}

/// Checks that the sides agree, and times them at once. The first is ours. The cell gets the
/// fastest other side's CPU time over ours, or with no other side the time itself.
void measure(const Cell& cell, const std::vector<Side>& sides);

/// The same for the most memory that each side's `outcome` has resident.
void measure_memory(const Cell& cell, const std::vector<Side>& sides);

}  // namespace bench
