// Our declarations against the descriptors inside TensorFlow's library.

#include <cstddef>
#include <cstdint>
#include <iostream>
#include <map>
#include <ostream>
#include <set>
#include <string>
#include <string_view>

#include <catch2/catch_test_macros.hpp>
#include <google/protobuf/descriptor.h>
#include <google/protobuf/descriptor.pb.h>

#include <protolens/message/field_info.hpp>

#include "catalog.hpp"
#include "peer.hpp"

namespace {

namespace pl = protolens;
namespace pb = google::protobuf;

/// All that a file and its imports declare.
struct Schema {
  std::map<std::string_view, const pb::Descriptor*> messages;
  std::map<std::string_view, const pb::EnumDescriptor*> enums;

  void add(const pb::FileDescriptor& file) {
    for (int i = 0; i < file.dependency_count(); ++i) add(*file.dependency(i));
    for (int i = 0; i < file.message_type_count(); ++i) add(*file.message_type(i));
    for (int i = 0; i < file.enum_type_count(); ++i) add(*file.enum_type(i));
  }

  void add(const pb::Descriptor& type) {
    messages[type.full_name()] = &type;
    for (int i = 0; i < type.nested_type_count(); ++i) add(*type.nested_type(i));
    for (int i = 0; i < type.enum_type_count(); ++i) add(*type.enum_type(i));
  }

  void add(const pb::EnumDescriptor& type) { enums[type.full_name()] = &type; }
};

/// ServerDef's file imports every other that we mirror, directly or not.
Schema tensorflow_schema() {
  Schema schema;
  schema.add(*peer::descriptor("tensorflow.ServerDef").file());
  return schema;
}

std::set<std::string_view> names(const auto& by_name) {
  std::set<std::string_view> all;
  for (const auto& entry : by_name) all.insert(entry.first);
  return all;
}

/// A field, in terms that both sides have. Types are numbered as in `descriptor.proto`.
struct Field {
  std::string_view name;
  int number = 0;
  pl::Cardinality cardinality{};
  int type = 0;
  int key_type = 0;
  std::string_view type_name;
  std::string_view oneof;
  bool packed = false;
  bool checks_utf8 = false;

  bool operator==(const Field&) const = default;

  friend std::ostream& operator<<(std::ostream& out, const Field& field) {
    return out << field.name << " = " << field.number << ", cardinality "
               << static_cast<int>(field.cardinality) << ", type " << field.type << " '"
               << field.type_name << "', key type " << field.key_type << ", oneof '" << field.oneof
               << "', packed " << field.packed << ", UTF-8 " << field.checks_utf8;
  }
};

Field describe(const pl::FieldInfo& field) {
  std::string_view type_name;
  if (field.message_type) type_name = field.message_type().name;
  if (field.enum_type) type_name = field.enum_type().name;
  return {.name = field.name,
          .number = static_cast<int>(field.number),
          .cardinality = field.format.cardinality,
          .type = static_cast<int>(field.format.type),
          .key_type = static_cast<int>(field.format.key_type),
          .type_name = type_name,
          .oneof = field.oneof,
          .packed = field.format.packed,
          .checks_utf8 = field.format.checks_utf8};
}

pl::Cardinality cardinality(const pb::FieldDescriptor& field) {
  using enum pl::Cardinality;
  if (field.is_map()) return map;
  if (field.is_repeated()) return repeated;
  if (field.real_containing_oneof()) return oneof;
  // A map entry's key and value are always written, even in proto2, so they have no presence.
  if (field.containing_type()->options().map_entry() && !field.message_type()) return plain;
  return field.has_presence() ? optional : plain;
}

Field describe(const pb::FieldDescriptor& field) {
  const pb::FieldDescriptor* const key = field.is_map() ? field.message_type()->map_key() : nullptr;
  const pb::FieldDescriptor& value = key ? *field.message_type()->map_value() : field;
  std::string_view type_name;
  if (value.message_type()) type_name = value.message_type()->full_name();
  if (value.enum_type()) type_name = value.enum_type()->full_name();
  return {
      .name = field.name(),
      .number = field.number(),
      .cardinality = cardinality(field),
      .type = value.type(),
      .key_type = key ? key->type() : 0,
      .type_name = type_name,
      .oneof = field.real_containing_oneof() ? field.real_containing_oneof()->name() : "",
      .packed = field.is_packed(),
      .checks_utf8 = value.requires_utf8_validation() || (key && key->requires_utf8_validation())};
}

}  // namespace

TEST_CASE("we have exactly TensorFlow's messages, map entries and enums") {
  const Schema theirs = tensorflow_schema();
  CHECK(names(catalog::types().messages) == names(theirs.messages));
  CHECK(names(catalog::types().enums) == names(theirs.enums));
}

TEST_CASE("each message has exactly TensorFlow's fields") {
  std::size_t messages = 0;
  std::size_t entries = 0;
  std::size_t fields = 0;
  for (const auto& [name, theirs] : tensorflow_schema().messages) {
    CAPTURE(name);
    const catalog::MessageType& ours = catalog::types().messages.at(name);
    // With equal counts, a match for each of their fields leaves none of ours over.
    CHECK(ours.info.fields.size() == static_cast<std::size_t>(theirs->field_count()));
    for (int index = 0; index < theirs->field_count(); ++index) {
      const Field expected = describe(*theirs->field(index));
      CAPTURE(expected);
      const pl::FieldInfo* const row = ours.info.find(static_cast<std::uint32_t>(expected.number));
      REQUIRE(row != nullptr);
      CHECK(describe(*row) == expected);
    }
    const bool is_entry = theirs->options().map_entry();
    ++(is_entry ? entries : messages);
    if (!is_entry) fields += ours.info.fields.size();
  }
  std::cout << "Compared " << messages << " messages with " << fields << " fields, and " << entries
            << " map entries\n";
}

TEST_CASE("each enum has exactly TensorFlow's values") {
  for (const auto& [name, theirs] : tensorflow_schema().enums) {
    CAPTURE(name);
    catalog::EnumType expected;
    for (int index = 0; index < theirs->value_count(); ++index) {
      expected[theirs->value(index)->name()] = theirs->value(index)->number();
    }
    CHECK(catalog::types().enums.at(name) == expected);
  }
}
