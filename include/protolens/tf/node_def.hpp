#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <protolens/message.hpp>
#include <protolens/tf/attr_value.hpp>
#include <protolens/tf/full_type.hpp>

namespace protolens::tf {

/// One op in a graph.
struct NodeDef {
  using AttrEntry = MapEntry<"tensorflow.NodeDef.AttrEntry", std::string, AttrValue>;

  struct ExperimentalDebugInfo {
    std::vector<std::string> original_node_names{};
    std::vector<std::string> original_func_names{};
    UnknownFields unknown_fields{};

    static constexpr auto proto_schema = message<"tensorflow.NodeDef.ExperimentalDebugInfo">(
        field<"original_node_names", 1>, field<"original_func_names", 2>);
    auto operator<=>(const ExperimentalDebugInfo&) const = default;
  };

  std::string name{};
  std::string op{};
  /// Each is "node", "node:output" or, for a control dependency, "^node".
  std::vector<std::string> input{};
  /// Where it must run, in whole or in part, such as "/device:GPU:0". Empty lets TensorFlow choose.
  std::string device{};
  std::map<std::string, AttrValue> attr{};
  std::optional<ExperimentalDebugInfo> experimental_debug_info{};
  std::optional<FullTypeDef> experimental_type{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.NodeDef">(
      field<"name", 1>, field<"op", 2>, field<"input", 3>, field<"device", 4>, field<"attr", 5>,
      field<"experimental_debug_info", 6>, field<"experimental_type", 7>);
  auto operator<=>(const NodeDef&) const = default;
};

}  // namespace protolens::tf
