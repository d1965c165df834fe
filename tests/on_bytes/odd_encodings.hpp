#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <random>
#include <string>

#include <protolens/message.hpp>

#include "wire/by_hand.hpp"

namespace on_bytes {

/// Valid encodings that no encoder writes. Fields are drawn at random with replacement and values
/// from a small stock, so there are fields out of order and given twice, split messages, rival
/// cases, duplicate keys and entries that lack a part. Varints are padded, numbers are packed or
/// not, and unknown fields take known numbers too.
class OddEncodings {
 public:
  explicit OddEncodings(std::uint32_t seed) : random_(seed) {}

  /// It nests `levels` deep at most.
  std::string message(protolens::MessageInfo type, int levels) {
    std::string bytes;
    // A few favourites make repeats likely.
    const std::array favourites{below(type.fields.size()), below(type.fields.size()),
                                2 % type.fields.size()};
    for (std::size_t left = below(3 + (3 * static_cast<std::size_t>(levels))); left > 0; --left) {
      const protolens::FieldInfo& row =
          type.fields[one_in(2) ? favourites[below(3)] : below(type.fields.size())];
      bytes += one_in(12) ? unknown(row.number, levels) : field(row, levels);
    }
    return bytes;
  }

 private:
  using Type = protolens::FieldType;

  std::size_t below(std::size_t limit) { return random_() % limit; }
  bool one_in(std::size_t odds) { return below(odds) == 0; }

  std::string varint(std::uint64_t value, std::size_t longest = 5) {
    std::string bytes = test::varint(value);
    while (bytes.size() < longest && one_in(8)) {
      bytes.back() = static_cast<char>(bytes.back() | '\x80');
      bytes += '\0';
    }
    return bytes;
  }

  std::string tagged(std::uint32_t number, std::uint32_t wire_type, const std::string& value) {
    return varint((number * 8) + wire_type) + value;
  }

  std::string delimited(std::uint32_t number, const std::string& payload) {
    return tagged(number, 2, varint(payload.size()) + payload);
  }

  std::string number(Type type) {
    constexpr std::array<std::uint64_t, 6> stock{0, 1, 2, 300, 1ULL << 32U, ~0ULL};
    if (type == Type::fixed32) return {static_cast<char>(below(3)), 0, 0, '\x80'};
    return varint(stock[below(stock.size())], 10);
  }

  std::string text() {
    const std::array<std::string, 5> stock{"", "a", "a", "b", "\xc3\xa9"};
    // The long ones bring the lengths around them near 128, where they take another byte.
    return one_in(12) ? std::string(100 + below(30), 'y') : stock[below(stock.size())];
  }

  std::string value(std::uint32_t field_number, Type type, const protolens::FieldInfo& row,
                    int levels) {
    if (type == Type::string) return delimited(field_number, text());
    if (type != Type::message)
      return tagged(field_number, type == Type::fixed32 ? 5 : 0, number(type));
    return levels == 0 ? "" : delimited(field_number, message(row.message_type(), levels - 1));
  }

  std::string field(const protolens::FieldInfo& row, int levels) {
    const protolens::FieldFormat format = row.format;
    std::string payload;
    if (format.cardinality == protolens::Cardinality::map) {
      if (levels == 0) return "";
      for (std::size_t left = below(5); left > 0; --left) {
        payload +=
            one_in(2) ? value(1, format.key_type, row, 0) : value(2, format.type, row, levels - 1);
        if (one_in(12)) payload += unknown(1, levels - 1);
      }
    } else if (format.packed && one_in(2)) {
      for (std::size_t left = below(4); left > 0; --left) payload += number(format.type);
    } else {
      return value(row.number, format.type, row, levels);
    }
    return delimited(row.number, payload);
  }

  /// No field of the model is a fixed64 or a group.
  std::string unknown(std::uint32_t known, int levels) {
    if (one_in(3)) return delimited(99, "\xff");
    if (one_in(2) || levels == 0) return tagged(known, 1, "12345678");
    const std::string start = tagged(known, 3, test::varint_field(known, 1));
    return start + tagged(known, 4, "");
  }

  std::mt19937 random_;
};

}  // namespace on_bytes
