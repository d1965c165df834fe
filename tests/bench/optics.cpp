// Pairs of functions that do one job, by hand and through optics. count_instructions.sh compares
// the instructions that each executes.

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include <protolens/optics.hpp>
#include <protolens/tf/run_metadata.hpp>

namespace pl = protolens;
namespace tf = pl::tf;
using pl::lensOf;

struct Data {
  tf::ConfigProto config;
  tf::RunMetadata trace;
  tf::GraphDef graph;
  bool operator==(const Data&) const = default;
};

namespace {

Data make_data(int size) {
  Data data;
  data.config.device_count = {{"CPU", 4}, {"GPU", 2}};
  data.config.graph_options.emplace().rewrite_options.emplace().auto_parallel = {.num_replicas = 3};
  data.trace.cost_graph.emplace();
  data.trace.step_stats.emplace().dev_stats.resize(4);
  for (int index = 0; index < size; ++index) {
    data.trace.cost_graph->node.push_back({.compute_cost = index * 37 % 101});
    for (auto& device : data.trace.step_stats->dev_stats)
      device.node_stats.push_back({.all_end_rel_micros = index});
    data.graph.node.push_back({.op = index % 7 == 0 ? "Conv2D" : "Relu",
                               .attr = {{"N", {.value = pl::Case<"i", std::int64_t>{index}}}}});
  }
  return data;
}

template <class T>
T& present(std::optional<T>& maybe) {
  return maybe ? *maybe : maybe.emplace();
}

}  // namespace

// With external linkage and out of line, so that each is counted under its own name.
// NOLINTBEGIN(misc-use-internal-linkage)
namespace by_hand {

[[gnu::noinline]] std::int64_t get_member(Data& data) { return data.config.placement_period; }

[[gnu::noinline]] std::int64_t get_through_optionals(Data& data) {
  const auto& graph = data.config.graph_options;
  if (!graph || !graph->rewrite_options || !graph->rewrite_options->auto_parallel) return 0;
  return graph->rewrite_options->auto_parallel->num_replicas;
}

[[gnu::noinline]] std::int64_t get_through_absent(Data& data) {
  return data.config.gpu_options ? data.config.gpu_options->deferred_deletion_bytes : 0;
}

[[gnu::noinline]] std::int64_t get_at_key(Data& data) {
  const auto found = data.config.device_count.find("GPU");
  return found == data.config.device_count.end() ? 0 : found->second;
}

[[gnu::noinline]] std::int64_t set_member(Data& data) {
  data.config.placement_period = 5;
  return 0;
}

[[gnu::noinline]] std::int64_t set_through_optionals(Data& data) {
  present(present(present(data.config.graph_options).rewrite_options).auto_parallel).enable = true;
  return 0;
}

[[gnu::noinline]] std::int64_t set_creating_parent(Data& data) {
  present(data.config.gpu_options).allow_growth = true;
  return 0;
}

[[gnu::noinline]] std::int64_t set_at_key(Data& data) {
  data.config.device_count["CPU"] = 3;
  return 0;
}

[[gnu::noinline]] std::int64_t sum_each(Data& data) {
  std::int64_t total = 0;
  if (!data.trace.cost_graph) return total;
  for (const auto& node : data.trace.cost_graph->node) total += node.compute_cost;
  return total;
}

[[gnu::noinline]] std::int64_t sum_nested(Data& data) {
  std::int64_t total = 0;
  if (!data.trace.step_stats) return total;
  for (const auto& device : data.trace.step_stats->dev_stats) {
    for (const auto& node : device.node_stats) total += node.all_end_rel_micros;
  }
  return total;
}

[[gnu::noinline]] std::int64_t sum_key_and_case(Data& data) {
  std::int64_t total = 0;
  for (const auto& node : data.graph.node) {
    const auto found = node.attr.find("N");
    if (found == node.attr.end()) continue;
    if (const auto* number = std::get_if<2>(&found->second.value)) total += number->value;
  }
  return total;
}

[[gnu::noinline]] std::int64_t count_selected(Data& data) {
  return std::ranges::count(data.graph.node, std::string_view("Conv2D"), &tf::NodeDef::op);
}

[[gnu::noinline]] std::int64_t over_each(Data& data) {
  if (!data.trace.cost_graph) return 0;
  for (auto& node : data.trace.cost_graph->node) node.compute_cost *= 2;
  return 0;
}

[[gnu::noinline]] std::int64_t set_each_string(Data& data) {
  for (auto& node : data.graph.node) node.device = "/cpu:0";
  return 0;
}

}  // namespace by_hand

namespace by_optics {

constexpr auto auto_parallel = lensOf<"graphOptions.rewriteOptions.autoParallel">;

[[gnu::noinline]] std::int64_t get_member(Data& data) {
  return pl::get(lensOf<"config.placementPeriod">, data);
}

[[gnu::noinline]] std::int64_t get_through_optionals(Data& data) {
  return pl::get(auto_parallel | lensOf<"numReplicas">, data.config);
}

[[gnu::noinline]] std::int64_t get_through_absent(Data& data) {
  return pl::get(lensOf<"gpuOptions.deferredDeletionBytes">, data.config);
}

[[gnu::noinline]] std::int64_t get_at_key(Data& data) {
  return pl::get(lensOf<"deviceCount[GPU]">, data.config);
}

[[gnu::noinline]] std::int64_t set_member(Data& data) {
  data |= pl::set(lensOf<"config.placementPeriod">, 5);
  return 0;
}

[[gnu::noinline]] std::int64_t set_through_optionals(Data& data) {
  data.config |= pl::set(auto_parallel | lensOf<"enable">, true);
  return 0;
}

[[gnu::noinline]] std::int64_t set_creating_parent(Data& data) {
  data.config |= pl::set(lensOf<"gpuOptions.allowGrowth">, true);
  return 0;
}

[[gnu::noinline]] std::int64_t set_at_key(Data& data) {
  data.config |= pl::set(lensOf<"deviceCount[CPU]">, 3);
  return 0;
}

[[gnu::noinline]] std::int64_t sum_each(Data& data) {
  return pl::sum(lensOf<"costGraph.node[*].computeCost">, data.trace);
}

[[gnu::noinline]] std::int64_t sum_nested(Data& data) {
  return pl::sum(lensOf<"stepStats.devStats[*].nodeStats[*].allEndRelMicros">, data.trace);
}

[[gnu::noinline]] std::int64_t sum_key_and_case(Data& data) {
  return pl::sum(lensOf<"node[*].attr[N].i">, data.graph);
}

[[gnu::noinline]] std::int64_t count_selected(Data& data) {
  return static_cast<std::int64_t>(pl::count(lensOf<"node[op=Conv2D]">, data.graph));
}

[[gnu::noinline]] std::int64_t over_each(Data& data) {
  data.trace |=
      pl::over(lensOf<"costGraph.node[*].computeCost">, [](auto cost) { return cost * 2; });
  return 0;
}

[[gnu::noinline]] std::int64_t set_each_string(Data& data) {
  data.graph |= pl::set(lensOf<"node[*].device">, "/cpu:0");
  return 0;
}

}  // namespace by_optics
// NOLINTEND(misc-use-internal-linkage)

int main(int argc, char** argv) try {
  using Job = std::int64_t (*)(Data&);
  const std::pair<Job, Job> jobs[] = {
      {by_hand::get_member, by_optics::get_member},
      {by_hand::get_through_optionals, by_optics::get_through_optionals},
      {by_hand::get_through_absent, by_optics::get_through_absent},
      {by_hand::get_at_key, by_optics::get_at_key},
      {by_hand::set_member, by_optics::set_member},
      {by_hand::set_through_optionals, by_optics::set_through_optionals},
      {by_hand::set_creating_parent, by_optics::set_creating_parent},
      {by_hand::set_at_key, by_optics::set_at_key},
      {by_hand::sum_each, by_optics::sum_each},
      {by_hand::sum_nested, by_optics::sum_nested},
      {by_hand::sum_key_and_case, by_optics::sum_key_and_case},
      {by_hand::count_selected, by_optics::count_selected},
      {by_hand::over_each, by_optics::over_each},
      {by_hand::set_each_string, by_optics::set_each_string},
  };
  const Data start = make_data(argc > 1 ? std::stoi(argv[1]) : 1000);
  for (const auto& [hand, optics] : jobs) {
    for (int round = 0; round < 20; ++round) {
      Data expected = start;
      Data actual = start;
      if (hand(expected) != optics(actual) || expected != actual)
        throw std::logic_error("a pair disagrees");
    }
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
