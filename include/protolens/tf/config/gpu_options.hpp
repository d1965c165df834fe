#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <protolens/message.hpp>

namespace protolens::tf {

struct GPUOptions {
  /// TensorFlow may change these in any release.
  struct Experimental {
    /// Splits one GPU into several devices, one for each memory limit.
    struct VirtualDevices {
      std::vector<float> memory_limit_mb{};
      std::vector<std::int32_t> priority{};
      std::vector<std::int32_t> device_ordinal{};
      UnknownFields unknown_fields{};

      static constexpr auto proto_schema =
          message<"tensorflow.GPUOptions.Experimental.VirtualDevices">(
              field<"memory_limit_mb", 1>, field<"priority", 2>, field<"device_ordinal", 3>);
      auto operator<=>(const VirtualDevices&) const = default;
    };

    struct StreamMergeOptions {
      bool merge_host_to_device_stream{};
      bool merge_device_to_host_stream{};
      bool merge_device_to_device_stream{};
      UnknownFields unknown_fields{};

      static constexpr auto proto_schema =
          message<"tensorflow.GPUOptions.Experimental.StreamMergeOptions">(
              field<"merge_host_to_device_stream", 1>, field<"merge_device_to_host_stream", 2>,
              field<"merge_device_to_device_stream", 3>);
      auto operator<=>(const StreamMergeOptions&) const = default;
    };

    /// Empty, or one element for each visible GPU.
    std::vector<VirtualDevices> virtual_devices{};
    std::int32_t num_virtual_devices_per_gpu{};
    /// Allocates CUDA managed memory, which can spill to the host.
    bool use_unified_memory{};
    std::int32_t num_dev_to_dev_copy_streams{};
    std::string collective_ring_order{};
    bool timestamped_allocator{};
    std::int32_t kernel_tracker_max_interval{};
    std::int32_t kernel_tracker_max_bytes{};
    std::int32_t kernel_tracker_max_pending{};
    double internal_fragmentation_fraction{};
    /// Allocates with `cudaMallocAsync` in place of TensorFlow's own pool.
    bool use_cuda_malloc_async{};
    bool disallow_retry_on_allocation_failure{};
    float gpu_host_mem_limit_in_mb{};
    bool gpu_host_mem_disallow_growth{};
    std::int32_t gpu_system_memory_size_in_mb{};
    bool populate_pjrt_gpu_client_creation_info{};
    std::int32_t node_id{};
    std::optional<StreamMergeOptions> stream_merge_options{};
    UnknownFields unknown_fields{};

    static constexpr auto proto_schema = message<"tensorflow.GPUOptions.Experimental">(
        field<"virtual_devices", 1>, field<"num_virtual_devices_per_gpu", 15>,
        field<"use_unified_memory", 2>, field<"num_dev_to_dev_copy_streams", 3>,
        field<"collective_ring_order", 4>, field<"timestamped_allocator", 5>,
        field<"kernel_tracker_max_interval", 7>, field<"kernel_tracker_max_bytes", 8>,
        field<"kernel_tracker_max_pending", 9>, field<"internal_fragmentation_fraction", 10>,
        field<"use_cuda_malloc_async", 11>, field<"disallow_retry_on_allocation_failure", 12>,
        field<"gpu_host_mem_limit_in_mb", 13>, field<"gpu_host_mem_disallow_growth", 14>,
        field<"gpu_system_memory_size_in_mb", 16>,
        field<"populate_pjrt_gpu_client_creation_info", 17>, field<"node_id", 18>,
        field<"stream_merge_options", 19>);
    auto operator<=>(const Experimental&) const = default;
  };

  /// The share of each GPU's memory that this process may take. With 0 it takes nearly all.
  double per_process_gpu_memory_fraction{};
  /// Takes GPU memory as it is needed, not all at the start.
  bool allow_growth{};
  /// "BFC", or empty for TensorFlow's choice.
  std::string allocator_type{};
  std::int64_t deferred_deletion_bytes{};
  /// The GPUs to use, in order: with "2,0", the machine's GPU 2 becomes "/device:GPU:0".
  /// All the sessions of a process must agree on it.
  std::string visible_device_list{};
  std::int32_t polling_active_delay_usecs{};
  std::int32_t polling_inactive_delay_msecs{};
  /// Puts every CPU tensor in pinned memory, which speeds up copies but cannot be paged out.
  bool force_gpu_compatible{};
  std::optional<Experimental> experimental{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.GPUOptions">(
      field<"per_process_gpu_memory_fraction", 1>, field<"allow_growth", 4>,
      field<"allocator_type", 2>, field<"deferred_deletion_bytes", 3>,
      field<"visible_device_list", 5>, field<"polling_active_delay_usecs", 6>,
      field<"polling_inactive_delay_msecs", 7>, field<"force_gpu_compatible", 8>,
      field<"experimental", 9>);
  auto operator<=>(const GPUOptions&) const = default;
};

}  // namespace protolens::tf
