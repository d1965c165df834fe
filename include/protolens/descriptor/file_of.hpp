#pragma once

#include <string_view>
#include <type_traits>

#include <protolens/message/schema.hpp>
#include <protolens/reflect/enums.hpp>
#include <protolens/wire/any.hpp>

namespace protolens {
namespace detail {

template <class T>
concept ProtoType = Message<T> || MessageEnum<T>;

template <ProtoType T>
constexpr std::string_view full_name() {
  if constexpr (Message<T>) {
    return message_name<T>;
  } else {
    return enum_name<T>;
  }
}

/// Whether `name` is `outer`, or the name of something inside it.
constexpr bool is_within(std::string_view name, std::string_view outer) {
  return name.starts_with(outer) && (name.size() == outer.size() || name[outer.size()] == '.');
}

}  // namespace detail

/// Declares a `.proto` file by its messages and enums. Nested ones that they hold need no listing.
/// It is the parameter and the result of a function `proto_file` in the types' namespace.
///
///     constexpr auto proto_file(FileOf<Job, Priority> file) { return file.named("app/job.proto");
///     }
template <detail::ProtoType... Types>
class FileOf {
 public:
  template <detail::ProtoType T>
  static constexpr bool contains =
      (detail::is_within(detail::full_name<T>(), detail::full_name<Types>()) || ...);

  /// This makes overload resolution find a type's file.
  template <detail::ProtoType T>
    requires contains<T>
  constexpr FileOf(std::type_identity<T> /*type*/) {}

  constexpr FileOf named(std::string_view path) const {
    FileOf file = *this;
    file.name_ = path;
    return file;
  }

  constexpr std::string_view name() const { return name_; }

 private:
  std::string_view name_;
};

constexpr auto proto_file(FileOf<Any> file) { return file.named("google/protobuf/any.proto"); }

/// A message or an enum that exactly one `proto_file` lists, or that is nested in such a message.
template <class T>
concept HasProtoFile = requires { proto_file(std::type_identity<T>{}); };

}  // namespace protolens
