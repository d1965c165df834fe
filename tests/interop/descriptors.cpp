// Our packed descriptors against libprotobuf's pool and TensorFlow's own.

#include <algorithm>
#include <set>
#include <string>
#include <string_view>

#include <catch2/catch_test_macros.hpp>
#include <google/protobuf/descriptor.h>
#include <google/protobuf/descriptor.pb.h>

#include <protolens/descriptor.hpp>
#include <protolens/tf/proto_files.hpp>

#include "descriptor/shop.hpp"
#include "peer.hpp"

namespace {

namespace pl = protolens;
namespace tf = pl::tf;
namespace protobuf = google::protobuf;

template <class Proto>
Proto parse(const std::string& bytes) {
  Proto parsed;
  REQUIRE(parsed.ParseFromString(bytes));
  return parsed;
}

/// Gives the last file.
const protobuf::FileDescriptor* load(protobuf::DescriptorPool& pool, const std::string& set_bytes) {
  const auto files = parse<protobuf::FileDescriptorSet>(set_bytes);
  for (const protobuf::FileDescriptorProto& file : files.file())
    REQUIRE(pool.BuildFile(file) != nullptr);
  return pool.FindFileByName(files.file().rbegin()->name());
}

void sort_by_name(auto& protos) {
  std::sort(protos.pointer_begin(), protos.pointer_end(),
            [](const auto* a, const auto* b) { return a->name() < b->name(); });
}

void normalize(protobuf::EnumDescriptorProto& type) {
  type.clear_reserved_range();
  type.clear_reserved_name();
  sort_by_name(*type.mutable_value());
}

/// Drops order, and what our declarations do not say: reservations, deprecation, a needless
/// `packed`.
void normalize(protobuf::DescriptorProto& type, bool proto3) {
  type.clear_reserved_range();
  type.clear_reserved_name();
  for (protobuf::FieldDescriptorProto& field : *type.mutable_field()) {
    field.clear_json_name();
    if (!field.options().has_packed() || field.options().packed() == proto3) field.clear_options();
  }
  for (protobuf::DescriptorProto& nested : *type.mutable_nested_type()) normalize(nested, proto3);
  for (protobuf::EnumDescriptorProto& nested : *type.mutable_enum_type()) normalize(nested);
  sort_by_name(*type.mutable_field());
  sort_by_name(*type.mutable_nested_type());
  sort_by_name(*type.mutable_enum_type());
}

/// A file that only passes others on is replaced by those.
std::set<std::string_view> imports_of(const protobuf::FileDescriptor& file) {
  std::set<std::string_view> names;
  for (int index = 0; index < file.dependency_count(); ++index) {
    const protobuf::FileDescriptor& other = *file.dependency(index);
    names.insert(
        (other.public_dependency_count() > 0 ? *other.public_dependency(0) : other).name());
  }
  return names;
}

std::string normal_text(const protobuf::FileDescriptor& file) {
  protobuf::FileDescriptorProto proto;
  file.CopyTo(&proto);
  proto.clear_options();
  proto.clear_dependency();
  for (auto& type : *proto.mutable_message_type()) normalize(type, proto.syntax() == "proto3");
  for (auto& type : *proto.mutable_enum_type()) normalize(type);
  sort_by_name(*proto.mutable_message_type());
  sort_by_name(*proto.mutable_enum_type());
  return proto.DebugString();
}

void check_file_and_imports(const protobuf::FileDescriptor& ours,
                            std::set<std::string_view>& checked) {
  if (!checked.insert(ours.name()).second) return;
  CAPTURE(ours.name());
  const auto* const theirs =
      protobuf::DescriptorPool::generated_pool()->FindFileByName(ours.name());
  REQUIRE(theirs != nullptr);
  CHECK(normal_text(ours) == normal_text(*theirs));
  CHECK(imports_of(ours) == imports_of(*theirs));
  for (int index = 0; index < ours.dependency_count(); ++index) {
    check_file_and_imports(*ours.dependency(index), checked);
  }
}

template <class M>
void check_message() {
  auto ours = parse<protobuf::DescriptorProto>(pl::packed_message_descriptor<M>());
  protobuf::DescriptorProto theirs;
  peer::descriptor(pl::message_name<M>).CopyTo(&theirs);
  normalize(ours, true);
  normalize(theirs, true);
  CHECK(ours.DebugString() == theirs.DebugString());
}

}  // namespace

TEST_CASE("libprotobuf loads our file descriptors, and they are TensorFlow's") {
  protobuf::DescriptorPool pool;
  std::set<std::string_view> checked;
  check_file_and_imports(*load(pool, pl::packed_file_descriptor_set<tf::ServerDef>()), checked);
  CHECK(checked.size() == 25);
}

TEST_CASE("a message's descriptor is TensorFlow's") {
  check_message<tf::AttrValue>();
  check_message<tf::JobDeviceFilters>();
  check_message<tf::JobDeviceFilters::TasksEntry>();
  CHECK(pl::packed_file_descriptor<tf::JobDef::TasksEntry>() ==
        pl::packed_file_descriptor<tf::ClusterDef>());
}

TEST_CASE("libprotobuf loads the descriptors of a user's file and of TensorFlow 1.3's") {
  protobuf::DescriptorPool pool;
  const protobuf::FileDescriptor& file = *load(pool, pl::packed_file_descriptor_set<shop::Item>());
  CHECK(file.message_type(0)->FindFieldByName("sizes_by_id")->is_map());
  CHECK(file.message_type(0)->FindFieldByName("stock")->has_presence());
  std::set<std::string_view> checked;
  check_file_and_imports(*file.dependency(0), checked);

  load(pool, pl::packed_file_descriptor_set<tf::v1_3::RewriterConfig>());
  CHECK(pool.FindEnumValueByName("tensorflow.RewriterConfig.MANUAL")->number() == 1);
}
