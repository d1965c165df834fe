#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include <protolens/arbitrary/dice.hpp>
#include <protolens/framing/format.hpp>
#include <protolens/framing/varint_bytes.hpp>
#include <protolens/message/field_info.hpp>

namespace protolens::detail {

/// Appends one encoded field of any wire type, with a number that `owner` does not declare.
inline void append_arbitrary_field(std::string& bytes, Dice& dice, const MessageInfo& owner,
                                   int depth_left) {
  using enum WireType;
  constexpr std::size_t greatest_number = (1 << 29) - 1;
  std::uint32_t number = 0;
  while (number == 0 || owner.find(number) != nullptr) {
    const std::size_t greatest = dice.one_in(4) ? greatest_number : 40;
    number = static_cast<std::uint32_t>(dice.below(greatest + 1));
  }
  WireType type = dice.one_of(std::array{varint, fixed64, delimited, group_start, fixed32});
  if (type == group_start && depth_left <= 0) type = varint;

  bytes += VarintBytes(make_tag(number, type)).view();
  if (type == varint) {
    bytes += VarintBytes(dice.integer<std::uint64_t>()).view();
  } else if (type == delimited) {
    const std::string payload = dice.text(false);
    bytes += VarintBytes(payload.size()).view();
    bytes += payload;
  } else if (type == group_start) {
    if (!dice.one_in(4)) append_arbitrary_field(bytes, dice, {}, depth_left - 1);
    bytes += VarintBytes(make_tag(number, group_end)).view();
  } else {
    for (int left = type == fixed32 ? 4 : 8; left > 0; --left) {
      bytes += static_cast<char>(dice.bits());
    }
  }
}

}  // namespace protolens::detail
