#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <protolens/message.hpp>
#include <protolens/tf/resource_handle.hpp>
#include <protolens/tf/tensor_shape.hpp>
#include <protolens/tf/types.hpp>

namespace protolens::tf {

struct TensorProto;

/// One element of a `DT_VARIANT` tensor.
struct VariantTensorDataProto {
  std::string type_name{};
  std::string metadata{};
  std::vector<TensorProto> tensors;  // With an initializer, Clang would need the complete type.
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.VariantTensorDataProto">(
      field<"type_name", 1>, field<"metadata", 2, Encoding::bytes>, field<"tensors", 3>);
  bool operator==(const VariantTensorDataProto&) const = default;
  friend std::partial_ordering operator<=>(const std::same_as<VariantTensorDataProto> auto& a,
                                           const VariantTensorDataProto& b) {
    return compare_members(a, b);
  }
};

/// A tensor's elements are either raw in `tensor_content` or in the `_val` member for its `dtype`.
struct TensorProto {
  DataType dtype{};
  std::optional<TensorShapeProto> tensor_shape{};
  std::int32_t version_number{};
  std::string tensor_content{};
  std::vector<std::int32_t> half_val{};
  std::vector<float> float_val{};
  std::vector<double> double_val{};
  std::vector<std::int32_t> int_val{};
  std::vector<std::string> string_val{};
  std::vector<float> scomplex_val{};
  std::vector<std::int64_t> int64_val{};
  std::vector<bool> bool_val{};
  std::vector<double> dcomplex_val{};
  std::vector<ResourceHandleProto> resource_handle_val{};
  std::vector<VariantTensorDataProto> variant_val{};
  std::vector<std::uint32_t> uint32_val{};
  std::vector<std::uint64_t> uint64_val{};
  std::string float8_val{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.TensorProto">(
      field<"dtype", 1>, field<"tensor_shape", 2>, field<"version_number", 3>,
      field<"tensor_content", 4, Encoding::bytes>, field<"half_val", 13>, field<"float_val", 5>,
      field<"double_val", 6>, field<"int_val", 7>, field<"string_val", 8, Encoding::bytes>,
      field<"scomplex_val", 9>, field<"int64_val", 10>, field<"bool_val", 11>,
      field<"dcomplex_val", 12>, field<"resource_handle_val", 14>, field<"variant_val", 15>,
      field<"uint32_val", 16>, field<"uint64_val", 17>, field<"float8_val", 18, Encoding::bytes>);
  bool operator==(const TensorProto&) const = default;
  friend std::partial_ordering operator<=>(const std::same_as<TensorProto> auto& a,
                                           const TensorProto& b) {
    return compare_members(a, b);
  }
};

}  // namespace protolens::tf
