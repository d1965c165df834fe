#pragma once

#include <compare>
#include <string>
#include <string_view>

#include <protolens/message/box.hpp>
#include <protolens/message/tagged_value.hpp>

namespace protolens {

/// The fields that a message's declaration does not name, kept as the bytes they came in.
/// It is one pointer wide, and allocates nothing while empty.
///
///     for (const TaggedValue& value : config.unknown_fields) numbers.push_back(value.number());
class UnknownFields {
 public:
  constexpr bool empty() const { return !bytes_; }

  constexpr std::string_view bytes() const {
    return bytes_ ? std::string_view(*bytes_) : std::string_view();
  }

  /// The fields in the order they came in. Any change invalidates these iterators.
  TaggedValue::Iterator begin() const { return TaggedValue::Iterator(bytes()); }
  static TaggedValue::Iterator end() { return {}; }

  /// Adds whole encoded fields. `encode` refuses a message whose unknown fields are malformed.
  void append(std::string_view fields) {
    if (!fields.empty()) (bytes_ ? *bytes_ : bytes_.emplace()).append(fields);
  }

  constexpr void clear() { bytes_.reset(); }

  friend constexpr bool operator==(const UnknownFields& a, const UnknownFields& b) {
    return a.bytes() == b.bytes();
  }

  friend constexpr std::strong_ordering operator<=>(const UnknownFields& a,
                                                    const UnknownFields& b) {
    return a.bytes() <=> b.bytes();
  }

 private:
  Box<std::string> bytes_;
};

}  // namespace protolens
