#include <array>
#include <bit>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <limits>
#include <random>
#include <string>
#include <string_view>
#include <type_traits>

#include <google/protobuf/descriptor.pb.h>
#include <google/protobuf/message.h>
#include <google/protobuf/unknown_field_set.h>

#include "peer.hpp"
#include "random_message.hpp"

namespace peer {
namespace {

class Filler {
 public:
  explicit Filler(std::mt19937_64& random) : random_(&random) {}

  /// Sets about half the fields, and messages down to `depth` levels below.
  void fill(pb::Message& target, int depth) {
    const pb::Descriptor& type = *target.GetDescriptor();
    for (int index = 0; index < type.field_count(); ++index) {
      const pb::FieldDescriptor& field = *type.field(index);
      if (below(2) == 0 || (depth == 0 && field.message_type())) continue;
      const std::uint64_t count = field.is_repeated() ? 1 + below(3) : 1;
      for (std::uint64_t added = 0; added < count; ++added) add_value(target, field, depth);
    }
    if (!type.options().map_entry() && below(4) == 0) {
      add_unknown(*target.GetReflection()->MutableUnknownFields(&target));
    }
  }

 private:
  // The standard's distributions differ between libraries, and a seed should not.
  std::uint64_t bits() { return (*random_)(); }
  std::uint64_t below(std::uint64_t bound) { return bits() % bound; }

  /// Of any length as a varint, and of either sign.
  template <std::integral T>
  T integer() {
    using Limits = std::numeric_limits<T>;
    const std::array<T, 3> edges{0, Limits::min(), Limits::max()};
    if (below(4) == 0) return edges.at(below(edges.size()));
    const std::uint64_t shift = below(64);
    return static_cast<T>(std::bit_cast<std::int64_t>(bits()) >> shift);
  }

  template <std::floating_point T>
  T real() {
    using Limits = std::numeric_limits<T>;
    using Bits = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;
    const std::array<T, 4> edges{0, -T{0}, Limits::infinity(), Limits::denorm_min()};
    const T any = std::bit_cast<T>(static_cast<Bits>(bits()));
    return std::isnan(any) || below(4) == 0 ? edges.at(below(edges.size())) : any;
  }

  std::string text(bool utf8) {
    using namespace std::string_view_literals;
    constexpr std::array letters{"a"sv, "Z"sv, "\0"sv, "é"sv, "語"sv, "\U0010FFFF"sv};
    std::string result;
    // Now and then long enough for a length of two bytes.
    for (std::uint64_t left = below(below(16) == 0 ? 200 : 6); left > 0; --left) {
      if (utf8) {
        result += letters.at(below(letters.size()));
      } else {
        result += static_cast<char>(bits());
      }
    }
    return result;
  }

  int enumerator(const pb::EnumDescriptor& type) {
    if (below(4) == 0) return integer<std::int32_t>();
    const auto count = static_cast<std::uint64_t>(type.value_count());
    return type.value(static_cast<int>(below(count)))->number();
  }

  void add_value(pb::Message& target, const pb::FieldDescriptor& field, int depth) {
    using In = pb::Reflection;
    const In& in = *target.GetReflection();
    const auto put = [&]<class T>(void (In::*set)(pb::Message*, const pb::FieldDescriptor*, T)
                                      const,
                                  decltype(set) add, const std::type_identity_t<T>& value) {
      (in.*(field.is_repeated() ? add : set))(&target, &field, value);
    };
    switch (field.cpp_type()) {
      using enum pb::FieldDescriptor::CppType;
      case CPPTYPE_INT32:
        return put(&In::SetInt32, &In::AddInt32, integer<std::int32_t>());
      case CPPTYPE_INT64:
        return put(&In::SetInt64, &In::AddInt64, integer<std::int64_t>());
      case CPPTYPE_UINT32:
        return put(&In::SetUInt32, &In::AddUInt32, integer<std::uint32_t>());
      case CPPTYPE_UINT64:
        return put(&In::SetUInt64, &In::AddUInt64, integer<std::uint64_t>());
      case CPPTYPE_FLOAT:
        return put(&In::SetFloat, &In::AddFloat, real<float>());
      case CPPTYPE_DOUBLE:
        return put(&In::SetDouble, &In::AddDouble, real<double>());
      case CPPTYPE_BOOL:
        return put(&In::SetBool, &In::AddBool, below(2) == 0);
      case CPPTYPE_ENUM:
        return put(&In::SetEnumValue, &In::AddEnumValue, enumerator(*field.enum_type()));
      case CPPTYPE_STRING: {
        const std::string value = text(field.type() == pb::FieldDescriptor::TYPE_STRING);
        return field.is_repeated() ? in.AddString(&target, &field, value)
                                   : in.SetString(&target, &field, value);
      }
      case CPPTYPE_MESSAGE:
        return fill(field.is_repeated() ? *in.AddMessage(&target, &field)
                                        : *in.MutableMessage(&target, &field),
                    depth - 1);
    }
  }

  void add_unknown(pb::UnknownFieldSet& fields) {
    constexpr int unused_number = 100'000;
    fields.AddVarint(unused_number, integer<std::uint64_t>());
    fields.AddFixed32(unused_number + 1, integer<std::uint32_t>());
    fields.AddFixed64(unused_number + 2, integer<std::uint64_t>());
    fields.AddLengthDelimited(unused_number + 3, text(false));
    if (below(4) == 0) add_unknown(*fields.AddGroup(unused_number + 4));
  }

  std::mt19937_64* random_;
};

}  // namespace

std::string random_message(std::string_view type, std::mt19937_64& random) {
  const auto message = make(descriptor(type));
  Filler(random).fill(*message, 4);
  return serialize_deterministically(*message);
}

}  // namespace peer
