#pragma once

#include <cstdint>

#include <protolens/reflect/fixed_string.hpp>

namespace protolens::detail {

/// What can be wrong with a message's declaration.
enum class Mistake : std::uint8_t {
  none,
  no_such_member,
  no_number,
  declared_twice,
  number_used_twice,
  name_used_twice,
  invalid_name,
  reserved_name,
  invalid_number,
  reserved_number,
  unsupported_type,
  plain_message,
  conflicting_options,
  misplaced_option,
  unknown_fields,
};

/// Stops the compilation. The compiler prints `Struct` and `Member` beside the text.
template <class Struct, FixedString Member, Mistake Found>
constexpr void report() {
  static_assert(Found != Mistake::no_such_member,
                "protolens: this field<> names no member and no case of a oneof.");
  static_assert(Found != Mistake::no_number,
                "protolens: this member has no number. Add a field<> for it to proto_schema.");
  static_assert(Found != Mistake::declared_twice,
                "protolens: this member has two field<> entries. Remove one.");
  static_assert(Found != Mistake::number_used_twice,
                "protolens: this field has the number of another field.");
  static_assert(Found != Mistake::name_used_twice,
                "protolens: this field has the name of another field or of a oneof.");
  static_assert(Found != Mistake::invalid_name,
                "protolens: a .proto name is ASCII letters, digits and _, and starts with no "
                "digit. Give this field a proto_name<> that is.");
  static_assert(Found != Mistake::reserved_name,
                "protolens: this field has a name that the message's reserved_names<> lists.");
  static_assert(Found != Mistake::invalid_number,
                "protolens: field numbers run from 1 to 536870911, and protobuf reserves 19000 to "
                "19999.");
  static_assert(Found != Mistake::reserved_number,
                "protolens: this field has a number that the message's reserved<> lists.");
  static_assert(Found != Mistake::plain_message,
                "protolens: this member is a message, which can be absent. Hold it in "
                "std::optional or Box.");
  static_assert(Found != Mistake::conflicting_options,
                "protolens: this field<> has two options of one kind. Remove one.");
  static_assert(Found != Mistake::unsupported_type,
                "protolens: this member's type is not a protobuf type. Use bool, float, double, a "
                "32- or 64-bit integer, an enum on std::int32_t or std::string; or hold one of "
                "those or a message in std::optional, Box, std::vector, std::map or a oneof.");
  static_assert(Found != Mistake::misplaced_option,
                "protolens: an option of this field<> does not fit the member's type. bytes is for "
                "strings, fixed for integers, zigzag for signed integers, KeyEncoding for maps and "
                "Packing for repeated numbers.");
  static_assert(Found != Mistake::unknown_fields,
                "protolens: a message has either a member `UnknownFields unknown_fields` or the "
                "option Unknown::drop in its message<>, and not both.");
}

}  // namespace protolens::detail
