#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include <protolens/message.hpp>

// The well-known types that the suite's message holds.

namespace conformance {

namespace pl = protolens;
using pl::Case;
using pl::Encoding;
using pl::field;

template <pl::FixedString Name, class T, Encoding Of = Encoding::natural>
struct Wrapper {
  T value{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema = pl::message<Name>(field<"value", 1, Of>);
};

using BoolValue = Wrapper<"google.protobuf.BoolValue", bool>;
using Int32Value = Wrapper<"google.protobuf.Int32Value", std::int32_t>;
using Int64Value = Wrapper<"google.protobuf.Int64Value", std::int64_t>;
using UInt32Value = Wrapper<"google.protobuf.UInt32Value", std::uint32_t>;
using UInt64Value = Wrapper<"google.protobuf.UInt64Value", std::uint64_t>;
using FloatValue = Wrapper<"google.protobuf.FloatValue", float>;
using DoubleValue = Wrapper<"google.protobuf.DoubleValue", double>;
using StringValue = Wrapper<"google.protobuf.StringValue", std::string>;
using BytesValue = Wrapper<"google.protobuf.BytesValue", std::string, Encoding::bytes>;

template <pl::FixedString Name>
struct Time {
  std::int64_t seconds{};
  std::int32_t nanos{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema = pl::message<Name>(field<"seconds", 1>, field<"nanos", 2>);
};

using Duration = Time<"google.protobuf.Duration">;
using Timestamp = Time<"google.protobuf.Timestamp">;

struct Empty {
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema = pl::message<"google.protobuf.Empty">();
};

struct FieldMask {
  std::vector<std::string> paths{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema = pl::message<"google.protobuf.FieldMask">(field<"paths", 1>);
};

enum class NullValue : std::int32_t { NULL_VALUE };

constexpr auto proto_enum(NullValue) {
  return pl::enumeration<"google.protobuf.NullValue", NullValue::NULL_VALUE>;
}

struct Struct;
struct ListValue;

struct Value {
  std::variant<std::monostate, Case<"null_value", NullValue>, Case<"number_value", double>,
               Case<"string_value", std::string>, Case<"bool_value", bool>,
               Case<"struct_value", pl::Box<Struct>>, Case<"list_value", pl::Box<ListValue>>>
      kind{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema = pl::message<"google.protobuf.Value">(
      field<"null_value", 1>, field<"number_value", 2>, field<"string_value", 3>,
      field<"bool_value", 4>, field<"struct_value", 5>, field<"list_value", 6>);
};

struct Struct {
  std::map<std::string, Value> fields{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema = pl::message<"google.protobuf.Struct">(field<"fields", 1>);
};

struct ListValue {
  std::vector<Value> values{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema = pl::message<"google.protobuf.ListValue">(field<"values", 1>);
};

}  // namespace conformance
