#pragma once

#include <optional>

#include <protolens/message.hpp>
#include <protolens/tf/allocation_description.hpp>
#include <protolens/tf/tensor_shape.hpp>
#include <protolens/tf/types.hpp>

namespace protolens::tf {

/// A tensor's type, shape and memory, without its elements.
struct TensorDescription {
  DataType dtype{};
  std::optional<TensorShapeProto> shape{};
  std::optional<AllocationDescription> allocation_description{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.TensorDescription">(
      field<"dtype", 1>, field<"shape", 2>, field<"allocation_description", 4>);
  auto operator<=>(const TensorDescription&) const = default;
};

}  // namespace protolens::tf
