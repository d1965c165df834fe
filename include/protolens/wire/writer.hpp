#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <protolens/framing/format.hpp>
#include <protolens/framing/put_numbers.hpp>
#include <protolens/message/limits.hpp>
#include <protolens/support/error.hpp>

// Encoding runs from the last byte to the first. A nested message's length is then known by the
// time it is written, and no pass has to measure sizes.
//
// The cursor `at` is the first byte written so far. Functions take it and return the new one,
// which keeps it in a register.

namespace protolens::detail {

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
