#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <protolens/message.hpp>
#include <protolens/tf/tensor_shape.hpp>
#include <protolens/tf/types.hpp>

namespace protolens::tf {

/// What each node of a graph cost to run. `GraphOptions::build_cost_model` asks for it.
struct CostGraphDef {
  struct Node {
    struct InputInfo {
      /// The `id` of the node that produces this input.
      std::int32_t preceding_node{};
      std::int32_t preceding_port{};
      UnknownFields unknown_fields{};

      static constexpr auto proto_schema = message<"tensorflow.CostGraphDef.Node.InputInfo">(
          field<"preceding_node", 1>, field<"preceding_port", 2>);
      auto operator<=>(const InputInfo&) const = default;
    };

    struct OutputInfo {
      std::int64_t size{};
      /// The input whose memory this output shares, or a negative number.
      std::int64_t alias_input_port{};
      std::optional<TensorShapeProto> shape{};
      DataType dtype{};
      UnknownFields unknown_fields{};

      static constexpr auto proto_schema = message<"tensorflow.CostGraphDef.Node.OutputInfo">(
          field<"size", 1>, field<"alias_input_port", 2>, field<"shape", 3>, field<"dtype", 4>);
      auto operator<=>(const OutputInfo&) const = default;
    };

    std::string name{};
    std::string device{};
    std::int32_t id{};
    std::vector<InputInfo> input_info{};
    std::vector<OutputInfo> output_info{};
    std::int64_t temporary_memory_size{};
    std::int64_t persistent_memory_size{};
    std::int64_t host_temp_memory_size{};          ///< Deprecated.
    std::int64_t device_temp_memory_size{};        ///< Deprecated.
    std::int64_t device_persistent_memory_size{};  ///< Deprecated.
    /// In microseconds, like the two estimates after it.
    std::int64_t compute_cost{};
    std::int64_t compute_time{};
    std::int64_t memory_time{};
    bool is_final{};
    std::vector<std::int32_t> control_input{};
    bool inaccurate{};
    UnknownFields unknown_fields{};

    static constexpr auto proto_schema = message<"tensorflow.CostGraphDef.Node">(
        field<"name", 1>, field<"device", 2>, field<"id", 3>, field<"input_info", 4>,
        field<"output_info", 5>, field<"temporary_memory_size", 6>,
        field<"persistent_memory_size", 12>, field<"host_temp_memory_size", 10>,
        field<"device_temp_memory_size", 11>, field<"device_persistent_memory_size", 16>,
        field<"compute_cost", 9>, field<"compute_time", 14>, field<"memory_time", 15>,
        field<"is_final", 7>, field<"control_input", 8>, field<"inaccurate", 17>);
    auto operator<=>(const Node&) const = default;
  };

  struct AggregatedCost {
    float cost{};
    std::string dimension{};
    UnknownFields unknown_fields{};

    static constexpr auto proto_schema =
        message<"tensorflow.CostGraphDef.AggregatedCost">(field<"cost", 1>, field<"dimension", 2>);
    auto operator<=>(const AggregatedCost&) const = default;
  };

  std::vector<Node> node{};
  std::vector<AggregatedCost> cost{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      message<"tensorflow.CostGraphDef">(field<"node", 1>, field<"cost", 2>);
  auto operator<=>(const CostGraphDef&) const = default;
};

}  // namespace protolens::tf
