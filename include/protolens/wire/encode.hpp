#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <protolens/message/limits.hpp>
#include <protolens/message/schema.hpp>
#include <protolens/wire/bytes.hpp>
#include <protolens/wire/codec.hpp>
#include <protolens/wire/writer.hpp>

namespace protolens {

/// The message in protobuf's binary format. The same message always gives the same bytes: fields
/// by number, map keys rising, unknown fields last.
///
/// It throws rather than write what no reader would accept: `std::invalid_argument` for invalid
/// UTF-8 in a proto3 string, nesting past the limit or malformed unknown fields, and
/// `std::length_error` for 2 GiB or more.
///
///     std::string bytes = encode(config);
template <Message M>
[[nodiscard]] std::string encode(const M& source, Limits limits = {}) {
  detail::Writer out;
  return out.finish(Codec<M>::write(out, source, limits));
}

/// Replaces `target` with those bytes, reusing its memory. If it throws for one of those reasons,
/// `target` is as it was. Requires that `target` is not part of `source`.
///
///     for (const tf::RunOptions& options : steps) encode_into(bytes, options);
template <Message M>
void encode_into(std::string& target, const M& source, Limits limits = {}) {
  detail::Writer out;
  out.finish(Codec<M>::write(out, source, limits), target);
}

/// How an encoding fits a buffer. It is true if the bytes were written.
struct [[nodiscard]] Fit {
  std::size_t size = 0;     ///< Of the whole encoding.
  std::size_t missing = 0;  ///< By how many bytes the buffer is too short.

  explicit operator bool() const { return missing == 0; }
};

/// Writes those bytes at the start of `buffer`, and leaves the rest of it alone. If they do not
/// all fit, it writes none. Requires that `buffer` is not part of `source`.
///
///     std::array<std::byte, 256> buffer;
///     if (const Fit fit = encode_into(buffer, config)) send(buffer.data(), fit.size);
template <Message M>
Fit encode_into(Buffer buffer, const M& source, Limits limits = {}) {
  detail::Writer out;
  const char* const at = Codec<M>::write(out, source, limits);
  const std::size_t size = out.size(at);
  if (size > buffer.span().size()) return {.size = size, .missing = size - buffer.span().size()};
  char* next = buffer.span().data();
  out.for_each_piece(at, [&](std::string_view piece) { next += piece.copy(next, piece.size()); });
  return {.size = size};
}

/// The size of `encode(source)`. It throws as that does, and costs nearly as much.
template <Message M>
[[nodiscard]] std::size_t encoded_size(const M& source, Limits limits = {}) {
  detail::Writer out;
  return out.size(Codec<M>::write(out, source, limits));
}

}  // namespace protolens
