#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include <boost/pfr/core.hpp>
#include <boost/pfr/core_name.hpp>
#include <google/protobuf/message.h>
#include <google/protobuf/unknown_field_set.h>

#include <protolens/message.hpp>

// Copies a libprotobuf message into our struct by the members' names. It uses neither our field
// tables nor our codec, so a mistake that encoding and decoding share still shows.

namespace mirror {

namespace pb = google::protobuf;

template <protolens::Message M>
M of(const pb::Message& source);

/// One field of one of libprotobuf's messages.
class Field {
 public:
  Field(const pb::Message& owner, std::string_view name)
      : owner_(&owner),
        in_(owner.GetReflection()),
        field_(owner.GetDescriptor()->FindFieldByName(name)) {
    if (field_ == nullptr) throw std::runtime_error("TensorFlow has no field " + std::string(name));
  }

  bool present() const { return in_->HasField(*owner_, field_); }
  int size() const { return in_->FieldSize(*owner_, field_); }

  const pb::Message& message(int index) const {
    return field_->is_repeated() ? in_->GetRepeatedMessage(*owner_, field_, index)
                                 : in_->GetMessage(*owner_, field_);
  }

  /// The value, or of a repeated field the one at `index`.
  template <class T>
  T value(int index = 0) const {
    using In = pb::Reflection;
    if constexpr (protolens::Message<T>) {
      return of<T>(message(index));
    } else if constexpr (std::is_enum_v<T>) {
      return static_cast<T>(get(&In::GetEnumValue, &In::GetRepeatedEnumValue, index));
    } else if constexpr (std::same_as<T, std::string>) {
      return get(&In::GetString, &In::GetRepeatedString, index);
    } else if constexpr (std::same_as<T, bool>) {
      return get(&In::GetBool, &In::GetRepeatedBool, index);
    } else if constexpr (std::same_as<T, float>) {
      return get(&In::GetFloat, &In::GetRepeatedFloat, index);
    } else if constexpr (std::same_as<T, double>) {
      return get(&In::GetDouble, &In::GetRepeatedDouble, index);
    } else if constexpr (std::same_as<T, std::int32_t>) {
      return get(&In::GetInt32, &In::GetRepeatedInt32, index);
    } else if constexpr (std::same_as<T, std::int64_t>) {
      return get(&In::GetInt64, &In::GetRepeatedInt64, index);
    } else if constexpr (std::same_as<T, std::uint32_t>) {
      return get(&In::GetUInt32, &In::GetRepeatedUInt32, index);
    } else if constexpr (std::same_as<T, std::uint64_t>) {
      return get(&In::GetUInt64, &In::GetRepeatedUInt64, index);
    } else {  // An optional or a box.
      return present() ? T(value<typename T::value_type>()) : T();
    }
  }

 private:
  template <class T>
  T get(T (pb::Reflection::*singular)(const pb::Message&, const pb::FieldDescriptor*) const,
        auto repeated, int index) const {
    return field_->is_repeated() ? (in_->*repeated)(*owner_, field_, index)
                                 : (in_->*singular)(*owner_, field_);
  }

  const pb::Message* owner_;
  const pb::Reflection* in_;
  const pb::FieldDescriptor* field_;
};

template <class T>
void copy(const pb::Message& source, std::string_view name, T& member) {
  member = Field(source, name).value<T>();
}

template <class T>
void copy(const pb::Message& source, std::string_view name, std::vector<T>& member) {
  const Field field(source, name);
  for (int index = 0; index < field.size(); ++index) member.push_back(field.value<T>(index));
}

template <class Key, class Value>
void copy(const pb::Message& source, std::string_view name, std::map<Key, Value>& member) {
  const Field field(source, name);
  for (int index = 0; index < field.size(); ++index) {
    const pb::Message& entry = field.message(index);
    member[Field(entry, "key").value<Key>()] = Field(entry, "value").value<Value>();
  }
}

template <class... Cases>
void copy(const pb::Message& source, std::string_view /*name*/,
          std::variant<std::monostate, Cases...>& member) {
  const auto copy_if_active = [&]<class Case>(std::type_identity<Case>) {
    const Field field(source, Case::name);
    if (field.present()) member = Case{field.value<decltype(Case::value)>()};
  };
  (copy_if_active(std::type_identity<Cases>{}), ...);
}

inline void copy(const pb::Message& source, std::string_view /*name*/,
                 protolens::UnknownFields& member) {
  std::string bytes;
  source.GetReflection()->GetUnknownFields(source).SerializeToString(&bytes);
  member.append(bytes);
}

template <protolens::Message M>
M of(const pb::Message& source) {
  M target{};
  boost::pfr::for_each_field(target, [&](auto& member, std::size_t index) {
    mirror::copy(source, boost::pfr::names_as_array<M>().at(index), member);
  });
  return target;
}

}  // namespace mirror
