// Reports each device's slowest ops and its memory, from a file that holds a RunMetadata.

#include <algorithm>
#include <cstdint>
#include <exception>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <map>
#include <ranges>
#include <string>
#include <vector>

#include <protolens/protolens.hpp>
#include <protolens/tf/run_metadata.hpp>

namespace pl = protolens;
namespace tf = pl::tf;
using pl::lensOf;

namespace {

constexpr auto ops = lensOf<"nodeStats[*]">;

void print_slowest_ops(const tf::DeviceStepStats& device) {
  std::vector<tf::NodeExecStats> slowest = pl::to_vector(ops, device);
  std::ranges::stable_sort(slowest, std::greater{}, &tf::NodeExecStats::all_end_rel_micros);
  for (const tf::NodeExecStats& op : slowest | std::views::take(5)) {
    std::cout << std::setw(12) << op.all_end_rel_micros << " us     " << op.node_name << '\n';
  }
}

void print_memory(const tf::DeviceStepStats& device) {
  std::map<std::string, std::int64_t> allocated;
  const auto add = [&](const tf::AllocatorMemoryUsed& use) {
    allocated[use.allocator_name] += use.total_bytes;
  };
  pl::for_each(ops | lensOf<"memory[*]">, add, device);
  for (const auto& [allocator, bytes] : allocated) {
    std::cout << std::setw(12) << bytes << " bytes  allocated by " << allocator << '\n';
  }
}

void print_device(const tf::DeviceStepStats& device) {
  std::cout << device.device << ": " << pl::count(ops, device) << " ops in "
            << pl::sum(ops | lensOf<"allEndRelMicros">, device) << " us\n";
  print_slowest_ops(device);
  print_memory(device);
}

int fail(const std::string& reason) {
  std::cerr << "trace_report: " << reason << '\n';
  return 1;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) return fail("name one file that holds a binary RunMetadata");
  const std::string path = argv[1];
  std::ifstream file(path, std::ios::binary);
  if (!file) return fail("cannot open " + path);

  const auto trace = pl::decode<tf::RunMetadata>(std::string(std::istreambuf_iterator(file), {}));
  if (!trace) return fail(path + ": " + trace.error().message());

  constexpr auto devices = lensOf<"stepStats.devStats[*]">;
  if (!pl::has(devices, *trace)) return fail(path + " has no timings: set RunOptions::trace_level");
  pl::for_each(devices, print_device, *trace);
} catch (const std::exception& error) {
  return fail(error.what());
}
