#pragma once

#include <string>
#include <string_view>

#include <protolens/descriptor/catalog.hpp>
#include <protolens/descriptor/describe_files.hpp>
#include <protolens/descriptor/describe_types.hpp>
#include <protolens/descriptor/file_of.hpp>
#include <protolens/descriptor/protos.hpp>
#include <protolens/message/map_entry.hpp>
#include <protolens/wire/encode.hpp>

// Each of these throws `std::invalid_argument` for what no `.proto` file could declare.

namespace protolens {
namespace detail {

template <class M>
inline constexpr bool is_map_entry = false;

template <FixedString Name, class Key, class Value, Syntax Of, Encoding OfKey, Encoding OfValue>
inline constexpr bool is_map_entry<MapEntry<Name, Key, Value, Of, OfKey, OfValue>> = true;

template <class T>
protos::FileDescriptorSet describe_file_and_imports() {
  Catalog catalog;
  const std::string_view file = add_file_of<T>(catalog);
  if (!is_map_entry<T>) require_listed(catalog, full_name<T>());
  protos::FileDescriptorSet all;
  add_with_imports(all, catalog, file);
  return all;
}

}  // namespace detail

/// The message as an encoded `google.protobuf.DescriptorProto`, with the nested types it holds.
///
///     std::string bytes = packed_message_descriptor<tf::ConfigProto>();
template <Message M>
[[nodiscard]] std::string packed_message_descriptor() {
  detail::Catalog catalog;
  detail::add_type<M>(catalog, detail::NoFile{});
  auto described = detail::describe_message(catalog, catalog.at(message_name<M>));
  if (detail::is_map_entry<M>) described.options = {.map_entry = true};
  return protolens::encode(described);
}

/// The file of a message or an enum, as an encoded `google.protobuf.FileDescriptorProto`. It needs
/// a `proto_file` for that file and for each that it imports.
template <detail::ProtoType T>
[[nodiscard]] std::string packed_file_descriptor() {
  return protolens::encode(detail::describe_file_and_imports<T>().file.back());
}

/// That file after all that it imports, as an encoded `google.protobuf.FileDescriptorSet`: what
/// `protoc --descriptor_set_in` takes.
template <detail::ProtoType T>
[[nodiscard]] std::string packed_file_descriptor_set() {
  return protolens::encode(detail::describe_file_and_imports<T>());
}

}  // namespace protolens
