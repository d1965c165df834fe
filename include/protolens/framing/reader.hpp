#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>
#include <utility>

#include <protolens/framing/format.hpp>
#include <protolens/support/error.hpp>
#include <protolens/support/utf8.hpp>

namespace protolens::detail {

/// The first thing found wrong with the bytes.
struct Fault {
  const char* at = nullptr;
  Cause cause{};

  explicit operator bool() const { return at != nullptr; }
};

/// What `Reader::tag` gives when no field is left. No valid tag has this wire type.
inline constexpr Tag no_tag = std::numeric_limits<Tag>::max();

/// The top bit of each of eight bytes that is the last of a varint.
inline std::uint64_t last_bytes_at(const char* bytes) {
  return ~load<std::uint64_t>(bytes) & 0x8080808080808080U;
}

/// The varint in the first `size` bytes of `word`.
inline std::uint64_t varint_in(std::uint64_t word, std::size_t size) {
  // Drops the other bytes, then closes the gaps that the top bits leave.
  word &= 0x7F7F7F7F7F7F7F7FU >> (64 - (8 * size));
  word -= (word & 0xFF00FF00FF00FF00U) >> 1;
  word = (word & 0x00003FFF00003FFFU) | (word & 0x3FFF00003FFF0000U) >> 2;
  return (word & 0xFFFFFFFU) | (word >> 32 << 28);
}

/// A bounds-checked cursor over the bytes of one message.
///
/// A read that fails notes the fault, gives zero and moves to the end, where every loop stops by
/// itself. So callers check nothing. The slow paths are static and the rest is always inlined,
/// so that a reader lives in registers.
class Reader {
 public:
  /// `depth_left` is the number of levels that may still open below this message.
  Reader(std::string_view bytes, Fault& fault, int depth_left)
      : next_(bytes.data()),
        end_(bytes.data() + bytes.size()),
        fault_(&fault),
        depth_left_(depth_left) {}

  const char* position() const { return next_; }
  std::string_view rest() const { return {next_, static_cast<std::size_t>(end_ - next_)}; }
  bool at_end() const { return next_ == end_; }
  Fault& fault() const { return *fault_; }
  int depth_left() const { return depth_left_; }

  /// Goes on from where a copy of this reader stopped.
  void resume(const char* position) { next_ = position; }

  [[gnu::always_inline]] void fail(Cause cause, const char* at) {
    note(*fault_, cause, at);
    next_ = end_;
  }

  /// Stops if a reader of a part of these bytes has failed.
  [[gnu::always_inline]] void stop_on_fault() {
    if (*fault_) [[unlikely]]
      next_ = end_;
  }

  [[gnu::always_inline]] Tag tag() {
    if (at_end()) return no_tag;
    if (next_is_short()) [[likely]]
      return static_cast<unsigned char>(*next_++);
    return static_cast<Tag>(take(long_tag(next_, end_, *fault_)));
  }

  [[gnu::always_inline]] std::uint64_t varint() {
    if (!at_end() && next_is_short()) [[likely]]
      return static_cast<unsigned char>(*next_++);
    return take(long_varint(next_, end_, *fault_));
  }

  /// The same where no branch could predict its size. Requires `!at_end()`.
  [[gnu::always_inline]] std::uint64_t packed_varint() {
    if (next_is_short() || rest().size() < 8 || last_bytes_at(next_) == 0) return varint();
    return take(varint_of_one_word(next_));
  }

  template <class Word>
  [[gnu::always_inline]] Word fixed() {
    if (rest().size() < sizeof(Word)) [[unlikely]] {
      return static_cast<Word>(take(cut_short(next_, end_, *fault_)));
    }
    next_ += sizeof(Word);
    return load<Word>(next_ - sizeof(Word));
  }

  /// The bytes after a length.
  [[gnu::always_inline]] std::string_view delimited() {
    const bool is_short =
        !at_end() && next_is_short() && static_cast<unsigned char>(*next_) < rest().size();
    std::size_t size = 0;
    // NOLINTNEXTLINE(readability-inconsistent-ifelse-braces): the attribute hides the braces.
    if (is_short) [[likely]] {
      size = static_cast<unsigned char>(*next_++);
    } else {
      size = take(long_length(next_, end_, *fault_));
    }
    next_ += size;
    return {next_ - size, size};
  }

  /// The bytes of a nested message. None, if it is one level too many.
  [[gnu::always_inline]] std::string_view nested() {
    if (depth_left_ <= 0) [[unlikely]]
      fail(Cause::too_deep, next_ - 1);
    return delimited();
  }

  template <FieldType Type, class T>
  [[gnu::always_inline]] T number() {
    if constexpr (wire_type_of(Type) == WireType::varint) {
      return from_wire<Type, T>(varint());
    } else {
      return fixed<T>();
    }
  }

 private:
  struct Read {
    const char* next;
    std::uint64_t value;
  };

  bool next_is_short() const { return static_cast<unsigned char>(*next_) < 0x80; }

  [[gnu::always_inline]] std::uint64_t take(Read read) {
    next_ = read.next;
    return read.value;
  }

  [[gnu::cold, gnu::noinline]] static void note(Fault& fault, Cause cause, const char* at) {
    if (!fault) fault = {at, cause};
  }

  // A value that is missing altogether is blamed on the tag before it.
  [[gnu::cold, gnu::noinline]] static Read cut_short(const char* start, const char* end,
                                                     Fault& fault) {
    note(fault, Cause::truncated, start == end ? start - 1 : start);
    return {end, 0};
  }

  /// Requires eight bytes, of which one ends the varint.
  [[gnu::always_inline]] static Read varint_of_one_word(const char* start) {
    const auto size = static_cast<std::size_t>(std::countr_zero(last_bytes_at(start)) + 1) / 8;
    return {start + size, varint_in(load<std::uint64_t>(start), size)};
  }

  /// Goes on from the byte `First`, with the `value` of those before it.
  template <std::size_t MaxSize, std::size_t First = 0>
  [[gnu::always_inline]] static Read any_varint(const char* start, const char* end, Fault& fault,
                                                std::uint64_t value = 0) {
#pragma GCC unroll 10
    for (std::size_t index = First; index < MaxSize; ++index) {
      if (start + index == end) return cut_short(start, end, fault);
      const std::uint64_t byte = static_cast<unsigned char>(start[index]);
      value |= (byte & 0x7F) << (7 * index);
      if (byte < 0x80) return {start + index + 1, value};
    }
    note(fault, Cause::varint_too_long, start);
    return {end, 0};
  }

  [[gnu::noinline]] static Read long_varint(const char* start, const char* end, Fault& fault) {
    if (end - start < 8 || static_cast<unsigned char>(start[1]) < 0x80) {
      return any_varint<max_varint_size>(start, end, fault);
    }
    if (last_bytes_at(start) != 0) return varint_of_one_word(start);
    return any_varint<max_varint_size, 8>(start, end, fault,
                                          varint_in(load<std::uint64_t>(start), 8));
  }

  [[gnu::noinline]] static Read long_tag(const char* start, const char* end, Fault& fault) {
    const Read read = any_varint<max_varint32_size>(start, end, fault);
    if (read.value >= no_tag) note(fault, Cause::invalid_tag, start);
    return fault ? Read{end, no_tag} : read;
  }

  [[gnu::noinline]] static Read long_length(const char* start, const char* end, Fault& fault) {
    const Read read = any_varint<max_varint32_size>(start, end, fault);
    if (std::cmp_less_equal(read.value, end - read.next)) return read;
    note(fault, Cause::length_past_end, start);
    return {end, 0};
  }

  const char* next_;
  const char* end_;
  Fault* fault_;
  int depth_left_;
};

}  // namespace protolens::detail
