#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include <protolens/message.hpp>

namespace protolens::tf {

struct JobDef {
  using TasksEntry = MapEntry<"tensorflow.JobDef.TasksEntry", std::int32_t, std::string>;

  /// Such as "worker" or "ps".
  std::string name{};
  /// Each task's "host:port", by its index.
  std::map<std::int32_t, std::string> tasks{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      message<"tensorflow.JobDef">(field<"name", 1>, field<"tasks", 2>);
  auto operator<=>(const JobDef&) const = default;
};

struct ClusterDef {
  std::vector<JobDef> job{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.ClusterDef">(field<"job", 1>);
  auto operator<=>(const ClusterDef&) const = default;
};

}  // namespace protolens::tf
