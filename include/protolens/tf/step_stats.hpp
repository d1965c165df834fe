#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <protolens/message.hpp>
#include <protolens/tf/allocation_description.hpp>
#include <protolens/tf/tensor_description.hpp>

namespace protolens::tf {

struct AllocationRecord {
  std::int64_t alloc_micros{};
  /// Negative where memory was freed.
  std::int64_t alloc_bytes{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      message<"tensorflow.AllocationRecord">(field<"alloc_micros", 1>, field<"alloc_bytes", 2>);
  auto operator<=>(const AllocationRecord&) const = default;
};

/// What one node took from one allocator.
struct AllocatorMemoryUsed {
  std::string allocator_name{};
  std::int64_t total_bytes{};
  std::int64_t peak_bytes{};
  std::int64_t live_bytes{};
  std::vector<AllocationRecord> allocation_records{};
  std::int64_t allocator_bytes_in_use{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.AllocatorMemoryUsed">(
      field<"allocator_name", 1>, field<"total_bytes", 2>, field<"peak_bytes", 3>,
      field<"live_bytes", 4>, field<"allocation_records", 6>, field<"allocator_bytes_in_use", 5>);
  auto operator<=>(const AllocatorMemoryUsed&) const = default;
};

struct NodeOutput {
  std::int32_t slot{};
  std::optional<TensorDescription> tensor_description{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      message<"tensorflow.NodeOutput">(field<"slot", 1>, field<"tensor_description", 3>);
  auto operator<=>(const NodeOutput&) const = default;
};

struct MemoryStats {
  std::int64_t temp_memory_size{};
  std::int64_t persistent_memory_size{};
  std::vector<std::int64_t> persistent_tensor_alloc_ids{};
  std::int64_t device_temp_memory_size{};                          ///< Deprecated.
  std::int64_t device_persistent_memory_size{};                    ///< Deprecated.
  std::vector<std::int64_t> device_persistent_tensor_alloc_ids{};  ///< Deprecated.
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.MemoryStats">(
      field<"temp_memory_size", 1>, field<"persistent_memory_size", 3>,
      field<"persistent_tensor_alloc_ids", 5>, field<"device_temp_memory_size", 2>,
      field<"device_persistent_memory_size", 4>, field<"device_persistent_tensor_alloc_ids", 6>);
  auto operator<=>(const MemoryStats&) const = default;
};

/// One run of one node. Times named `rel` count from its `all_start`.
struct NodeExecStats {
  std::string node_name{};
  std::int64_t all_start_micros{};
  std::int64_t op_start_rel_micros{};
  std::int64_t op_end_rel_micros{};
  /// The node's whole duration.
  std::int64_t all_end_rel_micros{};
  std::vector<AllocatorMemoryUsed> memory{};
  std::vector<NodeOutput> output{};
  std::string timeline_label{};
  std::int64_t scheduled_micros{};
  std::uint32_t thread_id{};
  std::vector<AllocationDescription> referenced_tensor{};
  std::optional<MemoryStats> memory_stats{};
  std::int64_t all_start_nanos{};
  std::int64_t op_start_rel_nanos{};
  std::int64_t op_end_rel_nanos{};
  std::int64_t all_end_rel_nanos{};
  std::int64_t scheduled_nanos{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.NodeExecStats">(
      field<"node_name", 1>, field<"all_start_micros", 2>, field<"op_start_rel_micros", 3>,
      field<"op_end_rel_micros", 4>, field<"all_end_rel_micros", 5>, field<"memory", 6>,
      field<"output", 7>, field<"timeline_label", 8>, field<"scheduled_micros", 9>,
      field<"thread_id", 10>, field<"referenced_tensor", 11>, field<"memory_stats", 12>,
      field<"all_start_nanos", 13>, field<"op_start_rel_nanos", 14>, field<"op_end_rel_nanos", 15>,
      field<"all_end_rel_nanos", 16>, field<"scheduled_nanos", 17>);
  auto operator<=>(const NodeExecStats&) const = default;
};

struct DeviceStepStats {
  using ThreadNamesEntry =
      MapEntry<"tensorflow.DeviceStepStats.ThreadNamesEntry", std::uint32_t, std::string>;

  std::string device{};
  std::vector<NodeExecStats> node_stats{};
  std::map<std::uint32_t, std::string> thread_names{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.DeviceStepStats">(
      field<"device", 1>, field<"node_stats", 2>, field<"thread_names", 3>);
  auto operator<=>(const DeviceStepStats&) const = default;
};

/// The trace of one step. `RunOptions::trace_level` asks for it.
struct StepStats {
  std::vector<DeviceStepStats> dev_stats{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.StepStats">(field<"dev_stats", 1>);
  auto operator<=>(const StepStats&) const = default;
};

}  // namespace protolens::tf
