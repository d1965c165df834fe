#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <protolens/framing/format.hpp>
#include <protolens/framing/reader.hpp>
#include <protolens/framing/varint_bytes.hpp>
#include <protolens/message/limits.hpp>
#include <protolens/message/schema.hpp>
#include <protolens/reflect/containers.hpp>
#include <protolens/support/error.hpp>
#include <protolens/support/result.hpp>
#include <protolens/wire/byte_sources.hpp>
#include <protolens/wire/bytes.hpp>
#include <protolens/wire/decode.hpp>
#include <protolens/wire/encode.hpp>

// Streams of messages, each after its length as a varint.

namespace protolens {

/// Appends the message and, before it, its length. Where `encode` throws, it appends nothing.
///
///     for (const tf::RunMetadata& step : steps) write_delimited(log, step);
template <Message M>
void write_delimited(std::string& out, const M& source, Limits limits = {}) {
  const std::string bytes = protolens::encode(source, limits);
  out += detail::VarintBytes(bytes.size()).view();
  out += bytes;
}

/// The same on a binary stream, whose state tells of a failure to write.
template <Message M, class Traits>
std::basic_ostream<char, Traits>& write_delimited(std::basic_ostream<char, Traits>& out,
                                                  const M& source, Limits limits = {}) {
  const std::string bytes = protolens::encode(source, limits);
  const std::string length(detail::VarintBytes(bytes.size()).view());
  return out.write(length.data(), static_cast<std::ptrdiff_t>(length.size()))
      .write(bytes.data(), static_cast<std::ptrdiff_t>(bytes.size()));
}

/// Reads what `write_delimited` wrote, from bytes or a `std::istream` that must outlive it. It
/// takes nothing from a stream beyond the message that it gives.
///
///     DelimitedReader reader(file);
///     for (tf::RunMetadata step; reader.read_into(step).value();) report(step);
template <class Source>
class DelimitedReader {
 public:
  template <class Input>
    requires std::constructible_from<Source, Input&> &&
                 (std::is_lvalue_reference_v<Input> || detail::View<Input> ||
                  std::same_as<Input, Bytes>)
  explicit DelimitedReader(Input&& input, Limits limits = {}) : source_(input), limits_(limits) {}

  /// Replaces `target` with the next message, or gives false at a clean end. An error's offset
  /// counts from where the reader began. Reading can go on after a malformed message, but an error
  /// in a length or in the stream itself is given again.
  template <Message M>
  Result<bool> read_into(M& target) {
    const std::optional<std::string_view> bytes = broken_ ? std::nullopt : next_record();
    if (broken_) return Error(*broken_, message_name<M>, {}, offset_);
    if (!bytes) return false;
    const Result<void> done = protolens::decode_into(target, *bytes, limits_);
    if (done) return true;
    const Error& error = done.error();
    return Error(error.cause(), message_name<M>, error.path(),
                 offset_ - bytes->size() + error.offset());
  }

  /// The same as a new message, or none at a clean end.
  template <Message M>
  Result<std::optional<M>> read() {
    std::optional<M> next = M{};
    Result<bool> found = read_into(*next);
    if (!found.has_value()) return std::move(found).error();
    if (!*found) next.reset();
    return next;
  }

 private:
  std::optional<std::string_view> next_record() {
    std::string prefix;
    do {
      const std::string_view byte = source_.take(1);
      if (byte.empty()) break;
      prefix += byte;
    } while ((prefix.back() & 0x80) != 0 && prefix.size() < detail::max_varint_size);
    if (source_.failed()) return stop(Cause::unreadable);
    if (prefix.empty()) return std::nullopt;

    detail::Fault fault;
    const std::uint64_t length = detail::Reader(prefix, fault, 0).varint();
    if (fault) return stop(fault.cause);
    if (length > Limits::max_size) return stop(Cause::too_large);

    const std::string_view bytes = source_.take(static_cast<std::size_t>(length));
    if (source_.failed()) return stop(Cause::unreadable);
    if (bytes.size() < length) return stop(Cause::truncated);
    offset_ += prefix.size() + bytes.size();
    return bytes;
  }

  std::nullopt_t stop(Cause cause) {
    broken_ = cause;
    return std::nullopt;
  }

  Source source_;
  Limits limits_;
  std::size_t offset_ = 0;  // After the last whole record.
  std::optional<Cause> broken_;
};

DelimitedReader(Bytes, Limits = {}) -> DelimitedReader<detail::MemorySource>;

template <class Traits>
DelimitedReader(std::basic_istream<char, Traits>&, Limits = {})
    -> DelimitedReader<detail::StreamSource<Traits>>;

}  // namespace protolens
