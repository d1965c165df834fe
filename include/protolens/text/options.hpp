#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include <protolens/message/field_table.hpp>
#include <protolens/message/limits.hpp>
#include <protolens/support/result.hpp>
#include <protolens/wire/decode.hpp>
#include <protolens/wire/encode.hpp>

namespace protolens {

/// A message type that an `Any` may hold. See `any_types`.
struct AnyType {
  MessageInfo (*info)();
  /// Any encoding of the type as the one that `encode` writes.
  Result<std::string> (*recode)(std::string_view bytes, Limits limits);
};

namespace detail {

template <Message M>
Result<std::string> recode(std::string_view bytes, Limits limits) {
  const Result<M> read = protolens::decode<M>(bytes, limits);
  if (!read) return read.error();
  return protolens::encode(*read, limits);
}

}  // namespace detail

/// The types whose `Any` is written as `[type.googleapis.com/app.Job] { ... }`.
///
///     to_text(envelope, {.any_types = any_types<Job, Endpoint>})
template <Message... Ms>
inline constexpr std::array<AnyType, sizeof...(Ms)> any_types{
    AnyType{&message_info<Ms>, &detail::recode<Ms>}...};

struct TextOptions {
  /// For `to_text`: spaces in place of line breaks and indentation.
  bool one_line = false;
  Limits limits{};
  std::span<const AnyType> any_types{};
};

}  // namespace protolens
