#pragma once

#include <cstdint>

#include <protolens/message.hpp>

namespace protolens::tf {

/// Checks that the graph optimizer runs on what it produces.
struct VerifierConfig {
  enum class Toggle : std::int32_t { DEFAULT = 0, ON = 1, OFF = 2 };
  friend constexpr auto proto_enum(Toggle) {
    using enum Toggle;
    return enumeration<"tensorflow.VerifierConfig.Toggle", DEFAULT, ON, OFF>;
  }

  /// The time that all the verifiers together may take.
  std::int64_t verification_timeout_in_ms{};
  /// Whether to check that the graph is well formed.
  Toggle structure_verifier{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.VerifierConfig">(
      field<"verification_timeout_in_ms", 1>, field<"structure_verifier", 2>);
  auto operator<=>(const VerifierConfig&) const = default;
};

}  // namespace protolens::tf
