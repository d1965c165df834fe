// Lenses on bytes. libprotobuf parses on an arena, does the job and, after an edit, serializes.

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include <google/protobuf/arena.h>
#include <tensorflow/core/protobuf/config.pb.h>

#include <protolens/optics.hpp>
#include <protolens/tf/run_metadata.hpp>
#include <protolens/wire.hpp>

#include "harness.hpp"
#include "interop/peer.hpp"

namespace {

namespace pl = protolens;
namespace tf = pl::tf;
using bench::side;
using pl::lensOf;
using samples::File;

template <class Theirs, class Job>
auto on_arena(const File& file, Job job) {
  return [&file, job] {
    google::protobuf::Arena arena;
    Theirs& message = *google::protobuf::Arena::Create<Theirs>(&arena);
    if (!message.ParseFromString(file.bytes))
      throw std::runtime_error("libprotobuf refuses the bytes");
    return job(message);
  };
}

template <class Ours, class Theirs>
void measure_read(const File& file, const std::string& column, Ours ours, Theirs theirs) {
  bench::measure({.table = "Lenses on bytes", .row = bench::label(file), .column = column},
                 {side("protolens", ours), side("arena", theirs)});
}

template <class Ours, class Theirs>
void measure_edit(const File& file, const std::string& column, Ours ours, Theirs theirs) {
  const auto canonical = [&](std::string_view bytes) { return peer::canonical(file.type, bytes); };
  bench::measure({.table = "Lenses on bytes", .row = bench::label(file), .column = column},
                 {side("protolens", ours, canonical), side("arena", theirs, canonical)});
}

void sum_costs(const File& file) {
  const pl::Wire<tf::CostGraphDef> wire{file.bytes};
  measure_read(
      file, "sum `node[*].computeCost`",
      [&] { return pl::sum(lensOf<"node[*].computeCost">, wire).value(); },
      on_arena<tensorflow::CostGraphDef>(file, [](const tensorflow::CostGraphDef& graph) {
        std::int64_t total = 0;
        for (const auto& node : graph.node()) total += node.compute_cost();
        return total;
      }));
}

void sum_durations(const File& file) {
  const pl::Wire<tf::RunMetadata> wire{file.bytes};
  constexpr auto durations = lensOf<"stepStats.devStats[*].nodeStats[*].allEndRelMicros">;
  measure_read(
      file, "sum `allEndRelMicros`", [&] { return pl::sum(durations, wire).value(); },
      on_arena<tensorflow::RunMetadata>(file, [](const tensorflow::RunMetadata& trace) {
        std::int64_t total = 0;
        for (const auto& device : trace.step_stats().dev_stats()) {
          for (const auto& node : device.node_stats()) total += node.all_end_rel_micros();
        }
        return total;
      }));
}

void set_devices(const File& file) {
  const pl::Wire<tf::GraphDef> wire{file.bytes};
  static constexpr std::string_view device = "/device:GPU:0";
  measure_edit(
      file, "set `node[*].device`",
      [&] { return pl::set(lensOf<"node[*].device">, device, wire).value(); },
      on_arena<tensorflow::GraphDef>(file, [](tensorflow::GraphDef& graph) {
        for (auto& node : *graph.mutable_node()) node.set_device(device);
        return graph.SerializeAsString();
      }));
}

void set_one_cost(const File& file) {
  const pl::Wire<tf::RunMetadata> wire{file.bytes};
  const auto nodes = static_cast<int>(pl::count(lensOf<"costGraph.node[*]">, wire).value());
  if (nodes == 0) return;
  const auto cost = lensOf<"costGraph.node"> | pl::ix(nodes / 2) | lensOf<"computeCost">;
  measure_edit(
      file, "set one `computeCost`", [&] { return pl::set(cost, 1'000'000, wire).value(); },
      on_arena<tensorflow::RunMetadata>(file, [&](tensorflow::RunMetadata& trace) {
        trace.mutable_cost_graph()->mutable_node(nodes / 2)->set_compute_cost(1'000'000);
        return trace.SerializeAsString();
      }));
}

const bench::Jobs on_bytes([](const bench::Inputs& inputs) {
  for (const auto* files : {&inputs.given, &inputs.tenfold}) {
    for (const File& file : *files) {
      if (file.type == pl::message_name<tf::CostGraphDef>) sum_costs(file);
      if (file.type == pl::message_name<tf::GraphDef>) set_devices(file);
      if (file.type == pl::message_name<tf::RunMetadata>) {
        sum_durations(file);
        set_one_cost(file);
      }
    }
  }
});

}  // namespace
