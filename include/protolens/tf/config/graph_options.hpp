#pragma once

#include <cstdint>
#include <optional>

#include <protolens/message.hpp>
#include <protolens/tf/rewriter_config.hpp>

namespace protolens::tf {

/// The optimizations that run after Grappler's, and XLA.
struct OptimizerOptions {
  /// `L1` folds constants and merges common subexpressions. `L0` does neither.
  enum class Level : std::int32_t { L1 = 0, L0 = -1 };
  friend constexpr auto proto_enum(Level) {
    return enumeration<"tensorflow.OptimizerOptions.Level", Level::L1, Level::L0>;
  }

  enum class GlobalJitLevel : std::int32_t { DEFAULT = 0, OFF = -1, ON_1 = 1, ON_2 = 2 };
  friend constexpr auto proto_enum(GlobalJitLevel) {
    using enum GlobalJitLevel;
    return enumeration<"tensorflow.OptimizerOptions.GlobalJitLevel", DEFAULT, OFF, ON_1, ON_2>;
  }

  /// These two can only add to `opt_level`. To turn either off, also set that to `L0`.
  bool do_common_subexpression_elimination{};
  bool do_constant_folding{};
  /// A larger result is not folded. 0 means 10 MiB.
  std::int64_t max_folded_constant_in_bytes{};
  bool do_function_inlining{};
  Level opt_level{};
  /// Compiles clusters of ops with XLA.
  GlobalJitLevel global_jit_level{};
  /// Makes `global_jit_level` apply on the CPU too.
  bool cpu_global_jit{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.OptimizerOptions">(
      field<"do_common_subexpression_elimination", 1>, field<"do_constant_folding", 2>,
      field<"max_folded_constant_in_bytes", 6>, field<"do_function_inlining", 4>,
      field<"opt_level", 3>, field<"global_jit_level", 5>, field<"cpu_global_jit", 7>);
  auto operator<=>(const OptimizerOptions&) const = default;
};

struct GraphOptions {
  bool enable_recv_scheduling{};
  std::optional<OptimizerOptions> optimizer_options{};
  /// Fills `RunMetadata::cost_graph` after this many steps. With 0 it never does.
  std::int64_t build_cost_model{};
  /// The warm-up steps that the cost model leaves out.
  std::int64_t build_cost_model_after{};
  /// Writes onto each node the output shapes that can be worked out without running it.
  bool infer_shapes{};
  /// Places only the nodes that a step needs, so that the others cannot make it fail.
  bool place_pruned_graph{};
  /// Sends floats between processes as bfloat16.
  bool enable_bfloat16_sendrecv{};
  std::int32_t timeline_step{};
  std::optional<RewriterConfig> rewrite_options{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      message<"tensorflow.GraphOptions", reserved_names<"skip_common_subexpression_elimination">>(
          field<"enable_recv_scheduling", 2>, field<"optimizer_options", 3>,
          field<"build_cost_model", 4>, field<"build_cost_model_after", 9>,
          field<"infer_shapes", 5>, field<"place_pruned_graph", 6>,
          field<"enable_bfloat16_sendrecv", 7>, field<"timeline_step", 8>,
          field<"rewrite_options", 10>);
  auto operator<=>(const GraphOptions&) const = default;
};

}  // namespace protolens::tf
