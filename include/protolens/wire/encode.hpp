#pragma once

#include <stdexcept>
#include <string>

#include <protolens/message/field_table.hpp>
#include <protolens/message/limits.hpp>
#include <protolens/support/error.hpp>
#include <protolens/support/raise.hpp>
#include <protolens/wire/locate.hpp>
#include <protolens/wire/write_message.hpp>
#include <protolens/wire/writer.hpp>

namespace protolens {
namespace detail {

inline std::string finish_encoding(const Writer& out, const char* at, MessageInfo (*type)(),
                                   Limits limits) {
  if (out.size(at) > Limits::max_size) {
    raise<std::length_error>(
        std::string("cannot encode ").append(type().name).append(": it takes 2 GiB or more"));
  }
  std::string bytes = out.finish(at);
  if (const Writer::Flaw flaw = out.flaw(); flaw.from_end != 0) {
    const Fault fault{bytes.data() + bytes.size() - flaw.from_end, flaw.cause};
    raise<std::invalid_argument>("cannot encode: " +
                                 locate(fault, type(), bytes, limits.max_depth).message());
  }
  return bytes;
}

}  // namespace detail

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
  const char* const at = detail::write_message(out, out.start(), source, limits.max_depth);
  return detail::finish_encoding(out, at, &message_info<M>, limits);
}

}  // namespace protolens
