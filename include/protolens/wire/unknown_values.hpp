#pragma once

#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

#include <protolens/message/schema.hpp>
#include <protolens/message/slots.hpp>
#include <protolens/message/unknown_fields.hpp>
#include <protolens/support/result.hpp>
#include <protolens/wire/decode.hpp>
#include <protolens/wire/encode.hpp>

// Unknown fields with a type that the caller knows, such as extensions. They go through a message
// with that one field, so every type and option of a declaration works.

namespace protolens {
namespace detail {

template <class Member, std::int64_t Number, auto... Options>
struct OneField {
  Member value{};

  static constexpr auto proto_schema =
      message<"UnknownFields", Unknown::drop>(field<"value", Number, Options...>);
};

/// A member for a `T`. A single value gets presence, so that a zero is not taken for none.
template <class T>
using WithPresence = std::conditional_t<natural_type<T>() == FieldType::none, T, std::optional<T>>;

}  // namespace detail

/// Field `Number` among `fields`, as if it were declared as a `T` with the options of a `field<>`.
/// A scalar or a message comes in a `std::optional`, and a vector or a map as it is.
///
///     read_unknown_field<std::int32_t, 100, Encoding::zigzag>(config.unknown_fields)
template <class T, std::int64_t Number, auto... Options>
Result<detail::WithPresence<T>> read_unknown_field(const UnknownFields& fields,
                                                   Limits limits = {}) {
  using Holder = detail::OneField<detail::WithPresence<T>, Number, Options...>;
  Result<Holder> read = protolens::decode<Holder>(fields.bytes(), limits);
  if (!read) return std::move(read).error();
  return std::move(read->value);
}

/// Appends `value` as field `Number`, even if it is zero. It throws where `encode` does.
///
///     add_unknown_field<std::int32_t, 100, Encoding::zigzag>(config.unknown_fields, -5);
template <class T, std::int64_t Number, auto... Options>
void add_unknown_field(UnknownFields& fields, std::type_identity_t<T> value, Limits limits = {}) {
  using Holder = detail::OneField<detail::WithPresence<T>, Number, Options...>;
  fields.append(protolens::encode(Holder{std::move(value)}, limits));
}

}  // namespace protolens
