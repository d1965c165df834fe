#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <protolens/message.hpp>
#include <protolens/tf/cluster.hpp>
#include <protolens/tf/config/gpu_options.hpp>
#include <protolens/tf/config/graph_options.hpp>
#include <protolens/tf/coordination_config.hpp>
#include <protolens/tf/rpc_options.hpp>

namespace protolens::tf {

struct ThreadPoolOptionProto {
  /// With 0 TensorFlow chooses.
  std::int32_t num_threads{};
  /// Sessions that give the same name share the pool. Empty makes it this session's own.
  std::string global_name{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      message<"tensorflow.ThreadPoolOptionProto">(field<"num_threads", 1>, field<"global_name", 2>);
  auto operator<=>(const ThreadPoolOptionProto&) const = default;
};

/// Labels a session for monitoring.
struct SessionMetadata {
  std::string name{};
  std::int64_t version{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      message<"tensorflow.SessionMetadata">(field<"name", 1>, field<"version", 2>);
  auto operator<=>(const SessionMetadata&) const = default;
};

/// A session's settings: what `TF_SetConfig` takes.
struct ConfigProto {
  using DeviceCountEntry =
      MapEntry<"tensorflow.ConfigProto.DeviceCountEntry", std::string, std::int32_t>;

  /// TensorFlow may change these in any release.
  struct Experimental {
    enum class MlirBridgeRollout : std::int32_t {
      MLIR_BRIDGE_ROLLOUT_UNSPECIFIED = 0,
      MLIR_BRIDGE_ROLLOUT_ENABLED = 1,
      MLIR_BRIDGE_ROLLOUT_DISABLED = 2,
    };
    friend constexpr auto proto_enum(MlirBridgeRollout) {
      using enum MlirBridgeRollout;
      return enumeration<"tensorflow.ConfigProto.Experimental.MlirBridgeRollout",
                         MLIR_BRIDGE_ROLLOUT_UNSPECIFIED, MLIR_BRIDGE_ROLLOUT_ENABLED,
                         MLIR_BRIDGE_ROLLOUT_DISABLED>;
    }

    std::string collective_group_leader{};
    /// Empty for the default, or "SINGLE_THREADED_EXECUTOR".
    std::string executor_type{};
    std::int32_t recv_buf_max_chunk{};
    /// Makes one CPU device for each NUMA node.
    bool use_numa_affinity{};
    bool collective_deterministic_sequential_execution{};
    bool collective_nccl{};
    bool share_session_state_in_clusterspec_propagation{};
    /// Lets idle threads sleep at once, which saves CPU time and costs latency.
    bool disable_thread_spinning{};
    bool share_cluster_devices_in_session{};
    std::optional<SessionMetadata> session_metadata{};
    /// Promises that the graph will not be extended, so that the session can keep less of it.
    bool optimize_for_static_graph{};
    bool enable_mlir_bridge{};
    MlirBridgeRollout mlir_bridge_rollout{};
    bool enable_mlir_graph_optimization{};
    bool disable_output_partition_graphs{};
    std::int64_t xla_fusion_autotuner_thresh{};
    bool use_tfrt{};
    bool enable_multi_host{};
    bool tfrt_use_ifrt{};
    std::int32_t backend_server_port{};
    bool target_tpu{};
    bool target_gpu{};
    std::int32_t stream_merge_threshold{};
    bool disable_functional_ops_lowering{};
    bool xla_prefer_single_graph_cluster{};
    std::optional<CoordinationServiceConfig> coordination_config{};
    bool disable_optimize_for_static_graph{};
    bool disable_eager_executor_streaming_enqueue{};
    UnknownFields unknown_fields{};

    static constexpr auto proto_schema = message<"tensorflow.ConfigProto.Experimental">(
        field<"collective_group_leader", 1>, field<"executor_type", 3>,
        field<"recv_buf_max_chunk", 4>, field<"use_numa_affinity", 5>,
        field<"collective_deterministic_sequential_execution", 6>, field<"collective_nccl", 7>,
        field<"share_session_state_in_clusterspec_propagation", 8>,
        field<"disable_thread_spinning", 9>, field<"share_cluster_devices_in_session", 10>,
        field<"session_metadata", 11>, field<"optimize_for_static_graph", 12>,
        field<"enable_mlir_bridge", 13>, field<"mlir_bridge_rollout", 17>,
        field<"enable_mlir_graph_optimization", 16>, field<"disable_output_partition_graphs", 14>,
        field<"xla_fusion_autotuner_thresh", 15>, field<"use_tfrt", 18>,
        field<"enable_multi_host", 27>, field<"tfrt_use_ifrt", 32>,
        field<"backend_server_port", 28>, field<"target_tpu", 29>, field<"target_gpu", 30>,
        field<"stream_merge_threshold", 31>, field<"disable_functional_ops_lowering", 21>,
        field<"xla_prefer_single_graph_cluster", 22>, field<"coordination_config", 23>,
        field<"disable_optimize_for_static_graph", 24>,
        field<"disable_eager_executor_streaming_enqueue", 26>);
    auto operator<=>(const Experimental&) const = default;
  };

  /// The most devices to make of each type, such as "CPU". "GPU" with 0 hides the GPUs, whereas
  /// a type that is not listed gets TensorFlow's choice.
  std::map<std::string, std::int32_t> device_count{};
  /// The threads that one op may spread its work over. With 0 TensorFlow chooses.
  std::int32_t intra_op_parallelism_threads{};
  /// The ops that may run at once. With 0 TensorFlow chooses, and below 0 they run on the caller's
  /// thread. A process's first session sizes the pool that the later ones share.
  std::int32_t inter_op_parallelism_threads{};
  /// Gives the session its own pool. `session_inter_op_thread_pool` supersedes it.
  bool use_per_session_threads{};
  /// Pools for a step to choose from, through `RunOptions::inter_op_thread_pool`.
  std::vector<ThreadPoolOptionProto> session_inter_op_thread_pool{};
  std::int32_t placement_period{};
  /// If any are listed, the session sees only the devices that match one, such as "/job:ps".
  std::vector<std::string> device_filters{};
  std::optional<GPUOptions> gpu_options{};
  Box<GPUOptions> pluggable_device_options{};
  /// Runs an op elsewhere when the device that it asks for is missing or has no kernel for it.
  bool allow_soft_placement{};
  /// Logs the device of every op.
  bool log_device_placement{};
  std::optional<GraphOptions> graph_options{};
  /// The deadline of each blocking call that does not set its own. With 0 there is none.
  std::int64_t operation_timeout_in_ms{};
  std::optional<RPCOptions> rpc_options{};
  /// The workers of a distributed session.
  std::optional<ClusterDef> cluster_def{};
  /// Hides this session's variables from other sessions on the same workers.
  bool isolate_session_state{};
  bool share_cluster_devices_in_session{};
  Box<Experimental> experimental{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.ConfigProto">(
      field<"device_count", 1>, field<"intra_op_parallelism_threads", 2>,
      field<"inter_op_parallelism_threads", 5>, field<"use_per_session_threads", 9>,
      field<"session_inter_op_thread_pool", 12>, field<"placement_period", 3>,
      field<"device_filters", 4>, field<"gpu_options", 6>, field<"pluggable_device_options", 18>,
      field<"allow_soft_placement", 7>, field<"log_device_placement", 8>,
      field<"graph_options", 10>, field<"operation_timeout_in_ms", 11>, field<"rpc_options", 13>,
      field<"cluster_def", 14>, field<"isolate_session_state", 15>,
      field<"share_cluster_devices_in_session", 17>, field<"experimental", 16>);
  auto operator<=>(const ConfigProto&) const = default;
};

}  // namespace protolens::tf
