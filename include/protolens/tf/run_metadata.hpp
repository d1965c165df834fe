#pragma once

#include <optional>
#include <vector>

#include <protolens/message.hpp>
#include <protolens/tf/config.hpp>
#include <protolens/tf/cost_graph.hpp>
#include <protolens/tf/graph.hpp>
#include <protolens/tf/step_stats.hpp>

namespace protolens::tf {

/// What `TF_SessionRun` reports of a step. `RunOptions` and `GraphOptions` ask for its parts.
struct RunMetadata {
  struct FunctionGraphs {
    std::vector<GraphDef> partition_graphs{};
    std::optional<GraphDef> pre_optimization_graph{};
    std::optional<GraphDef> post_optimization_graph{};
    UnknownFields unknown_fields{};

    static constexpr auto proto_schema = message<"tensorflow.RunMetadata.FunctionGraphs">(
        field<"partition_graphs", 1>, field<"pre_optimization_graph", 2>,
        field<"post_optimization_graph", 3>);
    auto operator<=>(const FunctionGraphs&) const = default;
  };

  std::optional<StepStats> step_stats{};
  std::optional<CostGraphDef> cost_graph{};
  std::vector<GraphDef> partition_graphs{};
  std::vector<FunctionGraphs> function_graphs{};
  std::optional<SessionMetadata> session_metadata{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.RunMetadata">(
      field<"step_stats", 1>, field<"cost_graph", 2>, field<"partition_graphs", 3>,
      field<"function_graphs", 4>, field<"session_metadata", 5>);
  auto operator<=>(const RunMetadata&) const = default;
};

}  // namespace protolens::tf
