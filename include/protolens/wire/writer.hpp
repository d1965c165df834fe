#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <protolens/message/limits.hpp>
#include <protolens/support/error.hpp>
#include <protolens/wire/format.hpp>

// Encoding runs from the last byte to the first. A nested message's length is then known by the
// time it is written, and no pass has to measure sizes.
//
// The cursor `at` is the first byte written so far. Functions take it and return the new one,
// which keeps it in a register.

namespace protolens::detail {

template <class Word>
char* put_fixed(char* at, Word word) {
  std::memcpy(at - sizeof word, &word, sizeof word);
  return at - sizeof word;
}

inline constexpr std::uint64_t four_byte_varint_end = 1 << 28;

/// Without a branch. Requires `value < four_byte_varint_end`, and overwrites four bytes.
[[gnu::always_inline]] inline char* put_short_varint(char* at, std::uint32_t value) {
  const int unused_bytes = int{value < 1 << 7} + int{value < 1 << 14} + int{value < 1 << 21};
  // Each addition moves all the higher bits up by one, which leaves seven to a byte.
  value += value & ~0x7FU;
  value += value & ~0x7FFFU;
  value += value & ~0x7FFFFFU;
  put_fixed(at, value << (8 * unused_bytes) | 0x00808080U);
  return at - 4 + unused_bytes;
}

/// It may overwrite up to `max_varint_size` bytes before `at`.
[[gnu::always_inline]] inline char* put_long_varint(char* at, std::uint64_t value) {
  // Spreads the low 56 bits over eight bytes, seven to each.
  std::uint64_t word = (value & 0xFFFFFFFU) | (value << 4 & 0x0FFFFFFF00000000U);
  word = (word & 0x00003FFF00003FFFU) | (word << 2 & 0x3FFF00003FFF0000U);
  word += word & 0x3F803F803F803F80U;

  if (value >> 56 != 0) {
    if (value >> 63 != 0) *--at = 1;
    *--at = static_cast<char>(value >> 56);
    return put_fixed(at, word | 0x8080808080808080U);
  }
  const int unused_bytes = std::countl_zero(word | 1) / 8;
  put_fixed(at, word << (8 * unused_bytes) | 0x0080808080808080U);
  return at - (8 - unused_bytes);
}

[[gnu::always_inline]] inline char* put_varint(char* at, std::uint64_t value) {
  if (value < 0x80) [[likely]]
    return put_fixed(at, static_cast<std::uint8_t>(value));
  if (value >= 0x4000) return put_long_varint(at, value);
  return put_fixed(at, static_cast<std::uint16_t>((value + (value & 0x3F80)) | 0x80));
}

/// One loop serves them all, chosen by `any_bits`, which has each bit that any value has. A branch
/// on each one's size would be hard to predict.
[[gnu::noinline]] inline char* put_varints(char* at, std::span<const std::uint64_t> last_first,
                                           std::uint64_t any_bits) {
  if (any_bits < 0x80) {
    for (const std::uint64_t value : last_first) *--at = static_cast<char>(value);
  } else if (any_bits < four_byte_varint_end) {
    for (const std::uint64_t value : last_first) {
      at = put_short_varint(at, static_cast<std::uint32_t>(value));
    }
  } else {
    for (const std::uint64_t value : last_first) at = put_long_varint(at, value);
  }
  return at;
}

/// The output, as a chain of pieces that `finish` joins. Nothing is moved when it grows, and long
/// runs of bytes stay where they are in the message until then, so those are copied only once.
class Writer {
 public:
  /// A run of bytes up to this size is copied. A longer one is borrowed.
  static constexpr std::size_t longest_copy = 512;

  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the block is written before it is read.
  Writer() { open(first_block_.data(), first_block_.size()); }
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;

  /// The cursor to begin with.
  char* start() const { return piece_end_; }

  /// The bytes written so far.
  std::size_t size(const char* at) const { return origin_ - address_of(at); }

  bool has_room(const char* at) const { return at >= low_mark_; }

  /// Makes room for a tag, a varint and `longest_copy` bytes.
  [[gnu::always_inline]] char* reserve(char* at) {
    if (!has_room(at)) [[unlikely]]
      return grow(at);
    return at;
  }

  /// Puts `bytes`, which must outlive the writer, before `at`. Requires and uses up a `reserve`,
  /// except for the tag and the varint.
  char* put_bytes(char* at, std::string_view bytes) {
    if (bytes.size() > longest_copy) [[unlikely]]
      return borrow(at, bytes);
    std::memcpy(at - bytes.size(), bytes.data(), bytes.size());
    return at - bytes.size();
  }

  struct Flaw {
    Cause cause{};
    std::size_t from_end = 0;  ///< 0 for none.
  };

  /// Notes that the byte `offset` after `at` is one that no reader would accept. Encoding goes on,
  /// since the finished bytes are what tells the field's path.
  [[gnu::cold]] void refuse(Cause cause, const char* at, std::size_t offset = 0) {
    flaw_ = {cause, size(at) - offset};
  }

  Flaw flaw() const { return flaw_; }

  /// Calls `take(bytes)` for each piece of the output, in order. This and `finish` require
  /// `size(at) <= Limits::max_size`.
  template <class Take>
  void for_each_piece(const char* at, Take take) const {
    take(front(at));
    for (std::size_t index = sealed_.size(); index-- > 0;) take(sealed_[index]);
  }

  void finish(const char* at, std::string& bytes) const {
    bytes.clear();
    bytes.reserve(size(at));
    for_each_piece(at, [&](std::string_view piece) { bytes.append(piece); });
  }

  std::string finish(const char* at) const {
    if (sealed_.empty()) return std::string(front(at));
    std::string bytes;
    finish(at, bytes);
    return bytes;
  }

 private:
  static constexpr std::size_t block_size = std::size_t{32} << 10;
  using Block = std::array<char, block_size>;

  std::string_view front(const char* at) const {
    return {at, static_cast<std::size_t>(piece_end_ - at)};
  }

  static std::size_t address_of(const char* at) { return reinterpret_cast<std::uintptr_t>(at); }

  void begin_piece(char* end) {
    piece_end_ = end;
    origin_ = address_of(end) + sealed_size_;
  }

  void open(char* block, std::size_t block_bytes) {
    low_mark_ = block + longest_copy + (2 * max_varint_size);
    begin_piece(block + block_bytes);
  }

  void seal(std::string_view piece) {
    sealed_.push_back(piece);
    sealed_size_ += piece.size();
  }

  [[gnu::noinline]] char* borrow(char* at, std::string_view bytes) {
    seal(front(at));
    seal(bytes);
    begin_piece(at);
    return at;
  }

  [[gnu::noinline]] char* grow(char* at) {
    seal(front(at));
    // Past the limit the bytes will be refused, so only their count matters.
    if (blocks_.empty() || sealed_size_ <= Limits::max_size) {
      blocks_.push_back(std::make_unique_for_overwrite<Block>());
    }
    open(blocks_.back()->data(), block_size);
    return piece_end_;
  }

  char* low_mark_ = nullptr;
  char* piece_end_ = nullptr;
  std::size_t origin_ = 0;  // Where the output would end, were it all in this piece.
  std::size_t sealed_size_ = 0;
  std::vector<std::string_view> sealed_;  // The last piece of the output comes first.
  std::vector<std::unique_ptr<Block>> blocks_;
  Flaw flaw_;
  std::array<char, 4096> first_block_;
};

}  // namespace protolens::detail
