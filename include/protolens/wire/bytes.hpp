#pragma once

#include <concepts>
#include <cstddef>
#include <iterator>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

namespace protolens {
namespace detail {

template <class T>
concept Byte = std::same_as<T, char> || std::same_as<T, unsigned char> ||
               std::same_as<T, signed char> || std::same_as<T, std::byte>;

template <class R>
concept ByteRange = requires(const R& range) {
  std::size(range);
  requires Byte<std::remove_cvref_t<decltype(*std::data(range))>>;
};

template <class R>
concept WritableByteRange = requires(R& range) {
  std::size(range);
  requires Byte<std::remove_reference_t<decltype(*std::data(range))>>;
};

}  // namespace detail

/// A parameter that views encoded bytes: a string, a string view, or a span, vector or array of
/// bytes. It takes no bare pointer, which would end at the first zero byte.
class Bytes {
 public:
  template <detail::ByteRange R>
  Bytes(const R& range) : Bytes(std::data(range), std::size(range)) {}

  /// A literal: every byte but the zero that ends it.
  template <std::size_t Size>
  Bytes(const char (&literal)[Size]) : Bytes(literal, literal[Size - 1] == 0 ? Size - 1 : Size) {}

  /// An array that can be written to is no literal.
  template <std::size_t Size>
  Bytes(char (&array)[Size]) : Bytes(array, Size) {}

  /// As C APIs hand them out: `decode<M>({buffer->data, buffer->length})`.
  Bytes(const void* data, std::size_t size) : view_(static_cast<const char*>(data), size) {}

  std::string_view view() const { return view_; }

 private:
  std::string_view view_;
};

/// A parameter that views room for bytes: a span, vector or array of them, at its present size.
class Buffer {
 public:
  template <detail::WritableByteRange R>
  Buffer(R&& range) : Buffer(std::data(range), std::size(range)) {}

  /// As C APIs hand it out: `encode_into({data, length}, config)`.
  Buffer(void* data, std::size_t size) : span_(static_cast<char*>(data), size) {}

  std::span<char> span() const { return span_; }

 private:
  std::span<char> span_;
};

}  // namespace protolens
