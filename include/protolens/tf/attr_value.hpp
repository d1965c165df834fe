#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include <protolens/message.hpp>
#include <protolens/tf/tensor.hpp>
#include <protolens/tf/tensor_shape.hpp>
#include <protolens/tf/types.hpp>

namespace protolens::tf {

struct NameAttrList;

/// The value of one attribute of an op.
struct AttrValue {
  struct ListValue;

  std::variant<std::monostate, Case<"s", std::string>, Case<"i", std::int64_t>, Case<"f", float>,
               Case<"b", bool>, Case<"type", DataType>, Case<"shape", TensorShapeProto>,
               Case<"tensor", Box<TensorProto>>, Case<"list", Box<ListValue>>,
               Case<"func", Box<NameAttrList>>, Case<"placeholder", std::string>>
      value{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.AttrValue">(
      field<"s", 2, Encoding::bytes>, field<"i", 3>, field<"f", 4>, field<"b", 5>, field<"type", 6>,
      field<"shape", 7>, field<"tensor", 8>, field<"list", 1>, field<"func", 10>,
      field<"placeholder", 9>);
  auto operator<=>(const AttrValue&) const = default;
};

/// A function's name, with values for its attributes.
struct NameAttrList {
  using AttrEntry = MapEntry<"tensorflow.NameAttrList.AttrEntry", std::string, AttrValue>;

  std::string name{};
  std::map<std::string, AttrValue> attr{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      message<"tensorflow.NameAttrList">(field<"name", 1>, field<"attr", 2>);
  bool operator==(const NameAttrList&) const = default;
  friend std::partial_ordering operator<=>(const std::same_as<NameAttrList> auto& a,
                                           const NameAttrList& b) {
    return compare_members(a, b);
  }
};

struct AttrValue::ListValue {
  std::vector<std::string> s{};
  std::vector<std::int64_t> i{};
  std::vector<float> f{};
  std::vector<bool> b{};
  std::vector<DataType> type{};
  std::vector<TensorShapeProto> shape{};
  std::vector<TensorProto> tensor{};
  std::vector<NameAttrList> func{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.AttrValue.ListValue">(
      field<"s", 2, Encoding::bytes>, field<"i", 3>, field<"f", 4>, field<"b", 5>, field<"type", 6>,
      field<"shape", 7>, field<"tensor", 8>, field<"func", 9>);
  bool operator==(const ListValue&) const = default;
  friend std::partial_ordering operator<=>(const std::same_as<ListValue> auto& x,
                                           const ListValue& y) {
    return compare_members(x, y);
  }
};

}  // namespace protolens::tf
