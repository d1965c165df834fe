#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <protolens/message.hpp>
#include <protolens/tf/cluster.hpp>
#include <protolens/tf/config.hpp>
#include <protolens/tf/device_filters.hpp>

namespace protolens::tf {

/// One server of a cluster: what `TF_NewServer` takes.
struct ServerDef {
  std::optional<ClusterDef> cluster{};
  /// With `task_index`, which of the cluster's tasks this server is.
  std::string job_name{};
  std::int32_t replica{};
  std::int32_t task_index{};
  std::optional<ConfigProto> default_session_config{};
  /// Usually "grpc".
  std::string protocol{};
  /// With 0, the port that `cluster` gives this task.
  std::int32_t port{};
  std::optional<ClusterDeviceFilters> cluster_device_filters{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.ServerDef">(
      field<"cluster", 1>, field<"job_name", 2>, field<"replica", 8>, field<"task_index", 3>,
      field<"default_session_config", 4>, field<"protocol", 5>, field<"port", 6>,
      field<"cluster_device_filters", 7>);
  auto operator<=>(const ServerDef&) const = default;
};

}  // namespace protolens::tf
