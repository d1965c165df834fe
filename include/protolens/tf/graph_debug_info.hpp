#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <protolens/message.hpp>

namespace protolens::tf {

/// Where in the source each node was made. It is proto2, so its scalars have presence.
struct GraphDebugInfo {
  struct FileLineCol {
    /// An index into `files`.
    std::optional<std::int32_t> file_index{};
    std::optional<std::int32_t> line{};
    std::optional<std::int32_t> col{};
    std::optional<std::string> func{};
    std::optional<std::string> code{};
    UnknownFields unknown_fields{};

    static constexpr auto proto_schema =
        message<"tensorflow.GraphDebugInfo.FileLineCol", Syntax::proto2>(
            field<"file_index", 1>, field<"line", 2>, field<"col", 3>, field<"func", 4>,
            field<"code", 5>);
    auto operator<=>(const FileLineCol&) const = default;
  };

  struct StackTrace {
    std::vector<FileLineCol> file_line_cols{};
    /// Keys of `frames_by_id`.
    std::vector<std::uint64_t> frame_id{};
    UnknownFields unknown_fields{};

    static constexpr auto proto_schema =
        message<"tensorflow.GraphDebugInfo.StackTrace", Syntax::proto2>(
            field<"file_line_cols", 1>, field<"frame_id", 2, Encoding::fixed, Packing::packed>);
    auto operator<=>(const StackTrace&) const = default;
  };

  using FramesByIdEntry = MapEntry<"tensorflow.GraphDebugInfo.FramesByIdEntry", std::uint64_t,
                                   FileLineCol, Syntax::proto2, Encoding::fixed>;
  using TracesByIdEntry = MapEntry<"tensorflow.GraphDebugInfo.TracesByIdEntry", std::uint64_t,
                                   StackTrace, Syntax::proto2, Encoding::fixed>;
  using TracesEntry =
      MapEntry<"tensorflow.GraphDebugInfo.TracesEntry", std::string, StackTrace, Syntax::proto2>;
  using NameToTraceIdEntry =
      MapEntry<"tensorflow.GraphDebugInfo.NameToTraceIdEntry", std::string, std::uint64_t,
               Syntax::proto2, Encoding::natural, Encoding::fixed>;

  std::vector<std::string> files{};
  std::map<std::uint64_t, FileLineCol> frames_by_id{};
  std::map<std::uint64_t, StackTrace> traces_by_id{};
  std::map<std::string, StackTrace> traces{};
  std::map<std::string, std::uint64_t> name_to_trace_id{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.GraphDebugInfo", Syntax::proto2>(
      field<"files", 1>, field<"frames_by_id", 4, KeyEncoding::fixed>,
      field<"traces_by_id", 6, KeyEncoding::fixed>, field<"traces", 2>,
      field<"name_to_trace_id", 5, Encoding::fixed>);
  auto operator<=>(const GraphDebugInfo&) const = default;
};

}  // namespace protolens::tf
