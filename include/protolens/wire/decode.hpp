#pragma once

#include <string_view>

#include <protolens/framing/reader.hpp>
#include <protolens/message/field_table.hpp>
#include <protolens/message/limits.hpp>
#include <protolens/support/error.hpp>
#include <protolens/support/result.hpp>
#include <protolens/wire/bytes.hpp>
#include <protolens/wire/codec.hpp>

namespace protolens {
namespace detail {

/// Reads all of `bytes`, unless they are too many.
template <Message M>
Fault read_checked(std::string_view bytes, M& target, Limits limits) {
  if (bytes.size() > Limits::max_size) [[unlikely]]
    return {bytes.data() + Limits::max_size, Cause::too_large};
  return Codec<M>::read(bytes, target, limits.max_depth);
}

}  // namespace detail

/// Replaces `target` with the message in `bytes`, reusing the memory that it holds. After an error
/// `target` is the empty message. Requires that `bytes` are not part of `target`.
///
///     for (const std::string& step : steps) decode_into(metadata, step).value();
template <Message M>
Result<void> decode_into(M& target, Bytes bytes, Limits limits = {}) {
  const detail::Fault fault = detail::read_checked(bytes.view(), target, limits);
  if (!fault) [[likely]]
    return {};
  Codec<M>::read({}, target, 0);
  return Codec<M>::error(fault, bytes.view(), limits);
}

/// The message in `bytes`. A field that they leave out is zero, whatever its member's initializer.
///
///     Result<tf::ConfigProto> config = decode<tf::ConfigProto>(bytes);
template <Message M>
Result<M> decode(Bytes bytes, Limits limits = {}) {
  Result<M> result;
  if (const detail::Fault fault = detail::read_checked(bytes.view(), *result, limits)) {
    result = Codec<M>::error(fault, bytes.view(), limits);
  }
  return result;
}

}  // namespace protolens
