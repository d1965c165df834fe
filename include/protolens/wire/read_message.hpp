#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <variant>

#include <protolens/framing/format.hpp>
#include <protolens/framing/reader.hpp>
#include <protolens/framing/skip.hpp>
#include <protolens/framing/varint_bytes.hpp>
#include <protolens/message/field_table.hpp>
#include <protolens/message/unknown_fields.hpp>
#include <protolens/optics/case.hpp>
#include <protolens/reflect/members.hpp>
#include <protolens/wire/read_entries.hpp>
#include <protolens/wire/read_values.hpp>

// A message is read in passes. A pass offers the next tag to each field by rising number, which is
// the order that writers use, so one pass of straight-line code usually reads it all. Fields out
// of order cost further passes.
//
// Only the first pass can replace: it zeroes each field that does not turn up. Later passes, and a
// second occurrence of the message, merge.

namespace protolens::detail {

template <FieldFormat Format, class Stored>
[[gnu::always_inline]] inline void zero_field(Reader& in, Stored& stored) {
  if constexpr (Format.cardinality == Cardinality::optional) {
    stored.reset();
  } else if constexpr (Format.cardinality == Cardinality::oneof) {
    if (stored.index() == Format.alternative) stored.template emplace<0>();
  } else if constexpr (Format.cardinality == Cardinality::plain && is_number(Format.type)) {
    stored = Stored{};
  } else if constexpr (Format.cardinality == Cardinality::plain &&
                       Format.type == FieldType::message) {
    read_message({}, in.fault(), 0, stored, Mode::replace);
  } else {
    if (!stored.empty()) stored.clear();
  }
}

template <FieldFormat Format, class Stored>
[[gnu::always_inline]] inline Tag read_field(Reader& in, Tag tag, std::uint32_t number,
                                             Stored& stored, Mode mode) {
  using enum Cardinality;
  if constexpr (Format.cardinality == repeated && is_number(Format.type)) {
    return read_numbers<Format.type>(in, tag, number, stored, mode);
  } else if constexpr (Format.cardinality == repeated) {
    return read_elements<Format>(in, tag, number, stored, mode);
  } else {
    constexpr WireType wire_type =
        Format.cardinality == map ? WireType::delimited : wire_type_of(Format.type);
    if (tag != make_tag(number, wire_type)) {
      if (mode == Mode::replace) zero_field<Format>(in, stored);
      return tag;
    }
    if constexpr (Format.cardinality == map) {
      in.resume(read_entries<Format>(in.rest(), in.fault(), in.depth_left(), tag, stored, mode));
    } else if constexpr (Format.cardinality == oneof) {
      if (stored.index() != Format.alternative) {
        activate<Format.alternative>(stored);
        mode = Mode::replace;
      }
      read_value<Format>(in, std::get_if<Format.alternative>(&stored)->value, mode);
    } else {
      read_value<Format>(in, stored, mode);
    }
    return in.tag();
  }
}

template <class M, std::size_t... I>
[[gnu::always_inline]] inline Tag read_fields([[maybe_unused]] Reader& in, Tag tag,
                                              [[maybe_unused]] M& target,
                                              [[maybe_unused]] Mode mode,
                                              std::index_sequence<I...> /*rows*/) {
  ((tag = read_field<fields_by_tag<M>[I].format>(in, tag, fields_by_tag<M>[I].number,
                                                 member<fields_by_tag<M>[I].member>(target), mode)),
   ...);
  return tag;
}

template <Message M>
[[gnu::always_inline]] inline Tag read_pass(Reader& in, Tag tag, M& target, Mode mode) {
  return read_fields(in, tag, target, mode, std::make_index_sequence<fields_by_tag<M>.size()>{});
}

template <FieldFormat Format, class Key, class Value>
[[gnu::always_inline]] inline Tag read_pass(Reader& in, Tag tag,
                                            EntryFields<Format, Key, Value>& entry, Mode mode) {
  tag = read_field<key_format(Format)>(in, tag, 1, entry.key, mode);
  return read_field<value_format(Format)>(in, tag, 2, entry.value, mode);
}

/// Passes over the field whose tag has just been read, and adds it to `kept` unless that is null.
[[gnu::noinline]] inline const char* read_unknown(Reader in, Tag tag, UnknownFields* kept) {
  const char* const start = in.position();
  skip_value(in, tag);
  if (kept != nullptr && !in.fault()) {
    kept->append(VarintBytes(tag).view());
    kept->append({start, in.position()});
  }
  return in.position();
}

template <class Target>
void read_message(std::string_view bytes, Fault& fault, int depth_left, Target& target, Mode mode) {
  UnknownFields* kept = nullptr;
  if constexpr (KeepsUnknownFields<Target>) {
    kept = &target.unknown_fields;
    if (mode == Mode::replace) kept->clear();
  }
  Reader in(bytes, fault, depth_left);
  for (Tag tag = in.tag();; mode = Mode::merge) {
    const char* const before = in.position();
    tag = read_pass(in, tag, target, mode);
    if (tag == no_tag) [[likely]]
      return;
    if (in.position() == before) {
      in.resume(read_unknown(in, tag, kept));
      tag = in.tag();
    }
  }
}

}  // namespace protolens::detail
