#pragma once

#include <string_view>
#include <utility>

#include <protolens/message/field_table.hpp>
#include <protolens/message/limits.hpp>
#include <protolens/support/error.hpp>
#include <protolens/support/result.hpp>
#include <protolens/wire/bytes.hpp>
#include <protolens/wire/codec.hpp>
#include <protolens/wire/locate.hpp>
#include <protolens/wire/reader.hpp>

namespace protolens {

/// Replaces `target` with the message in `bytes`, reusing the memory that it holds. After an error
/// `target` is the empty message. Requires that `bytes` are not part of `target`.
///
///     for (const std::string& step : steps) decode_into(metadata, step).value();
template <Message M>
Result<void> decode_into(M& target, Bytes bytes, Limits limits = {}) {
  const std::string_view input = bytes.view();
  const bool fits = input.size() <= Limits::max_size;
  detail::Fault fault;
  if (fits) {
    fault = Codec<M>::read(input, target, limits.max_depth);
    if (!fault) [[likely]]
      return {};
  }
  Codec<M>::read({}, target, 0);
  if (!fits) return Error(Cause::too_large, message_name<M>, "", Limits::max_size);
  return detail::locate(fault, Codec<M>::info(), input, limits.max_depth);
}

/// The message in `bytes`. A field that they leave out is zero, whatever its member's initializer.
///
///     Result<tf::ConfigProto> config = decode<tf::ConfigProto>(bytes);
template <Message M>
Result<M> decode(Bytes bytes, Limits limits = {}) {
  Result<M> result;
  if (Result<void> done = decode_into(*result, bytes, limits); !done) {
    result = std::move(done).error();
  }
  return result;
}

}  // namespace protolens
