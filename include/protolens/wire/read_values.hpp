#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <protolens/framing/format.hpp>
#include <protolens/framing/reader.hpp>
#include <protolens/framing/skip.hpp>
#include <protolens/message/field_info.hpp>
#include <protolens/reflect/containers.hpp>
#include <protolens/support/utf8.hpp>
#include <protolens/wire/read_packed.hpp>

// Reading single values and runs of them. A function that returns a `Tag` takes the one just read,
// and gives the first that is not its own.

namespace protolens::detail {

/// `replace` reads into the memory of what the target held, and leaves none of its content.
enum class Mode : bool { merge, replace };

template <class Target>
void read_message(std::string_view bytes, Fault& fault, int depth_left, Target& target, Mode mode);

/// The rest of `assign_string`, kept apart so that the usual text saves no registers.
template <bool MustBeUtf8>
[[gnu::noinline, gnu::flatten]] bool assign_any_string(std::string& target, std::string_view text) {
  if (text.size() > target.capacity()) {
    target = std::string(text);
  } else {
    target.clear();
    target.append(text);
  }
  return !MustBeUtf8 || is_utf8(text);
}

/// Gives false for invalid text. It is quicker than `assign`, which looks for an overlap, calls
/// memcpy and leaves the text to be read again.
template <bool MustBeUtf8>
[[gnu::noinline, gnu::flatten]] bool assign_string(std::string& target, std::string_view text) {
  // What a string holds without allocating. A constant size takes no call to write.
  constexpr std::string_view filler = "fifteen letters";
  constexpr std::size_t longest_copy = 256;
  if (text.size() > target.size()) {
    if (text.size() > filler.size() || target.capacity() < filler.size())
      return assign_any_string<MustBeUtf8>(target, text);
    target.clear();
    target.append(filler);
  } else if (text.size() > longest_copy) {
    return assign_any_string<MustBeUtf8>(target, text);
  }
  target.erase(text.size());
  return scan_ascii<true>(text, target.data()) || !MustBeUtf8 || is_utf8(text);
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

template <FieldType Type, class T>
[[gnu::always_inline]] inline Tag read_numbers(Reader& in, Tag tag, std::uint32_t number,
                                               std::vector<T>& numbers, Mode mode) {
  if (mode == Mode::replace && tag != make_tag(number, WireType::delimited)) numbers.clear();
  for (;; tag = in.tag(), mode = Mode::merge) {
    if (tag == make_tag(number, WireType::delimited)) {
      read_packed<Type>(in.delimited(), in.fault(), numbers,
                        mode == Mode::replace ? 0 : numbers.size());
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
