#pragma once

#include <string_view>

#include <protolens/framing/format.hpp>
#include <protolens/framing/reader.hpp>
#include <protolens/framing/skip.hpp>

// The bytes of one message. A singular message that occurs several times is all its occurrences,
// merged, so they come in parts: `bytes` is the current one, and `advance` moves to the next.

namespace protolens::detail::on_bytes {

/// By value, so that the caller's reader stays in registers.
[[gnu::noinline]] inline const char* end_of_value(Reader in, Tag tag) {
  skip_value(in, tag);
  return in.position();
}

/// `skip_value`, with the two usual wire types inlined, since a scan does little else.
[[gnu::always_inline]] inline void pass_over(Reader& in, Tag tag) {
  if (number_of(tag) != 0 && wire_type_of(tag) == WireType::delimited) {
    in.delimited();
  } else if (number_of(tag) != 0 && wire_type_of(tag) == WireType::varint && !in.at_end()) {
    in.packed_varint();
  } else {
    in.resume(end_of_value(in, tag));
  }
}

/// A message in one part: the outermost, an element or a map's entry.
struct Whole {
  std::string_view bytes;
  int depth_left = 0;

  static constexpr bool advance(Fault& /*fault*/) { return false; }
};

/// One field of a message, as a scan meets it. `in` is just after the tag.
template <class Parts>
struct Met {
  Reader& in;
  Tag tag;
  const char* start;
  const Parts& parts;

  /// From the tag to where `in` is now.
  std::string_view bytes() const { return {start, in.position()}; }
};

/// Goes through the fields of a message. `take(met)` reads the value of each one whose tag is
/// `wanted`, and tells whether to go on.
template <class Parts, class Wanted, class Take>
[[gnu::always_inline]] inline void scan(Parts parts, Fault& fault, Wanted wanted, Take take) {
  do {
    Reader in(parts.bytes, fault, parts.depth_left);
    while (!in.at_end()) {
      const char* const start = in.position();
      const Tag tag = in.tag();
      if (!wanted(tag)) {
        pass_over(in, tag);
      } else if (!take(Met<Parts>{in, tag, start, parts})) {
        return;
      }
    }
  } while (parts.advance(fault));
}

/// Notes a fault unless the bytes are whole fields.
inline void check_framing(const Whole& message, Fault& fault) {
  Reader in(message.bytes, fault, message.depth_left);
  while (!in.at_end()) pass_over(in, in.tag());
}

/// A singular message. It finds its later parts again each time, so it needs no memory for them.
template <class Parent>
struct Split {
  std::string_view bytes;
  int depth_left = 0;
  Tag tag = no_tag;
  const char* last = nullptr;  ///< Where the last part ends.
  Parent parent{};             ///< At the part that holds `bytes`.

  bool is_at_last() const { return bytes.data() + bytes.size() == last; }

  bool advance(Fault& fault) { return !is_at_last() && find_next(fault); }

 private:
  [[gnu::noinline]] bool find_next(Fault& fault) {
    const char* const after = bytes.data() + bytes.size();
    parent.bytes = {after, parent.bytes.data() + parent.bytes.size()};
    bool found = false;
    scan(
        parent, fault, [&](Tag met) { return met == tag; },
        [&](const Met<Parent>& met) {
          bytes = met.in.delimited();
          parent = met.parts;
          found = true;
          return false;
        });
    return found;
  }
};

}  // namespace protolens::detail::on_bytes
