// Overrides and diffs. libprotobuf has no paths, so it does the nearest thing that it can.

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

#include <google/protobuf/text_format.h>
#include <google/protobuf/util/message_differencer.h>
#include <tensorflow/core/framework/cost_graph.pb.h>
#include <tensorflow/core/protobuf/config.pb.h>

#include <protolens/overrides.hpp>
#include <protolens/tf/config.hpp>
#include <protolens/tf/cost_graph.hpp>
#include <protolens/wire.hpp>

#include "harness.hpp"

namespace {

namespace pl = protolens;
namespace pb = google::protobuf;
using bench::side;

constexpr const char* table = "Overrides and diffs";

template <class Theirs, class Ours>
Theirs theirs_for(const Ours& ours) {
  Theirs theirs;
  if (!theirs.ParseFromString(pl::encode(ours))) throw std::runtime_error("libprotobuf refuses it");
  return theirs;
}

/// Against a differencer that reports each difference on a line. Both give their number.
template <class Theirs, class Ours>
void measure_diff(const std::string& row, const Ours& a, const Ours& b) {
  const auto their_a = theirs_for<Theirs>(a);
  const auto their_b = theirs_for<Theirs>(b);
  const auto report = [&] {
    std::string lines;
    pb::util::MessageDifferencer differencer;
    differencer.ReportDifferencesToString(&lines);
    differencer.Compare(their_a, their_b);
    return lines;
  };
  bench::measure({.table = table, .row = row, .column = "`diff`"},
                 {side(
                      "protolens", [&] { return pl::diff(a, b); }, std::ranges::size),
                  side("libprotobuf", report,
                       [](const std::string& lines) { return std::ranges::count(lines, '\n'); })});
}

/// Against merging the same field in from text format.
void measure_config() {
  pl::tf::ConfigProto ours{.gpu_options = pl::tf::GPUOptions{}};
  const pl::tf::ConfigProto before = ours;
  auto theirs = theirs_for<tensorflow::ConfigProto>(ours);
  const auto apply = [&] {
    pl::apply_override(ours, "gpu_options.allow_growth=true").value();
    return ours.gpu_options->allow_growth;
  };
  const auto merge = [&] {
    return pb::TextFormat::MergeFromString("gpu_options { allow_growth: true }", &theirs) &&
           theirs.gpu_options().allow_growth();
  };
  const std::string row = "a ConfigProto with one field";
  bench::measure({.table = table, .row = row, .column = "one override"},
                 {side("protolens", apply), side("libprotobuf", merge)});
  apply();
  measure_diff<tensorflow::ConfigProto>(row, before, ours);
}

void measure_cost_graph(std::size_t nodes) {
  pl::tf::CostGraphDef graph;
  for (std::size_t index = 0; index < nodes; ++index) {
    graph.node.push_back({.name = "model/block/conv_" + std::to_string(index),
                          .device = "/job:localhost/replica:0/task:0/device:CPU:0",
                          .input_info = {{.preceding_node = 1}, {.preceding_port = 1}},
                          .compute_cost = 100});
  }
  const std::string row = "a CostGraphDef of " + std::to_string(nodes) + " nodes";
  pl::tf::CostGraphDef edited = graph;
  const auto measure_override = [&](const std::string& column, const std::string& text) {
    bench::measure({.table = table, .row = row, .column = column}, {side("protolens", [&] {
                     pl::apply_override(edited, text).value();
                     return edited.node[7].compute_cost;
                   })});
  };
  measure_override("one override", "node[7].compute_cost=1");
  measure_override("override of `[*]`", "node[*].compute_cost=1");

  edited = graph;
  for (std::size_t index = 0; index < nodes; index += 100) edited.node[index].compute_cost = 1;
  measure_diff<tensorflow::CostGraphDef>(row, graph, edited);
}

const bench::Jobs jobs([](const bench::Inputs& /*inputs*/) {
  measure_config();
  for (const std::size_t nodes : {10'000U, 100'000U}) measure_cost_graph(nodes);
});

}  // namespace
