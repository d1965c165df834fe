#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <protolens/message.hpp>
#include <protolens/tf/attr_value.hpp>
#include <protolens/tf/node_def.hpp>
#include <protolens/tf/op_def.hpp>

namespace protolens::tf {

/// A graph that can be called like an op.
struct FunctionDef {
  struct ArgAttrs {
    using AttrEntry = MapEntry<"tensorflow.FunctionDef.ArgAttrs.AttrEntry", std::string, AttrValue>;

    std::map<std::string, AttrValue> attr{};
    UnknownFields unknown_fields{};

    static constexpr auto proto_schema =
        message<"tensorflow.FunctionDef.ArgAttrs">(field<"attr", 1>);
    auto operator<=>(const ArgAttrs&) const = default;
  };

  using AttrEntry = MapEntry<"tensorflow.FunctionDef.AttrEntry", std::string, AttrValue>;
  using ArgAttrEntry = MapEntry<"tensorflow.FunctionDef.ArgAttrEntry", std::uint32_t, ArgAttrs>;
  using ResourceArgUniqueIdEntry =
      MapEntry<"tensorflow.FunctionDef.ResourceArgUniqueIdEntry", std::uint32_t, std::uint32_t>;
  using RetEntry = MapEntry<"tensorflow.FunctionDef.RetEntry", std::string, std::string>;
  using ControlRetEntry =
      MapEntry<"tensorflow.FunctionDef.ControlRetEntry", std::string, std::string>;

  std::optional<OpDef> signature{};
  std::map<std::string, AttrValue> attr{};
  std::map<std::uint32_t, ArgAttrs> arg_attr{};
  std::map<std::uint32_t, std::uint32_t> resource_arg_unique_id{};
  std::vector<NodeDef> node_def{};
  std::map<std::string, std::string> ret{};
  std::map<std::string, std::string> control_ret{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.FunctionDef">(
      field<"signature", 1>, field<"attr", 5>, field<"arg_attr", 7>,
      field<"resource_arg_unique_id", 8>, field<"node_def", 3>, field<"ret", 4>,
      field<"control_ret", 6>);
  auto operator<=>(const FunctionDef&) const = default;
};

struct GradientDef {
  std::string function_name{};
  std::string gradient_func{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      message<"tensorflow.GradientDef">(field<"function_name", 1>, field<"gradient_func", 2>);
  auto operator<=>(const GradientDef&) const = default;
};

struct RegisteredGradient {
  std::string gradient_func{};
  std::string registered_op_type{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.RegisteredGradient">(
      field<"gradient_func", 1>, field<"registered_op_type", 2>);
  auto operator<=>(const RegisteredGradient&) const = default;
};

struct FunctionDefLibrary {
  std::vector<FunctionDef> function{};
  std::vector<GradientDef> gradient{};
  std::vector<RegisteredGradient> registered_gradients{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema = message<"tensorflow.FunctionDefLibrary">(
      field<"function", 1>, field<"gradient", 2>, field<"registered_gradients", 3>);
  auto operator<=>(const FunctionDefLibrary&) const = default;
};

}  // namespace protolens::tf
