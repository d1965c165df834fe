#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include <protolens/message.hpp>

namespace protolens::tf {

struct TaskDeviceFilters {
  /// The task sees only the remote devices that match one of these.
  std::vector<std::string> device_filters{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      message<"tensorflow.TaskDeviceFilters">(field<"device_filters", 1>);
  auto operator<=>(const TaskDeviceFilters&) const = default;
};

struct JobDeviceFilters {
  using TasksEntry =
      MapEntry<"tensorflow.JobDeviceFilters.TasksEntry", std::int32_t, TaskDeviceFilters>;

  std::string name{};
  /// By task index. A task that is not listed sees every device.
  std::map<std::int32_t, TaskDeviceFilters> tasks{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      message<"tensorflow.JobDeviceFilters">(field<"name", 1>, field<"tasks", 2>);
  auto operator<=>(const JobDeviceFilters&) const = default;
};

struct ClusterDeviceFilters {
  std::vector<JobDeviceFilters> jobs{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.ClusterDeviceFilters">(field<"jobs", 1>);
  auto operator<=>(const ClusterDeviceFilters&) const = default;
};

}  // namespace protolens::tf
