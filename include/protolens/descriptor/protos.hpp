#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <protolens/message/schema.hpp>
#include <protolens/reflect/fixed_string.hpp>

// The parts of descriptor.proto that a declaration can fill.

namespace protolens::detail::protos {

template <FixedString Name>
constexpr auto partial(auto... fields) {
  return message<Name, Syntax::proto2, Unknown::drop>(fields...);
}

struct FieldOptions {
  std::optional<bool> packed{};

  static constexpr auto proto_schema = partial<"google.protobuf.FieldOptions">(field<"packed", 2>);
};

struct FieldDescriptor {
  static constexpr std::int32_t label_optional = 1;
  static constexpr std::int32_t label_repeated = 3;

  std::string name{};
  std::uint32_t number{};
  std::int32_t label{};
  std::int32_t type{};  ///< A `FieldType`.
  std::string type_name{};
  std::optional<FieldOptions> options{};
  std::optional<std::int32_t> oneof_index{};
  bool proto3_optional{};

  static constexpr auto proto_schema = partial<"google.protobuf.FieldDescriptorProto">(
      field<"name", 1>, field<"number", 3>, field<"label", 4>, field<"type", 5>,
      field<"type_name", 6>, field<"options", 8>, field<"oneof_index", 9>,
      field<"proto3_optional", 17>);
};

struct OneofDescriptor {
  std::string name{};

  static constexpr auto proto_schema =
      partial<"google.protobuf.OneofDescriptorProto">(field<"name", 1>);
};

struct EnumValueDescriptor {
  std::string name{};
  std::optional<std::int32_t> number{};

  static constexpr auto proto_schema =
      partial<"google.protobuf.EnumValueDescriptorProto">(field<"name", 1>, field<"number", 2>);
};

struct EnumOptions {
  bool allow_alias{};

  static constexpr auto proto_schema =
      partial<"google.protobuf.EnumOptions">(field<"allow_alias", 2>);
};

struct EnumDescriptor {
  std::string name{};
  std::vector<EnumValueDescriptor> value{};
  std::optional<EnumOptions> options{};

  static constexpr auto proto_schema = partial<"google.protobuf.EnumDescriptorProto">(
      field<"name", 1>, field<"value", 2>, field<"options", 3>);
};

struct MessageOptions {
  bool map_entry{};

  static constexpr auto proto_schema =
      partial<"google.protobuf.MessageOptions">(field<"map_entry", 7>);
};

struct ReservedRange {
  std::int64_t start{};
  std::int64_t end{};  ///< One past the last.

  static constexpr auto proto_schema =
      partial<"google.protobuf.DescriptorProto.ReservedRange">(field<"start", 1>, field<"end", 2>);
};

struct MessageDescriptor {
  std::string name{};
  std::vector<FieldDescriptor> fields{};
  std::vector<MessageDescriptor> message_type{};
  std::vector<EnumDescriptor> enum_type{};
  std::optional<MessageOptions> options{};
  std::vector<OneofDescriptor> oneof_decl{};
  std::vector<ReservedRange> reserved_range{};
  std::vector<std::string> reserved_name{};

  static constexpr auto proto_schema = partial<"google.protobuf.DescriptorProto">(
      field<"name", 1>, field<"fields", 2, proto_name<"field">>,
      field<"message_type", 3, proto_name<"nested_type">>, field<"enum_type", 4>,
      field<"options", 7>, field<"oneof_decl", 8>, field<"reserved_range", 9>,
      field<"reserved_name", 10>);
};

struct FileDescriptor {
  std::string name{};
  std::string package{};
  std::vector<std::string> dependency{};
  std::vector<MessageDescriptor> message_type{};
  std::vector<EnumDescriptor> enum_type{};
  std::string syntax{};  ///< Empty for proto2.

  static constexpr auto proto_schema = partial<"google.protobuf.FileDescriptorProto">(
      field<"name", 1>, field<"package", 2>, field<"dependency", 3>, field<"message_type", 4>,
      field<"enum_type", 5>, field<"syntax", 12>);
};

struct FileDescriptorSet {
  std::vector<FileDescriptor> file{};

  static constexpr auto proto_schema =
      partial<"google.protobuf.FileDescriptorSet">(field<"file", 1>);
};

}  // namespace protolens::detail::protos
