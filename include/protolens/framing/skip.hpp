#pragma once

#include <cstddef>
#include <cstdint>

#include <protolens/framing/format.hpp>
#include <protolens/framing/reader.hpp>
#include <protolens/support/error.hpp>

namespace protolens::detail {

const char* skip_group(Reader outer, Tag start);

/// Passes over the value of a field whose tag has just been read.
inline void skip_value(Reader& in, Tag tag) {
  const char* const tag_byte = in.position() - 1;
  if (number_of(tag) == 0) return in.fail(Cause::invalid_tag, tag_byte);
  switch (wire_type_of(tag)) {
    case WireType::varint:
      in.varint();
      return;
    case WireType::fixed64:
      in.fixed<std::uint64_t>();
      return;
    case WireType::delimited:
      in.delimited();
      return;
    case WireType::group_start:
      return in.resume(skip_group(in, tag));
    case WireType::group_end:
      return in.fail(Cause::unmatched_group, tag_byte);
    case WireType::fixed32:
      in.fixed<std::uint32_t>();
      return;
  }
  in.fail(Cause::invalid_tag, tag_byte);
}

inline const char* skip_group(Reader outer, Tag start) {
  Reader in(outer.rest(), outer.fault(), outer.depth_left() - 1);
  const char* const tag_byte = in.position() - 1;
  if (outer.depth_left() <= 0) in.fail(Cause::too_deep, tag_byte);
  for (Tag tag = in.tag(); tag != no_tag; tag = in.tag()) {
    if (tag == make_tag(number_of(start), WireType::group_end)) return in.position();
    skip_value(in, tag);
  }
  in.fail(Cause::unmatched_group, tag_byte);
  return in.position();
}

/// How many delimited fields with this tag come in a row, the first tag being already read.
[[gnu::noinline]] inline std::size_t count_run(std::string_view bytes, Tag tag) {
  Fault ignored;  // The real read finds it again, and may find another before it.
  Reader in(bytes, ignored, 0);
  std::size_t count = 0;
  do {
#ifdef __GNUC__
    // Each length tells where the next one is, so the processor does not load ahead by itself.
    if (in.rest().size() > 2048) {
      for (int ahead = 1792; ahead < 2048; ahead += 64) __builtin_prefetch(in.position() + ahead);
    }
#endif
    in.delimited();
    ++count;
  } while (in.tag() == tag);
  return count;
}

}  // namespace protolens::detail
