#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <stdexcept>
#include <string>
#include <string_view>

#include <protolens/framing/format.hpp>
#include <protolens/framing/reader.hpp>
#include <protolens/framing/skip.hpp>
#include <protolens/support/error.hpp>
#include <protolens/support/raise.hpp>

namespace protolens {

/// `varint`, `fixed64`, `delimited`, `group_start` or `fixed32`.
using WireType = detail::WireType;

/// One unknown field, as far as the wire tells without a declaration. It holds a copy of its
/// bytes, since an optic may hand it out of a temporary message.
class TaggedValue {
 public:
  class Iterator;

  std::uint32_t number() const { return detail::number_of(tag_); }
  WireType wire_type() const { return detail::wire_type_of(tag_); }

  /// The value of a varint, or the bits of a fixed32 or fixed64. Otherwise 0.
  std::uint64_t bits() const { return bits_; }

  /// The bytes after a length, or the encoded fields in a group. Otherwise empty.
  std::string payload() const { return encoded_.substr(payload_start_, payload_size_); }

  /// The whole field with its tag, as `UnknownFields::append` takes it.
  std::string encoded() const { return encoded_; }

 private:
  // No lower than a raised `Limits::max_depth` is likely to be, and yet safe for the stack.
  static constexpr int deepest_group = 10'000;

  /// The first field in `fields`, which are not empty.
  static TaggedValue first_of(std::string_view fields) {
    detail::Fault fault;
    detail::Reader in(fields, fault, deepest_group);
    TaggedValue first;
    first.tag_ = in.tag();
    detail::Reader value = in;
    detail::skip_value(in, first.tag_);
    if (fault) {
      detail::raise<std::invalid_argument>(
          std::string("malformed unknown fields: ").append(detail::explain(fault.cause)));
    }
    first.encoded_ = fields.substr(0, fields.size() - in.rest().size());
    const std::string_view payload = first.read(value);
    first.payload_start_ = static_cast<std::size_t>(payload.data() - fields.data());
    first.payload_size_ = payload.size();
    return first;
  }

  /// Notes any bits, and gives the payload.
  std::string_view read(detail::Reader in) {
    using enum WireType;
    const char* const start = in.position();
    if (wire_type() == delimited) return in.delimited();
    if (wire_type() == varint) bits_ = in.varint();
    if (wire_type() == fixed32) bits_ = in.fixed<std::uint32_t>();
    if (wire_type() == fixed64) bits_ = in.fixed<std::uint64_t>();
    std::string_view fields = in.rest().substr(0, 0);
    if (wire_type() != group_start) return fields;
    for (detail::Tag tag = in.tag(); detail::wire_type_of(tag) != group_end; tag = in.tag()) {
      detail::skip_value(in, tag);
      fields = {start, in.position()};
    }
    return fields;
  }

  detail::Tag tag_ = 0;
  std::uint64_t bits_ = 0;
  std::string encoded_;
  std::size_t payload_start_ = 0;
  std::size_t payload_size_ = 0;
};

/// Steps through encoded fields, and throws `std::invalid_argument` at a malformed one.
class TaggedValue::Iterator {
 public:
  using value_type = TaggedValue;
  using reference = TaggedValue;
  using difference_type = std::ptrdiff_t;
  using iterator_concept = std::forward_iterator_tag;

  Iterator() = default;
  explicit Iterator(std::string_view fields) : rest_(fields) {
    if (!fields.empty()) current_ = first_of(fields);
  }

  TaggedValue operator*() const { return current_; }
  const TaggedValue* operator->() const { return &current_; }

  Iterator& operator++() { return *this = Iterator(rest_.substr(current_.encoded_.size())); }
  Iterator operator++(int) {
    Iterator before = *this;
    ++*this;
    return before;
  }

  bool operator==(const Iterator& other) const { return rest_.size() == other.rest_.size(); }

 private:
  std::string_view rest_;
  TaggedValue current_;
};

}  // namespace protolens
