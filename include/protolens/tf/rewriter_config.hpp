#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <protolens/message.hpp>
#include <protolens/tf/attr_value.hpp>
#include <protolens/tf/verifier_config.hpp>

namespace protolens::tf {

/// Replicates a training graph over several devices.
struct AutoParallelOptions {
  bool enable{};
  std::int32_t num_replicas{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      message<"tensorflow.AutoParallelOptions">(field<"enable", 1>, field<"num_replicas", 2>);
  auto operator<=>(const AutoParallelOptions&) const = default;
};

struct ScopedAllocatorOptions {
  /// If any are listed, only these ops get scoped allocators.
  std::vector<std::string> enable_op{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      message<"tensorflow.ScopedAllocatorOptions">(field<"enable_op", 1>);
  auto operator<=>(const ScopedAllocatorOptions&) const = default;
};

/// Which passes Grappler, the graph optimizer, runs.
struct RewriterConfig {
  /// `DEFAULT` means on, except where a pass says otherwise. `AGGRESSIVE` also allows rewrites
  /// that can break unusual graphs.
  enum class Toggle : std::int32_t {
    DEFAULT = 0,
    ON = 1,
    OFF = 2,
    AGGRESSIVE = 3,
    EXPERIMENTAL_MLIR = 4,
    EXPERIMENTAL_BOTH = 5,
  };
  friend constexpr auto proto_enum(Toggle) {
    using enum Toggle;
    return enumeration<"tensorflow.RewriterConfig.Toggle", DEFAULT, ON, OFF, AGGRESSIVE,
                       EXPERIMENTAL_MLIR, EXPERIMENTAL_BOTH>;
  }

  enum class CpuLayout : std::int32_t {
    NO_CONVERSION_ON_CPU = 0,
    NCHW_TO_NHWC = 1,
    NHWC_TO_NCHW = 2,
  };
  friend constexpr auto proto_enum(CpuLayout) {
    using enum CpuLayout;
    return enumeration<"tensorflow.RewriterConfig.CpuLayout", NO_CONVERSION_ON_CPU, NCHW_TO_NHWC,
                       NHWC_TO_NCHW>;
  }

  enum class NumIterationsType : std::int32_t { DEFAULT_NUM_ITERS = 0, ONE = 1, TWO = 2 };
  friend constexpr auto proto_enum(NumIterationsType) {
    using enum NumIterationsType;
    return enumeration<"tensorflow.RewriterConfig.NumIterationsType", DEFAULT_NUM_ITERS, ONE, TWO>;
  }

  enum class MemOptType : std::int32_t {
    DEFAULT_MEM_OPT = 0,
    NO_MEM_OPT = 1,
    MANUAL = 2,  ///< Only where ops are annotated.
    SWAPPING_HEURISTICS = 4,
    RECOMPUTATION_HEURISTICS = 5,
    SCHEDULING_HEURISTICS = 6,
    HEURISTICS = 3,  ///< Any mix of the heuristics.
  };
  friend constexpr auto proto_enum(MemOptType) {
    using enum MemOptType;
    return enumeration<"tensorflow.RewriterConfig.MemOptType", DEFAULT_MEM_OPT, NO_MEM_OPT, MANUAL,
                       SWAPPING_HEURISTICS, RECOMPUTATION_HEURISTICS, SCHEDULING_HEURISTICS,
                       HEURISTICS>;
  }

  /// A pass that was registered with TensorFlow under `name`.
  struct CustomGraphOptimizer {
    using ParameterMapEntry =
        MapEntry<"tensorflow.RewriterConfig.CustomGraphOptimizer.ParameterMapEntry", std::string,
                 AttrValue>;

    std::string name{};
    std::map<std::string, AttrValue> parameter_map{};
    UnknownFields unknown_fields{};

    static constexpr auto proto_schema = message<"tensorflow.RewriterConfig.CustomGraphOptimizer">(
        field<"name", 1>, field<"parameter_map", 2>);
    auto operator<=>(const CustomGraphOptimizer&) const = default;
  };

  CpuLayout cpu_layout_conversion{};
  /// Picks the tensor layout that the device runs fastest, such as NCHW on a GPU.
  Toggle layout_optimizer{};
  /// Computes ahead of time what depends on constants alone.
  Toggle constant_folding{};
  Toggle shape_optimization{};
  /// Replaces common groups of ops with fused kernels.
  Toggle remapping{};
  Toggle common_subgraph_elimination{};
  /// Simplifies algebra, which can change floating-point results slightly.
  Toggle arithmetic_optimization{};
  /// Removes control dependencies that order nothing.
  Toggle dependency_optimization{};
  Toggle loop_optimization{};
  Toggle function_optimization{};
  /// Removes assertions and prints. Off by default.
  Toggle debug_stripper{};
  /// Keeps the nodes that do nothing, such as `Identity`.
  bool disable_model_pruning{};
  /// Off by default.
  Toggle scoped_allocator_optimization{};
  /// Moves small ops to the CPU. Off by default.
  Toggle pin_to_host_optimization{};
  Toggle implementation_selector{};
  /// Runs suitable ops in float16 on a GPU. Off by default, like the three after it.
  Toggle auto_mixed_precision{};
  Toggle auto_mixed_precision_mkl{};
  Toggle auto_mixed_precision_onednn_bfloat16{};
  Toggle auto_mixed_precision_cpu{};
  /// Turns Grappler off altogether.
  bool disable_meta_optimizer{};
  bool disable_tfg_optimizer{};
  Toggle use_plugin_optimizers{};
  Toggle experimental_conditional_code_motion{};
  /// How often the passes run: twice by default.
  NumIterationsType meta_optimizer_iterations{};
  /// Smaller graphs are left alone. With 0 TensorFlow chooses, and below 0 none is skipped.
  std::int32_t min_graph_nodes{};
  bool experimental_disable_compressed_tensor_optimization{};
  bool experimental_disable_folding_quantization_emulation{};
  /// How to trade time for a lower peak of memory.
  MemOptType memory_optimization{};
  std::string memory_optimizer_target_node_name_scope{};
  /// The time that one graph's optimization may take. With 0 or less there is no limit.
  std::int64_t meta_optimizer_timeout_ms{};
  std::optional<AutoParallelOptions> auto_parallel{};
  /// Makes a failed pass an error. Otherwise it is skipped.
  bool fail_on_optimizer_errors{};
  std::optional<ScopedAllocatorOptions> scoped_allocator_opts{};
  /// If any are listed, these passes run in this order in place of those toggled above.
  std::vector<std::string> optimizers{};
  std::vector<CustomGraphOptimizer> custom_optimizers{};
  std::optional<VerifierConfig> inter_optimizer_verifier_config{};
  std::optional<VerifierConfig> post_optimization_verifier_config{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.RewriterConfig">(
      field<"cpu_layout_conversion", 50>, field<"layout_optimizer", 1>,
      field<"constant_folding", 3>, field<"shape_optimization", 13>, field<"remapping", 14>,
      field<"common_subgraph_elimination", 24>, field<"arithmetic_optimization", 7>,
      field<"dependency_optimization", 8>, field<"loop_optimization", 9>,
      field<"function_optimization", 10>, field<"debug_stripper", 11>,
      field<"disable_model_pruning", 2>, field<"scoped_allocator_optimization", 15>,
      field<"pin_to_host_optimization", 18>, field<"implementation_selector", 22>,
      field<"auto_mixed_precision", 23>, field<"auto_mixed_precision_mkl", 25>,
      field<"auto_mixed_precision_onednn_bfloat16", 31>, field<"auto_mixed_precision_cpu", 29>,
      field<"disable_meta_optimizer", 19>, field<"disable_tfg_optimizer", 32>,
      field<"use_plugin_optimizers", 28>, field<"experimental_conditional_code_motion", 30>,
      field<"meta_optimizer_iterations", 12>, field<"min_graph_nodes", 17>,
      field<"experimental_disable_compressed_tensor_optimization", 26>,
      field<"experimental_disable_folding_quantization_emulation", 27>,
      field<"memory_optimization", 4>, field<"memory_optimizer_target_node_name_scope", 6>,
      field<"meta_optimizer_timeout_ms", 20>, field<"auto_parallel", 5>,
      field<"fail_on_optimizer_errors", 21>, field<"scoped_allocator_opts", 16>,
      field<"optimizers", 100>, field<"custom_optimizers", 200>,
      field<"inter_optimizer_verifier_config", 300>,
      field<"post_optimization_verifier_config", 301>);
  auto operator<=>(const RewriterConfig&) const = default;
};

}  // namespace protolens::tf
