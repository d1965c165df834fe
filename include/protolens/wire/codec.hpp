#pragma once

#include <string_view>

#include <protolens/framing/reader.hpp>
#include <protolens/message/field_table.hpp>
#include <protolens/message/limits.hpp>
#include <protolens/support/error.hpp>
#include <protolens/wire/read_message.hpp>
#include <protolens/wire/refuse.hpp>
#include <protolens/wire/write_message.hpp>
#include <protolens/wire/writer.hpp>

namespace protolens {

/// The code behind `encode` and `decode` of `M`, and of all that it holds. Name it to have that
/// compiled once for a whole program. Its members are not for calling.
///
///     extern template struct protolens::Codec<tf::GraphDef>;  // In a header.
///     template struct protolens::Codec<tf::GraphDef>;         // In one source file.
template <Message M>
struct Codec {
  // Defined outside the class, since `extern template` does not hold back inline functions.
  static detail::Fault read(std::string_view bytes, M& target, int max_depth);
  static Error error(detail::Fault fault, std::string_view bytes, Limits limits);
  static const char* write(detail::Writer& out, const M& source, Limits limits);
};

template <Message M>
detail::Fault Codec<M>::read(std::string_view bytes, M& target, int max_depth) {
  detail::Fault fault;
  detail::read_message(bytes, fault, max_depth, target, detail::Mode::replace);
  return fault;
}

template <Message M>
Error Codec<M>::error(detail::Fault fault, std::string_view bytes, Limits limits) {
  return detail::refuse_decoding(fault, bytes, detail::outline_of<M>(), limits);
}

template <Message M>
const char* Codec<M>::write(detail::Writer& out, const M& source, Limits limits) {
  const char* const at = detail::write_message(out, out.start(), source, limits.max_depth);
  detail::check_encoding(out, at, &detail::outline_of<M>, limits);
  return at;
}

}  // namespace protolens
