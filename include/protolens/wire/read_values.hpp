#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include <protolens/message/field_info.hpp>
#include <protolens/reflect/containers.hpp>
#include <protolens/support/utf8.hpp>
#include <protolens/wire/format.hpp>
#include <protolens/wire/reader.hpp>
#include <protolens/wire/skip.hpp>

// Reading single values and runs of them. A function that returns a `Tag` takes the one just read,
// and gives the first that is not its own.

namespace protolens::detail {

/// `replace` reads into the memory of what the target held, and leaves none of its content.
enum class Mode : bool { merge, replace };

template <class Target>
void read_message(std::string_view bytes, Fault& fault, int depth_left, Target& target, Mode mode);

/// Gives false for invalid text. Each of these three is quicker than `assign`, which first has to
/// look for an overlap.
template <bool MustBeUtf8>
[[gnu::noinline]] bool assign_string(std::string& target, std::string_view text) {
  if (text.size() == target.size()) {
    return scan_ascii<true>(text, target.data()) || !MustBeUtf8 || is_utf8(text);
  }
  if (text.size() > target.capacity()) {
    target = std::string(text);
  } else {
    target.clear();
    target.append(text);
  }
  return !MustBeUtf8 || is_utf8(text);
}

/// One value, whose tag has just been read.
template <FieldFormat Format, class T>
[[gnu::always_inline]] inline void read_value(Reader& in, T& target, Mode mode) {
  if constexpr (OptionalLike<T>) {
    const bool present = target.has_value();
    read_value<Format>(in, present ? *target : emplace_default(target),
                       present ? mode : Mode::replace);
  } else if constexpr (Format.type == FieldType::message) {
    read_message(in.nested(), in.fault(), in.depth_left() - 1, target, mode);
    in.stop_on_fault();
  } else if constexpr (is_number(Format.type)) {
    target = in.number<Format.type, T>();
  } else {
    const std::string_view text = in.delimited();
    if (!assign_string<must_be_utf8(Format)>(target, text)) [[unlikely]] {
      in.fail(Cause::invalid_utf8, text.data() + valid_utf8_prefix(text));
    }
  }
}

/// Makes room for `count` more, at least doubling, as a field may come in many short runs.
template <class T>
void reserve_more(std::vector<T>& elements, std::size_t count) {
  if (count > elements.capacity() - elements.size()) {
    elements.reserve(elements.size() + std::max(count, elements.size()));
  }
}

/// Each varint has one byte without the top bit.
inline std::size_t count_varints(std::string_view bytes) {
  constexpr std::uint64_t ones = 0x0101010101010101U;
  std::size_t count = 0;
  for (; bytes.size() >= 8; bytes.remove_prefix(8)) {
    count += (~load<std::uint64_t>(&bytes.front()) >> 7 & ones) * ones >> 56;
  }
  for (const char byte : bytes) count += static_cast<unsigned char>(byte) < 0x80 ? 1 : 0;
  return count;
}

template <FieldType Type, class T>
[[gnu::noinline]] void append_packed(std::string_view bytes, Fault& fault,
                                     std::vector<T>& numbers) {
  Reader in(bytes, fault, 0);
  if constexpr (wire_type_of(Type) == WireType::varint) {
    reserve_more(numbers, count_varints(bytes));
    while (!in.at_end()) numbers.push_back(from_wire<Type, T>(in.packed_varint()));
  } else {
    const std::size_t whole = bytes.size() / sizeof(T) * sizeof(T);
    if (whole != bytes.size()) return in.fail(Cause::truncated, bytes.data() + whole);
    reserve_more(numbers, whole / sizeof(T));
    // The bytes are not aligned for `insert`, and `resize` would write each number twice, slowly.
    std::array<T, 512> aligned;
    for (std::size_t done = 0; done < whole; done += sizeof aligned) {
      const std::string_view slice = bytes.substr(done, sizeof aligned);
      std::memcpy(aligned.data(), slice.data(), slice.size());
      numbers.insert(numbers.end(), aligned.data(), aligned.data() + (slice.size() / sizeof(T)));
    }
  }
}

template <FieldType Type, class T>
[[gnu::always_inline]] inline Tag read_numbers(Reader& in, Tag tag, std::uint32_t number,
                                               std::vector<T>& numbers, Mode mode) {
  if (mode == Mode::replace) numbers.clear();
  for (;; tag = in.tag()) {
    if (tag == make_tag(number, WireType::delimited)) {
      append_packed<Type>(in.delimited(), in.fault(), numbers);
      in.stop_on_fault();
    } else if (tag == make_tag(number, wire_type_of(Type))) {
      numbers.push_back(in.number<Type, T>());
    } else {
      return tag;
    }
  }
}

template <class T>
[[gnu::noinline]] void add_element(std::vector<T>& elements, std::string_view rest, Tag tag) {
  if (elements.size() == elements.capacity()) reserve_more(elements, count_run(rest, tag));
  elements.emplace_back();
}

/// A run of strings or messages.
template <FieldFormat Format, class T>
[[gnu::always_inline]] inline Tag read_elements(Reader& in, Tag tag, std::uint32_t number,
                                                std::vector<T>& elements, Mode mode) {
  auto next = mode == Mode::replace ? elements.begin() : elements.end();
  for (; tag == make_tag(number, WireType::delimited); tag = in.tag()) {
    if (next == elements.end()) {
      add_element(elements, in.rest(), tag);
      next = elements.end() - 1;
    }
    read_value<Format>(in, *next++, Mode::replace);
  }
  if (next != elements.end()) elements.erase(next, elements.end());
  return tag;
}

}  // namespace protolens::detail
