// Shows that ten times the input takes about ten times the time and the memory.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <malloc.h>
#include <numeric>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include <protolens/optics.hpp>
#include <protolens/text.hpp>
#include <protolens/tf/cluster.hpp>
#include <protolens/tf/graph.hpp>
#include <protolens/wire.hpp>

#include "support/heap.hpp"

namespace {

namespace pl = protolens;
namespace tf = pl::tf;
using pl::lensOf;

std::string graph_of(std::size_t size) {
  std::string bytes;
  for (int index = 0; bytes.size() < size; ++index) {
    const std::string name = "tower/block/conv_" + std::to_string(index);
    const tf::NodeDef node =
        tf::NodeDef{.name = name, .op = "Conv2D", .input = {name + "/in", name + "/kernel"}} |
        pl::set(lensOf<"attr[T].type">, tf::DataType::DT_FLOAT) |
        pl::set(lensOf<"attr[strides].list.i">, {1, 2, 2, 1});
    bytes += pl::encode(tf::GraphDef{.node = {node}});
  }
  return bytes;
}

std::string map_of(std::size_t count, bool shuffled) {
  std::vector<std::int32_t> keys(count);
  std::iota(keys.rbegin(), keys.rend(), 0);
  // NOLINTNEXTLINE(bugprone-random-generator-seed): the same input each time.
  if (shuffled) std::ranges::shuffle(keys, std::mt19937(1));
  std::string bytes;
  for (const std::int32_t key : keys) bytes += pl::encode(tf::JobDef{.tasks = {{key, "host:1"}}});
  return bytes;
}

struct Cost {
  double seconds = 1e9;
  double bytes = 0;
};

Cost cost_of(const auto& job) {
  Cost cost;
  for (int round = 0; round < 3; ++round) {
    malloc_trim(0);  // Or only the large input would pay for fresh pages.
    const std::clock_t start = std::clock();
    cost.bytes = static_cast<double>(test::heap_use_of(job).peak_bytes);
    cost.seconds =
        std::min(cost.seconds, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  return cost;
}

template <class M>
std::vector<Cost> costs_on(const std::string& bytes) {
  const M message = pl::decode<M>(bytes).value();
  const std::string text = pl::to_text(message);
  return {cost_of([&] { return pl::decode<M>(bytes).value(); }),
          cost_of([&] { return pl::encode(message); }),
          cost_of([&] { return pl::to_text(message); }),
          cost_of([&] { return pl::from_text<M>(text).value(); })};
}

template <class M>
void print_row(std::string_view name, const std::string& tenth, const std::string& whole) {
  const std::vector<Cost> small = costs_on<M>(tenth);
  const std::vector<Cost> large = costs_on<M>(whole);
  std::cout << "| " << name;
  for (std::size_t job = 0; job < small.size(); ++job) {
    std::cout << " | " << large[job].seconds / small[job].seconds << ", "
              << large[job].bytes / small[job].bytes;
  }
  std::cout << " |\n";
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): the message is all that is wanted.
int main() {
  std::cout
      << std::fixed << std::setprecision(1)
      << "\n| Time and peak heap, over a tenth of the input | `decode` | `encode` | `to_text` "
         "| `from_text` |\n|---|---|---|---|---|\n";
  print_row<tf::GraphDef>("a GraphDef of 100 MB", graph_of(10'000'000), graph_of(100'000'000));
  print_row<tf::JobDef>("a million keys, falling", map_of(100'000, false),
                        map_of(1'000'000, false));
  print_row<tf::JobDef>("a million keys, shuffled", map_of(100'000, true), map_of(1'000'000, true));
}
