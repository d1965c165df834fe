#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <protolens/message.hpp>
#include <protolens/tf/rewriter_config.hpp>

namespace protolens::tf::v1_3 {

/// The message as TensorFlow 1.3 had it. Its bytes mean something else today: see `upgrade`.
struct RewriterConfig {
  enum class MemOptType : std::int32_t { NO_MEM_OPT = 0, MANUAL = 1, HEURISTICS = 2 };
  friend constexpr auto proto_enum(MemOptType) {
    using enum MemOptType;
    return enumeration<"tensorflow.RewriterConfig.MemOptType", NO_MEM_OPT, MANUAL, HEURISTICS>;
  }

  bool optimize_tensor_layout{};
  bool disable_model_pruning{};
  bool constant_folding{};
  MemOptType memory_optimization{};
  std::optional<AutoParallelOptions> auto_parallel{};
  std::vector<std::string> optimizers{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.RewriterConfig">(
      field<"optimize_tensor_layout", 1>, field<"disable_model_pruning", 2>,
      field<"constant_folding", 3>, field<"memory_optimization", 4>, field<"auto_parallel", 5>,
      field<"optimizers", 100>);
  auto operator<=>(const RewriterConfig&) const = default;
};

/// Today's value of the same name. A number that 1.3 did not declare is kept.
constexpr tf::RewriterConfig::MemOptType upgrade(RewriterConfig::MemOptType old) {
  using Old = RewriterConfig::MemOptType;
  using New = tf::RewriterConfig::MemOptType;
  switch (old) {
    case Old::NO_MEM_OPT:
      return New::NO_MEM_OPT;
    case Old::MANUAL:
      return New::MANUAL;
    case Old::HEURISTICS:
      return New::HEURISTICS;
  }
  return static_cast<New>(old);
}

/// Today's message with the same meaning. A false bool becomes `OFF`, since `DEFAULT` is now on.
inline tf::RewriterConfig upgrade(RewriterConfig old) {
  using enum tf::RewriterConfig::Toggle;
  return {.layout_optimizer = old.optimize_tensor_layout ? ON : OFF,
          .constant_folding = old.constant_folding ? ON : OFF,
          .disable_model_pruning = old.disable_model_pruning,
          .memory_optimization = upgrade(old.memory_optimization),
          .auto_parallel = std::move(old.auto_parallel),
          .optimizers = std::move(old.optimizers),
          .unknown_fields = std::move(old.unknown_fields)};
}

}  // namespace protolens::tf::v1_3
