#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include <protolens/message.hpp>

namespace protolens::tf {

enum class FullTypeId : std::int32_t {
  TFT_UNSET = 0,
  TFT_VAR = 1,
  TFT_ANY = 2,
  TFT_PRODUCT = 3,
  TFT_NAMED = 4,
  TFT_FOR_EACH = 20,
  TFT_CALLABLE = 100,
  TFT_TENSOR = 1000,
  TFT_ARRAY = 1001,
  TFT_OPTIONAL = 1002,
  TFT_LITERAL = 1003,
  TFT_ENCODED = 1004,
  TFT_SHAPE_TENSOR = 1005,
  TFT_BOOL = 200,
  TFT_UINT8 = 201,
  TFT_UINT16 = 202,
  TFT_UINT32 = 203,
  TFT_UINT64 = 204,
  TFT_INT8 = 205,
  TFT_INT16 = 206,
  TFT_INT32 = 207,
  TFT_INT64 = 208,
  TFT_HALF = 209,
  TFT_FLOAT = 210,
  TFT_DOUBLE = 211,
  TFT_BFLOAT16 = 215,
  TFT_COMPLEX64 = 212,
  TFT_COMPLEX128 = 213,
  TFT_STRING = 214,
  TFT_DATASET = 10102,
  TFT_RAGGED = 10103,
  TFT_ITERATOR = 10104,
  TFT_MUTEX_LOCK = 10202,
  TFT_LEGACY_VARIANT = 10203,
};

constexpr auto proto_enum(FullTypeId) {
  using enum FullTypeId;
  return enumeration<"tensorflow.FullTypeId", TFT_UNSET, TFT_VAR, TFT_ANY, TFT_PRODUCT, TFT_NAMED,
                     TFT_FOR_EACH, TFT_CALLABLE, TFT_TENSOR, TFT_ARRAY, TFT_OPTIONAL, TFT_LITERAL,
                     TFT_ENCODED, TFT_SHAPE_TENSOR, TFT_BOOL, TFT_UINT8, TFT_UINT16, TFT_UINT32,
                     TFT_UINT64, TFT_INT8, TFT_INT16, TFT_INT32, TFT_INT64, TFT_HALF, TFT_FLOAT,
                     TFT_DOUBLE, TFT_BFLOAT16, TFT_COMPLEX64, TFT_COMPLEX128, TFT_STRING,
                     TFT_DATASET, TFT_RAGGED, TFT_ITERATOR, TFT_MUTEX_LOCK, TFT_LEGACY_VARIANT>;
}

/// A type constructor applied to arguments, such as a dataset of tensors of floats.
struct FullTypeDef {
  FullTypeId type_id{};
  std::vector<FullTypeDef> args{};
  std::variant<std::monostate, Case<"s", std::string>, Case<"i", std::int64_t>> attr{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.FullTypeDef">(
      field<"type_id", 1>, field<"args", 2>, field<"s", 3>, field<"i", 4>);
  bool operator==(const FullTypeDef&) const = default;
  friend std::partial_ordering operator<=>(const std::same_as<FullTypeDef> auto& a,
                                           const FullTypeDef& b) {
    return compare_members(a, b);
  }
};

}  // namespace protolens::tf
