#pragma once

#include <cstddef>
#include <iosfwd>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include <protolens/framing/reader.hpp>
#include <protolens/message/enum_functions.hpp>
#include <protolens/message/field_table.hpp>
#include <protolens/support/raise.hpp>
#include <protolens/text/options.hpp>
#include <protolens/text/printer.hpp>
#include <protolens/wire/encode.hpp>
#include <protolens/wire/locate.hpp>

namespace protolens {
namespace detail {

inline std::string print_encoded(std::string_view bytes, MessageInfo type,
                                 const TextOptions& options, Fault& fault) {
  Printer printer(options, (4 * bytes.size()) + 256);
  printer.message({bytes, fault, options.limits.max_depth}, type);
  return std::move(printer).finish();
}

inline std::string print_encoded(std::string_view bytes, MessageInfo type,
                                 const TextOptions& options) {
  Fault fault;
  std::string text = print_encoded(bytes, type, options, fault);
  if (fault) {
    raise<std::invalid_argument>("cannot print: " +
                                 locate(fault, type, bytes, options.limits.max_depth).message());
  }
  return text;
}

}  // namespace detail

/// The message in protobuf's text format, exactly as `protoc --decode` prints its encoding. It
/// throws where `encode` does.
///
///     std::cout << to_text(config);
template <Message M>
[[nodiscard]] std::string to_text(const M& source, const TextOptions& options = {}) {
  return detail::print_encoded(protolens::encode(source, options.limits), message_info<M>(),
                               options);
}

/// The text format on one line. It is for logs and failed tests, so it also shows a string that is
/// not UTF-8, and stops at the depth limit without complaint.
///
/// For messages and enums of your own, put `using protolens::operator<<;` in their namespace.
template <class Traits, Message M>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& stream,
                                             const M& source) {
  const TextOptions options{.one_line = true};
  detail::Writer out;
  const char* const at = detail::write_message(out, out.start(), source, options.limits.max_depth);
  detail::Fault ignored;
  return stream << detail::print_encoded(out.finish(at), message_info<M>(), options, ignored);
}

/// The value's name, or its number if it has none.
template <class Traits, MessageEnum E>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& stream, E value) {
  return stream << protolens::show_enum(value);
}

// Argument-dependent lookup does not search enclosing namespaces.
namespace tf {
using protolens::operator<<;
namespace v1_3 {
using protolens::operator<<;
}  // namespace v1_3
}  // namespace tf

}  // namespace protolens
