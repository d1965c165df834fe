#pragma once

#include <limits>
#include <string>
#include <string_view>

#include <protolens/message/field_table.hpp>
#include <protolens/overrides/record_types.hpp>
#include <protolens/text/from_text.hpp>
#include <protolens/text/to_text.hpp>
#include <protolens/wire/codec.hpp>
#include <protolens/wire/locate.hpp>
#include <protolens/wire/write_message.hpp>

namespace protolens::detail::runtime {

/// The text of whole messages. It joins the text format to the binary one, as `to_text` and
/// `from_text` do, but once for all types.
class MessageParts : public NamedParts {
 public:
  /// Like `operator<<`, it also shows what `encode` would refuse.
  std::string print(const void* self) const final {
    const TextOptions options{.one_line = true, .limits = {std::numeric_limits<int>::max()}};
    Writer out;
    Fault ignored;
    return print_encoded(out.finish(write(out, self, options.limits.max_depth)), message(), options,
                         ignored);
  }

  Refused parse(void* self, std::string_view text, int depth) const final {
    const Result<std::string> bytes = encode_text(text, message(), {.limits = {depth}});
    const Fault fault = bytes ? read(*bytes, self, depth) : Fault{};
    if (bytes && !fault) return {};
    const Error error = bytes ? locate(fault, message(), *bytes, depth) : bytes.error();
    return Refusal{error.cause(), std::string(error.reason()), error.path()};
  }

 protected:
  using NamedParts::NamedParts;

  virtual const char* write(Writer& out, const void* self, int depth) const = 0;
  virtual Fault read(std::string_view bytes, void* self, int depth) const = 0;
};

template <Message M>
class MessageType final : public RecordType<M, MessageParts> {
 public:
  constexpr MessageType() : RecordType<M, MessageParts>(message_name<M>) {}

  MessageInfo message() const override { return message_info<M>(); }

 protected:
  const char* write(Writer& out, const void* self, int depth) const override {
    return write_message(out, out.start(), this->as(self), depth);
  }
  Fault read(std::string_view bytes, void* self, int depth) const override {
    return Codec<M>::read(bytes, this->as(self), depth);
  }
};

}  // namespace protolens::detail::runtime
