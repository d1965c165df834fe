#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <protolens/message.hpp>
#include <protolens/tf/function.hpp>
#include <protolens/tf/graph_debug_info.hpp>
#include <protolens/tf/node_def.hpp>
#include <protolens/tf/versions.hpp>

namespace protolens::tf {

/// What `TF_GraphImportGraphDef` takes.
struct GraphDef {
  std::vector<NodeDef> node{};
  std::optional<VersionDef> versions{};
  std::int32_t version{};  ///< Deprecated: see `versions`.
  std::optional<FunctionDefLibrary> library{};
  std::optional<GraphDebugInfo> debug_info{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      message<"tensorflow.GraphDef">(field<"node", 1>, field<"versions", 4>, field<"version", 3>,
                                     field<"library", 2>, field<"debug_info", 5>);
  auto operator<=>(const GraphDef&) const = default;
};

}  // namespace protolens::tf
