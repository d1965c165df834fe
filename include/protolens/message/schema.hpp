#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include <protolens/reflect/fixed_string.hpp>

namespace protolens {

/// What a field's C++ type cannot say: `bytes` rather than `string`, `fixed32` or `sint32` rather
/// than `int32`. On a map it applies to the values, and `KeyEncoding` to the keys.
enum class Encoding : std::uint8_t { natural, bytes, fixed, zigzag };
enum class KeyEncoding : std::uint8_t { natural, fixed, zigzag };

/// How repeated numbers are written: by default packed in proto3 only. Both forms are read.
enum class Packing : std::uint8_t { by_syntax, packed, unpacked };

/// Strings must be UTF-8 in proto3 only.
enum class Syntax : std::uint8_t { proto3, proto2 };

/// A message with no `unknown_fields` member must say `Unknown::drop`.
enum class Unknown : std::uint8_t { keep, drop };

namespace detail {

template <FixedString Name>
struct ProtoName {
  static constexpr std::string_view name = Name.view();
};

template <std::int64_t... Numbers>
struct Reserved {
  static constexpr std::array<std::int64_t, sizeof...(Numbers)> numbers{Numbers...};
};

template <FixedString... Names>
struct ReservedNames {
  static constexpr std::array<std::string_view, sizeof...(Names)> names{Names.view()...};
};

struct FieldDeclaration {
  std::string_view member;
  std::string_view name;
  std::int64_t number = 0;
  Encoding encoding = Encoding::natural;
  KeyEncoding key_encoding = KeyEncoding::natural;
  Packing packing = Packing::by_syntax;
  bool renamed = false;
  bool options_conflict = false;

  template <class Option>
  constexpr void choose_once(Option& chosen, Option option) {
    options_conflict |= std::exchange(chosen, option) != Option{};
  }
  constexpr void choose(Encoding option) { choose_once(encoding, option); }
  constexpr void choose(KeyEncoding option) { choose_once(key_encoding, option); }
  constexpr void choose(Packing option) { choose_once(packing, option); }
  template <FixedString Name>
  constexpr void choose(ProtoName<Name> /*option*/) {
    name = ProtoName<Name>::name;
    renamed = true;
  }
};

template <std::size_t Count>
struct MessageDeclaration {
  std::string_view name;
  std::array<FieldDeclaration, Count> fields;
  Syntax syntax = Syntax::proto3;
  Unknown unknown = Unknown::keep;
  std::span<const std::int64_t> reserved{};
  std::span<const std::string_view> reserved_names{};

  constexpr void choose(Syntax option) { syntax = option; }
  constexpr void choose(Unknown option) { unknown = option; }
  template <std::int64_t... Numbers>
  constexpr void choose(Reserved<Numbers...> /*option*/) {
    reserved = Reserved<Numbers...>::numbers;
  }
  template <FixedString... Names>
  constexpr void choose(ReservedNames<Names...> /*option*/) {
    reserved_names = ReservedNames<Names...>::names;
  }
};

struct Undeclared {};

template <class M>
concept DeclaresItself = requires { M::proto_schema.fields; };

template <class Option, class Declaration>
concept OptionOf = requires(Declaration declaration, Option option) { declaration.choose(option); };

template <class Declaration, class... Options>
constexpr Declaration with_options(Declaration declaration, Options... options) {
  (declaration.choose(options), ...);
  return declaration;
}

}  // namespace detail

/// A field's name in the `.proto` file, where the member cannot have it.
///
///     field<"class_", 1, proto_name<"class">>
template <FixedString Name>
inline constexpr detail::ProtoName<Name> proto_name{};

/// The numbers of a message's deleted fields, which no field may take again.
///
///     message<"app.Point", reserved<3, 4>>(field<"x", 1>, field<"y", 2>)
template <std::int64_t... Numbers>
inline constexpr detail::Reserved<Numbers...> reserved{};

/// The names of a message's deleted fields. Text that still has them is read without them.
template <FixedString... Names>
inline constexpr detail::ReservedNames<Names...> reserved_names{};

/// Gives the member, or the case of a oneof, named `Member` its field number.
///
///     field<"content", 4, Encoding::bytes>
template <FixedString Member, std::int64_t Number,
          detail::OptionOf<detail::FieldDeclaration> auto... Options>
inline constexpr detail::FieldDeclaration field = detail::with_options(
    detail::FieldDeclaration{.member = Member.view(), .name = Member.view(), .number = Number},
    Options...);

/// Declares a struct as the message `Name`. The fields may come in any order.
///
///     static constexpr auto proto_schema = message<"app.Point">(field<"x", 1>, field<"y", 2>);
template <FixedString Name, detail::OptionOf<detail::MessageDeclaration<0>> auto... Options,
          std::same_as<detail::FieldDeclaration>... Fields>
constexpr detail::MessageDeclaration<sizeof...(Fields)> message(Fields... fields) {
  return detail::with_options(
      detail::MessageDeclaration<sizeof...(Fields)>{.name = Name.view(), .fields = {fields...}},
      Options...);
}

/// A struct's declaration. Specialize it for a struct that you cannot add a `proto_schema` to.
///
///     template <>
///     inline constexpr auto protolens::proto_schema_of<vendor::Point> =
///         message<"app.Point", Unknown::drop>(field<"x", 1>, field<"y", 2>);
template <class M>
inline constexpr detail::Undeclared proto_schema_of{};

template <detail::DeclaresItself M>
inline constexpr const auto& proto_schema_of<M> = M::proto_schema;

/// A struct with a `proto_schema`, or one declared from outside.
template <class M>
concept Message = detail::DeclaresItself<M> || requires { proto_schema_of<M>.fields; };

/// The message's full name, such as "tensorflow.ConfigProto".
template <Message M>
inline constexpr std::string_view message_name = proto_schema_of<M>.name;

}  // namespace protolens
