#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <protolens/message.hpp>

namespace protolens::tf {

/// Asks the debugger to watch one output of one node.
struct DebugTensorWatch {
  std::string node_name{};
  std::int32_t output_slot{};
  /// The ops to apply to the tensor, such as "DebugIdentity".
  std::vector<std::string> debug_ops{};
  /// Where their results go: "file://" and a directory, or "grpc://" and an address.
  std::vector<std::string> debug_urls{};
  bool tolerate_debug_op_creation_failures{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.DebugTensorWatch">(
      field<"node_name", 1>, field<"output_slot", 2>, field<"debug_ops", 3>, field<"debug_urls", 4>,
      field<"tolerate_debug_op_creation_failures", 5>);
  auto operator<=>(const DebugTensorWatch&) const = default;
};

struct DebugOptions {
  std::vector<DebugTensorWatch> debug_tensor_watch_opts{};
  /// The caller's own step number, to label the dumps with.
  std::int64_t global_step{};
  bool reset_disk_byte_usage{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.DebugOptions">(
      field<"debug_tensor_watch_opts", 4>, field<"global_step", 10>,
      field<"reset_disk_byte_usage", 11>);
  auto operator<=>(const DebugOptions&) const = default;
};

struct DebuggedSourceFile {
  std::string host{};
  std::string file_path{};
  std::int64_t last_modified{};
  std::int64_t bytes{};
  std::vector<std::string> lines{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.DebuggedSourceFile">(
      field<"host", 1>, field<"file_path", 2>, field<"last_modified", 3>, field<"bytes", 4>,
      field<"lines", 5>);
  auto operator<=>(const DebuggedSourceFile&) const = default;
};

struct DebuggedSourceFiles {
  std::vector<DebuggedSourceFile> source_files{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      message<"tensorflow.DebuggedSourceFiles">(field<"source_files", 1>);
  auto operator<=>(const DebuggedSourceFiles&) const = default;
};

}  // namespace protolens::tf
