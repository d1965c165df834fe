#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <protolens/message.hpp>
#include <protolens/wire/any.hpp>

#include "conformance/well_known.hpp"

// The message that protobuf's conformance suite tests with, declared as a user would declare it.

namespace conformance {

using pl::KeyEncoding;
using pl::Packing;

enum class ForeignEnum : std::int32_t { FOREIGN_FOO, FOREIGN_BAR, FOREIGN_BAZ };
enum class NestedEnum : std::int32_t { FOO = 0, BAR = 1, BAZ = 2, NEG = -1 };
enum class AliasedEnum : std::int32_t { ALIAS_FOO, ALIAS_BAR, ALIAS_BAZ };

constexpr auto proto_enum(ForeignEnum) {
  using enum ForeignEnum;
  return pl::enumeration<"protobuf_test_messages.proto3.ForeignEnum", FOREIGN_FOO, FOREIGN_BAR,
                         FOREIGN_BAZ>;
}

constexpr auto proto_enum(NestedEnum) {
  using enum NestedEnum;
  return pl::enumeration<"protobuf_test_messages.proto3.TestAllTypesProto3.NestedEnum", FOO, BAR,
                         BAZ, NEG>;
}

constexpr auto proto_enum(AliasedEnum) {
  using enum AliasedEnum;
  return pl::enumeration<"protobuf_test_messages.proto3.TestAllTypesProto3.AliasedEnum", ALIAS_FOO,
                         ALIAS_BAR, ALIAS_BAZ, pl::alias<"MOO", ALIAS_BAZ>,
                         pl::alias<"moo", ALIAS_BAZ>, pl::alias<"bAz", ALIAS_BAZ>>;
}

struct ForeignMessage {
  std::int32_t c{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      pl::message<"protobuf_test_messages.proto3.ForeignMessage">(field<"c", 1>);
};

struct TestAllTypesProto3;

struct NestedMessage {
  std::int32_t a{};
  pl::Box<TestAllTypesProto3> corecursive{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      pl::message<"protobuf_test_messages.proto3.TestAllTypesProto3.NestedMessage">(
          field<"a", 1>, field<"corecursive", 2>);
};

struct TestAllTypesProto3 {
  std::int32_t optional_int32{};
  std::int64_t optional_int64{};
  std::uint32_t optional_uint32{};
  std::uint64_t optional_uint64{};
  std::int32_t optional_sint32{};
  std::int64_t optional_sint64{};
  std::uint32_t optional_fixed32{};
  std::uint64_t optional_fixed64{};
  std::int32_t optional_sfixed32{};
  std::int64_t optional_sfixed64{};
  float optional_float{};
  double optional_double{};
  bool optional_bool{};
  std::string optional_string{};
  std::string optional_bytes{};
  std::optional<NestedMessage> optional_nested_message{};
  std::optional<ForeignMessage> optional_foreign_message{};
  NestedEnum optional_nested_enum{};
  ForeignEnum optional_foreign_enum{};
  AliasedEnum optional_aliased_enum{};
  std::string optional_string_piece{};
  std::string optional_cord{};
  pl::Box<TestAllTypesProto3> recursive_message{};
  std::vector<std::int32_t> repeated_int32{};
  std::vector<std::int64_t> repeated_int64{};
  std::vector<std::uint32_t> repeated_uint32{};
  std::vector<std::uint64_t> repeated_uint64{};
  std::vector<std::int32_t> repeated_sint32{};
  std::vector<std::int64_t> repeated_sint64{};
  std::vector<std::uint32_t> repeated_fixed32{};
  std::vector<std::uint64_t> repeated_fixed64{};
  std::vector<std::int32_t> repeated_sfixed32{};
  std::vector<std::int64_t> repeated_sfixed64{};
  std::vector<float> repeated_float{};
  std::vector<double> repeated_double{};
  std::vector<bool> repeated_bool{};
  std::vector<std::string> repeated_string{};
  std::vector<std::string> repeated_bytes{};
  std::vector<NestedMessage> repeated_nested_message{};
  std::vector<ForeignMessage> repeated_foreign_message{};
  std::vector<NestedEnum> repeated_nested_enum{};
  std::vector<ForeignEnum> repeated_foreign_enum{};
  std::vector<std::string> repeated_string_piece{};
  std::vector<std::string> repeated_cord{};
  std::vector<std::int32_t> packed_int32{};
  std::vector<std::int64_t> packed_int64{};
  std::vector<std::uint32_t> packed_uint32{};
  std::vector<std::uint64_t> packed_uint64{};
  std::vector<std::int32_t> packed_sint32{};
  std::vector<std::int64_t> packed_sint64{};
  std::vector<std::uint32_t> packed_fixed32{};
  std::vector<std::uint64_t> packed_fixed64{};
  std::vector<std::int32_t> packed_sfixed32{};
  std::vector<std::int64_t> packed_sfixed64{};
  std::vector<float> packed_float{};
  std::vector<double> packed_double{};
  std::vector<bool> packed_bool{};
  std::vector<NestedEnum> packed_nested_enum{};
  std::vector<std::int32_t> unpacked_int32{};
  std::vector<std::int64_t> unpacked_int64{};
  std::vector<std::uint32_t> unpacked_uint32{};
  std::vector<std::uint64_t> unpacked_uint64{};
  std::vector<std::int32_t> unpacked_sint32{};
  std::vector<std::int64_t> unpacked_sint64{};
  std::vector<std::uint32_t> unpacked_fixed32{};
  std::vector<std::uint64_t> unpacked_fixed64{};
  std::vector<std::int32_t> unpacked_sfixed32{};
  std::vector<std::int64_t> unpacked_sfixed64{};
  std::vector<float> unpacked_float{};
  std::vector<double> unpacked_double{};
  std::vector<bool> unpacked_bool{};
  std::vector<NestedEnum> unpacked_nested_enum{};
  std::map<std::int32_t, std::int32_t> map_int32_int32{};
  std::map<std::int64_t, std::int64_t> map_int64_int64{};
  std::map<std::uint32_t, std::uint32_t> map_uint32_uint32{};
  std::map<std::uint64_t, std::uint64_t> map_uint64_uint64{};
  std::map<std::int32_t, std::int32_t> map_sint32_sint32{};
  std::map<std::int64_t, std::int64_t> map_sint64_sint64{};
  std::map<std::uint32_t, std::uint32_t> map_fixed32_fixed32{};
  std::map<std::uint64_t, std::uint64_t> map_fixed64_fixed64{};
  std::map<std::int32_t, std::int32_t> map_sfixed32_sfixed32{};
  std::map<std::int64_t, std::int64_t> map_sfixed64_sfixed64{};
  std::map<std::int32_t, float> map_int32_float{};
  std::map<std::int32_t, double> map_int32_double{};
  std::map<bool, bool> map_bool_bool{};
  std::map<std::string, std::string> map_string_string{};
  std::map<std::string, std::string> map_string_bytes{};
  std::map<std::string, NestedMessage> map_string_nested_message{};
  std::map<std::string, ForeignMessage> map_string_foreign_message{};
  std::map<std::string, NestedEnum> map_string_nested_enum{};
  std::map<std::string, ForeignEnum> map_string_foreign_enum{};
  std::variant<std::monostate, Case<"oneof_uint32", std::uint32_t>,
               Case<"oneof_nested_message", NestedMessage>, Case<"oneof_string", std::string>,
               Case<"oneof_bytes", std::string>, Case<"oneof_bool", bool>,
               Case<"oneof_uint64", std::uint64_t>, Case<"oneof_float", float>,
               Case<"oneof_double", double>, Case<"oneof_enum", NestedEnum>,
               Case<"oneof_null_value", NullValue>>
      oneof_field{};
  std::optional<BoolValue> optional_bool_wrapper{};
  std::optional<Int32Value> optional_int32_wrapper{};
  std::optional<Int64Value> optional_int64_wrapper{};
  std::optional<UInt32Value> optional_uint32_wrapper{};
  std::optional<UInt64Value> optional_uint64_wrapper{};
  std::optional<FloatValue> optional_float_wrapper{};
  std::optional<DoubleValue> optional_double_wrapper{};
  std::optional<StringValue> optional_string_wrapper{};
  std::optional<BytesValue> optional_bytes_wrapper{};
  std::vector<BoolValue> repeated_bool_wrapper{};
  std::vector<Int32Value> repeated_int32_wrapper{};
  std::vector<Int64Value> repeated_int64_wrapper{};
  std::vector<UInt32Value> repeated_uint32_wrapper{};
  std::vector<UInt64Value> repeated_uint64_wrapper{};
  std::vector<FloatValue> repeated_float_wrapper{};
  std::vector<DoubleValue> repeated_double_wrapper{};
  std::vector<StringValue> repeated_string_wrapper{};
  std::vector<BytesValue> repeated_bytes_wrapper{};
  std::optional<Duration> optional_duration{};
  std::optional<Timestamp> optional_timestamp{};
  std::optional<FieldMask> optional_field_mask{};
  std::optional<Struct> optional_struct{};
  std::optional<pl::Any> optional_any{};
  std::optional<Value> optional_value{};
  NullValue optional_null_value{};
  std::optional<Empty> optional_empty{};
  std::vector<Duration> repeated_duration{};
  std::vector<Timestamp> repeated_timestamp{};
  std::vector<FieldMask> repeated_fieldmask{};
  std::vector<Struct> repeated_struct{};
  std::vector<pl::Any> repeated_any{};
  std::vector<Value> repeated_value{};
  std::vector<ListValue> repeated_list_value{};
  std::vector<Empty> repeated_empty{};
  std::int32_t fieldname1{};
  std::int32_t field_name2{};
  std::int32_t field_name3{};
  std::int32_t field_name4{};
  std::int32_t field0name5{};
  std::int32_t field_0_name6{};
  std::int32_t fieldName7{};
  std::int32_t FieldName8{};
  std::int32_t field_Name9{};
  std::int32_t Field_Name10{};
  std::int32_t FIELD_NAME11{};
  std::int32_t FIELD_name12{};
  std::int32_t field_name13{};
  std::int32_t field_name14{};
  std::int32_t field_name15{};
  std::int32_t field_name16{};
  std::int32_t field_name17{};
  std::int32_t field_name18{};
  pl::UnknownFields unknown_fields{};

  static constexpr auto proto_schema = pl::message<
      "protobuf_test_messages.proto3.TestAllTypesProto3", pl::reserved_names<"reserved_field">>(
      field<"optional_int32", 1>, field<"optional_int64", 2>, field<"optional_uint32", 3>,
      field<"optional_uint64", 4>, field<"optional_sint32", 5, Encoding::zigzag>,
      field<"optional_sint64", 6, Encoding::zigzag>, field<"optional_fixed32", 7, Encoding::fixed>,
      field<"optional_fixed64", 8, Encoding::fixed>, field<"optional_sfixed32", 9, Encoding::fixed>,
      field<"optional_sfixed64", 10, Encoding::fixed>, field<"optional_float", 11>,
      field<"optional_double", 12>, field<"optional_bool", 13>, field<"optional_string", 14>,
      field<"optional_bytes", 15, Encoding::bytes>, field<"optional_nested_message", 18>,
      field<"optional_foreign_message", 19>, field<"optional_nested_enum", 21>,
      field<"optional_foreign_enum", 22>, field<"optional_aliased_enum", 23>,
      field<"optional_string_piece", 24>, field<"optional_cord", 25>,
      field<"recursive_message", 27>, field<"repeated_int32", 31>, field<"repeated_int64", 32>,
      field<"repeated_uint32", 33>, field<"repeated_uint64", 34>,
      field<"repeated_sint32", 35, Encoding::zigzag>,
      field<"repeated_sint64", 36, Encoding::zigzag>,
      field<"repeated_fixed32", 37, Encoding::fixed>,
      field<"repeated_fixed64", 38, Encoding::fixed>,
      field<"repeated_sfixed32", 39, Encoding::fixed>,
      field<"repeated_sfixed64", 40, Encoding::fixed>, field<"repeated_float", 41>,
      field<"repeated_double", 42>, field<"repeated_bool", 43>, field<"repeated_string", 44>,
      field<"repeated_bytes", 45, Encoding::bytes>, field<"repeated_nested_message", 48>,
      field<"repeated_foreign_message", 49>, field<"repeated_nested_enum", 51>,
      field<"repeated_foreign_enum", 52>, field<"repeated_string_piece", 54>,
      field<"repeated_cord", 55>, field<"packed_int32", 75>, field<"packed_int64", 76>,
      field<"packed_uint32", 77>, field<"packed_uint64", 78>,
      field<"packed_sint32", 79, Encoding::zigzag>, field<"packed_sint64", 80, Encoding::zigzag>,
      field<"packed_fixed32", 81, Encoding::fixed>, field<"packed_fixed64", 82, Encoding::fixed>,
      field<"packed_sfixed32", 83, Encoding::fixed>, field<"packed_sfixed64", 84, Encoding::fixed>,
      field<"packed_float", 85>, field<"packed_double", 86>, field<"packed_bool", 87>,
      field<"packed_nested_enum", 88>, field<"unpacked_int32", 89, Packing::unpacked>,
      field<"unpacked_int64", 90, Packing::unpacked>,
      field<"unpacked_uint32", 91, Packing::unpacked>,
      field<"unpacked_uint64", 92, Packing::unpacked>,
      field<"unpacked_sint32", 93, Encoding::zigzag, Packing::unpacked>,
      field<"unpacked_sint64", 94, Encoding::zigzag, Packing::unpacked>,
      field<"unpacked_fixed32", 95, Encoding::fixed, Packing::unpacked>,
      field<"unpacked_fixed64", 96, Encoding::fixed, Packing::unpacked>,
      field<"unpacked_sfixed32", 97, Encoding::fixed, Packing::unpacked>,
      field<"unpacked_sfixed64", 98, Encoding::fixed, Packing::unpacked>,
      field<"unpacked_float", 99, Packing::unpacked>,
      field<"unpacked_double", 100, Packing::unpacked>,
      field<"unpacked_bool", 101, Packing::unpacked>,
      field<"unpacked_nested_enum", 102, Packing::unpacked>, field<"map_int32_int32", 56>,
      field<"map_int64_int64", 57>, field<"map_uint32_uint32", 58>, field<"map_uint64_uint64", 59>,
      field<"map_sint32_sint32", 60, KeyEncoding::zigzag, Encoding::zigzag>,
      field<"map_sint64_sint64", 61, KeyEncoding::zigzag, Encoding::zigzag>,
      field<"map_fixed32_fixed32", 62, KeyEncoding::fixed, Encoding::fixed>,
      field<"map_fixed64_fixed64", 63, KeyEncoding::fixed, Encoding::fixed>,
      field<"map_sfixed32_sfixed32", 64, KeyEncoding::fixed, Encoding::fixed>,
      field<"map_sfixed64_sfixed64", 65, KeyEncoding::fixed, Encoding::fixed>,
      field<"map_int32_float", 66>, field<"map_int32_double", 67>, field<"map_bool_bool", 68>,
      field<"map_string_string", 69>, field<"map_string_bytes", 70, Encoding::bytes>,
      field<"map_string_nested_message", 71>, field<"map_string_foreign_message", 72>,
      field<"map_string_nested_enum", 73>, field<"map_string_foreign_enum", 74>,
      field<"oneof_uint32", 111>, field<"oneof_nested_message", 112>, field<"oneof_string", 113>,
      field<"oneof_bytes", 114, Encoding::bytes>, field<"oneof_bool", 115>,
      field<"oneof_uint64", 116>, field<"oneof_float", 117>, field<"oneof_double", 118>,
      field<"oneof_enum", 119>, field<"oneof_null_value", 120>, field<"optional_bool_wrapper", 201>,
      field<"optional_int32_wrapper", 202>, field<"optional_int64_wrapper", 203>,
      field<"optional_uint32_wrapper", 204>, field<"optional_uint64_wrapper", 205>,
      field<"optional_float_wrapper", 206>, field<"optional_double_wrapper", 207>,
      field<"optional_string_wrapper", 208>, field<"optional_bytes_wrapper", 209>,
      field<"repeated_bool_wrapper", 211>, field<"repeated_int32_wrapper", 212>,
      field<"repeated_int64_wrapper", 213>, field<"repeated_uint32_wrapper", 214>,
      field<"repeated_uint64_wrapper", 215>, field<"repeated_float_wrapper", 216>,
      field<"repeated_double_wrapper", 217>, field<"repeated_string_wrapper", 218>,
      field<"repeated_bytes_wrapper", 219>, field<"optional_duration", 301>,
      field<"optional_timestamp", 302>, field<"optional_field_mask", 303>,
      field<"optional_struct", 304>, field<"optional_any", 305>, field<"optional_value", 306>,
      field<"optional_null_value", 307>, field<"optional_empty", 308>,
      field<"repeated_duration", 311>, field<"repeated_timestamp", 312>,
      field<"repeated_fieldmask", 313>, field<"repeated_struct", 324>, field<"repeated_any", 315>,
      field<"repeated_value", 316>, field<"repeated_list_value", 317>, field<"repeated_empty", 318>,
      field<"fieldname1", 401>, field<"field_name2", 402>,
      field<"field_name3", 403, pl::proto_name<"_field_name3">>,
      field<"field_name4", 404, pl::proto_name<"field__name4_">>, field<"field0name5", 405>,
      field<"field_0_name6", 406>, field<"fieldName7", 407>, field<"FieldName8", 408>,
      field<"field_Name9", 409>, field<"Field_Name10", 410>, field<"FIELD_NAME11", 411>,
      field<"FIELD_name12", 412>, field<"field_name13", 413, pl::proto_name<"__field_name13">>,
      field<"field_name14", 414, pl::proto_name<"__Field_name14">>,
      field<"field_name15", 415, pl::proto_name<"field__name15">>,
      field<"field_name16", 416, pl::proto_name<"field__Name16">>,
      field<"field_name17", 417, pl::proto_name<"field_name17__">>,
      field<"field_name18", 418, pl::proto_name<"Field_name18__">>);
};

}  // namespace conformance
