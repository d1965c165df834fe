#pragma once

#include <cstdint>
#include <vector>

#include <protolens/message.hpp>

namespace protolens::tf {

/// Which version wrote a graph, and which may read it.
struct VersionDef {
  std::int32_t producer{};
  std::int32_t min_consumer{};
  std::vector<std::int32_t> bad_consumers{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.VersionDef">(
      field<"producer", 1>, field<"min_consumer", 2>, field<"bad_consumers", 3>);
  auto operator<=>(const VersionDef&) const = default;
};

}  // namespace protolens::tf
