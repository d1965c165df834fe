#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <protolens/message.hpp>
#include <protolens/tf/attr_value.hpp>
#include <protolens/tf/full_type.hpp>
#include <protolens/tf/resource_handle.hpp>
#include <protolens/tf/types.hpp>

namespace protolens::tf {

struct OpDeprecation {
  /// The first graph version that refuses the op.
  std::int32_t version{};
  std::string explanation{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      message<"tensorflow.OpDeprecation">(field<"version", 1>, field<"explanation", 2>);
  auto operator<=>(const OpDeprecation&) const = default;
};

/// The signature of an op or a function.
struct OpDef {
  struct ArgDef {
    std::string name{};
    std::string description{};
    DataType type{};
    std::string type_attr{};
    std::string number_attr{};
    std::string type_list_attr{};
    std::vector<ResourceHandleProto::DtypeAndShape> handle_data{};
    bool is_ref{};
    std::optional<FullTypeDef> experimental_full_type{};
    UnknownFields unknown_fields{};

    static constexpr auto proto_schema = message<"tensorflow.OpDef.ArgDef">(
        field<"name", 1>, field<"description", 2>, field<"type", 3>, field<"type_attr", 4>,
        field<"number_attr", 5>, field<"type_list_attr", 6>, field<"handle_data", 7>,
        field<"is_ref", 16>, field<"experimental_full_type", 17>);
    auto operator<=>(const ArgDef&) const = default;
  };

  struct AttrDef {
    std::string name{};
    std::string type{};
    std::optional<AttrValue> default_value{};
    std::string description{};
    bool has_minimum{};
    std::int64_t minimum{};
    std::optional<AttrValue> allowed_values{};
    UnknownFields unknown_fields{};

    static constexpr auto proto_schema = message<"tensorflow.OpDef.AttrDef">(
        field<"name", 1>, field<"type", 2>, field<"default_value", 3>, field<"description", 4>,
        field<"has_minimum", 5>, field<"minimum", 6>, field<"allowed_values", 7>);
    auto operator<=>(const AttrDef&) const = default;
  };

  std::string name{};
  std::vector<ArgDef> input_arg{};
  std::vector<ArgDef> output_arg{};
  std::vector<std::string> control_output{};
  std::vector<AttrDef> attr{};
  std::optional<OpDeprecation> deprecation{};
  std::string summary{};
  std::string description{};
  bool is_commutative{};
  bool is_aggregate{};
  bool is_stateful{};
  bool allows_uninitialized_input{};
  bool is_distributed_communication{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.OpDef">(
      field<"name", 1>, field<"input_arg", 2>, field<"output_arg", 3>, field<"control_output", 20>,
      field<"attr", 4>, field<"deprecation", 8>, field<"summary", 5>, field<"description", 6>,
      field<"is_commutative", 18>, field<"is_aggregate", 16>, field<"is_stateful", 17>,
      field<"allows_uninitialized_input", 19>, field<"is_distributed_communication", 21>);
  auto operator<=>(const OpDef&) const = default;
};

/// What `TF_GetAllOpList` returns.
struct OpList {
  std::vector<OpDef> op{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.OpList">(field<"op", 1>);
  auto operator<=>(const OpList&) const = default;
};

}  // namespace protolens::tf
