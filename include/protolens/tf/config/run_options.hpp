#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <protolens/message.hpp>
#include <protolens/tf/debug.hpp>

namespace protolens::tf {

/// One step's settings: what `TF_SessionRun` takes.
struct RunOptions {
  enum class TraceLevel : std::int32_t {
    NO_TRACE = 0,
    SOFTWARE_TRACE = 1,
    HARDWARE_TRACE = 2,
    FULL_TRACE = 3,
  };
  friend constexpr auto proto_enum(TraceLevel) {
    using enum TraceLevel;
    return enumeration<"tensorflow.RunOptions.TraceLevel", NO_TRACE, SOFTWARE_TRACE, HARDWARE_TRACE,
                       FULL_TRACE>;
  }

  /// TensorFlow may change these in any release.
  struct Experimental {
    struct RunHandlerPoolOptions {
      /// Higher goes first.
      std::int64_t priority{};
      UnknownFields unknown_fields{};

      static constexpr auto proto_schema =
          message<"tensorflow.RunOptions.Experimental.RunHandlerPoolOptions">(field<"priority", 1>);
      auto operator<=>(const RunHandlerPoolOptions&) const = default;
    };

    std::int64_t collective_graph_key{};
    /// Schedules the ops of concurrent steps together, for a lower latency.
    bool use_run_handler_pool{};
    std::optional<RunHandlerPoolOptions> run_handler_pool_options{};
    UnknownFields unknown_fields{};

    static constexpr auto proto_schema = message<"tensorflow.RunOptions.Experimental">(
        field<"collective_graph_key", 1>, field<"use_run_handler_pool", 2>,
        field<"run_handler_pool_options", 3>);
    auto operator<=>(const Experimental&) const = default;
  };

  /// Any tracing fills `RunMetadata::step_stats`.
  TraceLevel trace_level{};
  /// This step's deadline. With 0 the session's applies.
  std::int64_t timeout_in_ms{};
  /// An index into `ConfigProto::session_inter_op_thread_pool`, or -1 for the caller's thread.
  std::int32_t inter_op_thread_pool{};
  /// Fills `RunMetadata::partition_graphs` with the graph that each device ran.
  bool output_partition_graphs{};
  std::optional<DebugOptions> debug_options{};
  /// Lists the live tensors in an out-of-memory error. It slows the step.
  bool report_tensor_allocations_upon_oom{};
  std::optional<Experimental> experimental{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.RunOptions">(
      field<"trace_level", 1>, field<"timeout_in_ms", 2>, field<"inter_op_thread_pool", 3>,
      field<"output_partition_graphs", 5>, field<"debug_options", 6>,
      field<"report_tensor_allocations_upon_oom", 7>, field<"experimental", 8>);
  auto operator<=>(const RunOptions&) const = default;
};

/// Feeds one tensor with the value of another.
struct TensorConnection {
  std::string from_tensor{};
  std::string to_tensor{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      message<"tensorflow.TensorConnection">(field<"from_tensor", 1>, field<"to_tensor", 2>);
  auto operator<=>(const TensorConnection&) const = default;
};

/// A step that is prepared once and run many times.
struct CallableOptions {
  using FeedDevicesEntry =
      MapEntry<"tensorflow.CallableOptions.FeedDevicesEntry", std::string, std::string>;
  using FetchDevicesEntry =
      MapEntry<"tensorflow.CallableOptions.FetchDevicesEntry", std::string, std::string>;

  std::vector<std::string> feed{};
  std::vector<std::string> fetch{};
  /// Nodes to run for their effect alone.
  std::vector<std::string> target{};
  std::optional<RunOptions> run_options{};
  std::vector<TensorConnection> tensor_connection{};
  /// The device that holds each fed or fetched tensor, where that is not the host.
  std::map<std::string, std::string> feed_devices{};
  std::map<std::string, std::string> fetch_devices{};
  bool fetch_skip_sync{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.CallableOptions">(
      field<"feed", 1>, field<"fetch", 2>, field<"target", 3>, field<"run_options", 4>,
      field<"tensor_connection", 5>, field<"feed_devices", 6>, field<"fetch_devices", 7>,
      field<"fetch_skip_sync", 8>);
  auto operator<=>(const CallableOptions&) const = default;
};

/// How requests are gathered into batches.
struct BatchingOptions {
  std::int32_t num_batch_threads{};
  std::int32_t max_batch_size{};
  /// How long a batch that is not full waits for more.
  std::int32_t batch_timeout_micros{};
  /// If any are listed, a batch is padded to the next of these rising sizes.
  std::vector<std::int32_t> allowed_batch_sizes{};
  std::int32_t max_enqueued_batches{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.BatchingOptions">(
      field<"num_batch_threads", 1>, field<"max_batch_size", 2>, field<"batch_timeout_micros", 3>,
      field<"allowed_batch_sizes", 4>, field<"max_enqueued_batches", 5>);
  auto operator<=>(const BatchingOptions&) const = default;
};

}  // namespace protolens::tf
