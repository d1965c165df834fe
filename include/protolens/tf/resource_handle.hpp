#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <protolens/message.hpp>
#include <protolens/tf/tensor_shape.hpp>
#include <protolens/tf/types.hpp>

namespace protolens::tf {

/// Names a resource, such as a variable, that lives on a device.
struct ResourceHandleProto {
  struct DtypeAndShape {
    DataType dtype{};
    std::optional<TensorShapeProto> shape{};
    UnknownFields unknown_fields{};

    static constexpr auto proto_schema = message<"tensorflow.ResourceHandleProto.DtypeAndShape">(
        field<"dtype", 1>, field<"shape", 2>);
    auto operator<=>(const DtypeAndShape&) const = default;
  };

  std::string device{};
  std::string container{};
  std::string name{};
  std::uint64_t hash_code{};
  std::string maybe_type_name{};
  std::vector<DtypeAndShape> dtypes_and_shapes{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.ResourceHandleProto">(
      field<"device", 1>, field<"container", 2>, field<"name", 3>, field<"hash_code", 4>,
      field<"maybe_type_name", 5>, field<"dtypes_and_shapes", 6>);
  auto operator<=>(const ResourceHandleProto&) const = default;
};

}  // namespace protolens::tf
