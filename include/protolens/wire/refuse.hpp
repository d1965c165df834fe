#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include <protolens/framing/reader.hpp>
#include <protolens/message/limits.hpp>
#include <protolens/message/outline.hpp>
#include <protolens/support/error.hpp>
#include <protolens/support/raise.hpp>
#include <protolens/wire/locate.hpp>
#include <protolens/wire/writer.hpp>

// Turning what a codec noted into an exception or an `Error`.

namespace protolens::detail {

[[noreturn, gnu::cold]] inline void refuse_encoding(const Writer& out, const char* at, Outline type,
                                                    Limits limits) {
  if (out.size(at) > Limits::max_size) {
    raise<std::length_error>(
        std::string("cannot encode ").append(type.name).append(": it takes 2 GiB or more"));
  }
  const std::string bytes = out.finish(at);
  const Fault fault{bytes.data() + bytes.size() - out.flaw().from_end, out.flaw().cause};
  raise<std::invalid_argument>("cannot encode: " +
                               locate(fault, type, bytes, limits.max_depth).message());
}

/// Throws if no reader would accept what was written up to `at`.
inline void check_encoding(const Writer& out, const char* at, Outline (*type)(), Limits limits) {
  if (out.size(at) > Limits::max_size || out.flaw().from_end != 0) [[unlikely]]
    refuse_encoding(out, at, type(), limits);
}

[[gnu::cold]] inline Error refuse_decoding(Fault fault, std::string_view bytes, Outline type,
                                           Limits limits) {
  if (fault.cause == Cause::too_large) return {fault.cause, type.name, "", Limits::max_size};
  return locate(fault, type, bytes, limits.max_depth);
}

}  // namespace protolens::detail
