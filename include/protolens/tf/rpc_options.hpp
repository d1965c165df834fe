#pragma once

#include <cstdint>
#include <string>

#include <protolens/message.hpp>

namespace protolens::tf {

/// How a distributed session talks to its workers.
struct RPCOptions {
  /// Goes through the network stack even to a master in the same process.
  bool use_rpc_for_inprocess_master{};
  /// "deflate", "gzip" or empty.
  std::string compression_algorithm{};
  /// From 0 (none) to 3.
  std::int32_t compression_level{};
  /// Keeps responses, so that a tensor transfer can be retried.
  bool cache_rpc_response{};
  bool disable_session_connection_sharing{};
  /// More than one lets transfers to the same worker overlap.
  std::int32_t num_channels_per_target{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.RPCOptions">(
      field<"use_rpc_for_inprocess_master", 1>, field<"compression_algorithm", 2>,
      field<"compression_level", 3>, field<"cache_rpc_response", 4>,
      field<"disable_session_connection_sharing", 5>, field<"num_channels_per_target", 6>);
  auto operator<=>(const RPCOptions&) const = default;
};

}  // namespace protolens::tf
