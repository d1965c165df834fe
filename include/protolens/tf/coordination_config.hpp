#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <protolens/message.hpp>

namespace protolens::tf {

/// A job whose tasks take part in coordination.
struct CoordinatedJob {
  std::string name{};
  std::int32_t num_tasks{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      message<"tensorflow.CoordinatedJob">(field<"name", 1>, field<"num_tasks", 2>);
  auto operator<=>(const CoordinatedJob&) const = default;
};

/// The service that keeps a cluster's tasks in step and notices when one fails.
struct CoordinationServiceConfig {
  /// "standalone" turns the service on; empty leaves it off.
  std::string service_type{};
  /// The task that hosts the service, such as "/job:worker/replica:0/task:0".
  std::string service_leader{};
  bool enable_health_check{};
  /// How long to wait for every task to join.
  std::int64_t cluster_register_timeout_in_ms{};
  bool cluster_register_with_barrier{};
  /// A task that is silent for this long counts as failed.
  std::int64_t heartbeat_timeout_in_ms{};
  std::vector<CoordinatedJob> coordinated_job_list{};
  /// How long tasks wait for each other at shutdown. With 0 they leave one by one.
  std::int64_t shutdown_barrier_timeout_in_ms{};
  bool agent_destruction_without_shutdown{};
  /// Jobs whose tasks may fail and rejoin without stopping the others.
  std::vector<std::string> recoverable_jobs{};
  bool allow_new_incarnation_to_reconnect{};
  bool force_disable{};
  bool poll_for_error_from_service_at_startup{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.CoordinationServiceConfig">(
      field<"service_type", 1>, field<"service_leader", 2>, field<"enable_health_check", 3>,
      field<"cluster_register_timeout_in_ms", 4>, field<"cluster_register_with_barrier", 14>,
      field<"heartbeat_timeout_in_ms", 5>, field<"coordinated_job_list", 10>,
      field<"shutdown_barrier_timeout_in_ms", 7>, field<"agent_destruction_without_shutdown", 8>,
      field<"recoverable_jobs", 9>, field<"allow_new_incarnation_to_reconnect", 11>,
      field<"force_disable", 12>, field<"poll_for_error_from_service_at_startup", 13>);
  auto operator<=>(const CoordinationServiceConfig&) const = default;
};

}  // namespace protolens::tf
