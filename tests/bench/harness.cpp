// Usage: bench CHART [DIR...]
// Runs every job, prints the tables as Markdown, and draws them in the SVG file CHART.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <limits>
#include <malloc.h>
#include <regex>
#include <stdexcept>
#include <string>
#include <unistd.h>
#include <vector>

#include <benchmark/benchmark.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "harness.hpp"
#include "inputs.hpp"
#include "report.hpp"

namespace bench {
namespace {

/// The sides take turns of about this long, so that noise falls on all alike.
constexpr double seconds_per_turn = 0.003;
constexpr double seconds_per_side = 0.12;
constexpr int fewest_turns = 3;

std::vector<void (*)(const Inputs&)>& all_jobs() {
  static std::vector<void (*)(const Inputs&)> jobs;
  return jobs;
}

Report report;

std::string name_of(const Cell& cell) { return cell.table + '/' + cell.row + '/' + cell.column; }

void check_agreement(const Cell& cell, const std::vector<Side>& sides) {
  const std::string ours = sides.front().outcome();
  for (std::size_t index = 1; index < sides.size(); ++index) {
    if (sides[index].outcome() != ours) {
      throw std::runtime_error(name_of(cell) + ": " + sides[index].name + " has another result");
    }
  }
}

struct CpuTime : benchmark::BenchmarkReporter {
  double seconds = 0;

  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    seconds = runs.front().cpu_accumulated_time / static_cast<double>(runs.front().iterations);
  }
};

double seconds_per_run(const Side& side, std::int64_t runs) {
  benchmark::ClearRegisteredBenchmarks();
  benchmark::RegisterBenchmark(side.name, side.loop)->Iterations(runs);
  CpuTime time;
  benchmark::RunSpecifiedBenchmarks(&time, "all");
  return time.seconds;
}

std::int64_t runs_per_turn(const Side& side) {
  std::int64_t runs = 1;
  while (seconds_per_run(side, runs) * static_cast<double>(runs) < seconds_per_turn) runs *= 2;
  return runs;
}

/// Each side's best turn.
std::vector<double> best_seconds(const std::vector<Side>& sides) {
  std::vector<std::int64_t> runs(sides.size());
  std::ranges::transform(sides, runs.begin(), runs_per_turn);
  std::vector<double> best(sides.size(), std::numeric_limits<double>::infinity());
  double time_left = seconds_per_side * static_cast<double>(sides.size());
  for (int turn = 0; turn < fewest_turns || time_left > 0; ++turn) {
    for (std::size_t index = 0; index < sides.size(); ++index) {
      const double seconds = seconds_per_run(sides[index], runs[index]);
      best[index] = std::min(best[index], seconds);
      time_left -= seconds * static_cast<double>(runs[index] + 1);
    }
  }
  return best;
}

/// Of a copy of this process that does `work`.
double peak_resident_bytes(const std::function<std::string()>& work) {
  malloc_trim(0);  // Or the work could use memory that is resident already.
  const pid_t child = fork();
  if (child == 0) {
    work();
    _exit(0);
  }
  int status = 0;
  rusage usage{};
  if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
    throw std::runtime_error("the process that measures memory failed");
  }
  return static_cast<double>(usage.ru_maxrss) * 1024;
}

/// Notes the cell, and shows each side's own cost on standard error.
void record(const Cell& cell, const std::vector<Side>& sides, const std::vector<double>& costs,
            std::string (*spell)(double)) {
  std::cerr << name_of(cell);
  for (std::size_t index = 0; index < sides.size(); ++index) {
    std::cerr << (index == 0 ? ": " : ", ") << sides[index].name << ' ' << spell(costs[index]);
  }
  std::cerr << '\n';
  if (sides.size() == 1) return report.add(cell, {.text = spell(costs.front())});
  const double ratio = *std::min_element(costs.begin() + 1, costs.end()) / costs.front();
  report.add(cell, {.text = spell_ratio(ratio), .ratio = ratio});
}

}  // namespace

Jobs::Jobs(void (*measure_each)(const Inputs&)) { all_jobs().push_back(measure_each); }

std::string label(const samples::File& file) {
  return file.name + ", " + spell_bytes(static_cast<double>(file.bytes.size()));
}

bool is_wanted(const Cell& cell) {
  static const std::regex filter(benchmark::GetBenchmarkFilter());
  return std::regex_search(name_of(cell), filter);
}

void measure(const Cell& cell, const std::vector<Side>& sides) {
  if (!is_wanted(cell)) return;
  check_agreement(cell, sides);
  record(cell, sides, best_seconds(sides), spell_seconds);
}

void measure_memory(const Cell& cell, const std::vector<Side>& sides) {
  if (!is_wanted(cell)) return;
  const double at_rest = peak_resident_bytes([] { return ""; });
  std::vector<double> peaks(sides.size());
  std::ranges::transform(sides, peaks.begin(), [&](const Side& side) {
    return peak_resident_bytes(side.outcome) - at_rest;
  });
  check_agreement(cell, sides);
  record(cell, sides, peaks, spell_bytes);
}

}  // namespace bench

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  if (argc < 2) throw std::runtime_error("usage: bench CHART [DIR...]");
  const bench::Inputs inputs = bench::make_inputs({argv + 2, argv + argc});
  for (const auto measure_each : bench::all_jobs()) measure_each(inputs);
  if (bench::report.empty()) throw std::runtime_error("no job matches the filter");

  bench::report.print_tables(std::cout);
  std::ofstream chart(argv[1]);
  chart.exceptions(std::ios::failbit | std::ios::badbit);
  bench::report.draw_chart(chart);
  chart.close();
  std::cerr << "The chart is " << argv[1] << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
