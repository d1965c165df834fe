#pragma once

#include <cstdint>
#include <string>

#include <protolens/message.hpp>

namespace protolens::tf {

struct AllocationDescription {
  std::int64_t requested_bytes{};
  std::int64_t allocated_bytes{};
  std::string allocator_name{};
  std::int64_t allocation_id{};
  bool has_single_reference{};
  std::uint64_t ptr{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.AllocationDescription">(
      field<"requested_bytes", 1>, field<"allocated_bytes", 2>, field<"allocator_name", 3>,
      field<"allocation_id", 4>, field<"has_single_reference", 5>, field<"ptr", 6>);
  auto operator<=>(const AllocationDescription&) const = default;
};

}  // namespace protolens::tf
