#pragma once

#include <string_view>
#include <tuple>
#include <utility>

#include <protolens/framing/format.hpp>
#include <protolens/framing/reader.hpp>
#include <protolens/message/field_info.hpp>
#include <protolens/wire/read_values.hpp>

// Reading a map. An entry is read in place in a node, which an old entry gives up if there is one.

namespace protolens::detail {

/// The two fields of a map's entry, which read as a message does.
template <FieldFormat Format, class Key, class Value>
struct EntryFields {
  Key& key;
  Value& value;
};

/// Adds an entry that is a key and then a value, as writers make them. Its value is then read in
/// its final place. Gives false for any other entry, and adds nothing.
template <FieldFormat Format, class Entries>
[[gnu::always_inline]] inline bool add_usual_entry(Reader in, Entries& entries,
                                                   typename Entries::iterator& place) {
  typename Entries::key_type key{};
  if (in.tag() != make_tag(1, wire_type_of(Format.key_type))) return false;
  read_value<key_format(Format)>(in, key, Mode::replace);
  if (in.tag() != make_tag(2, wire_type_of(Format.type))) return false;

  Fault ignored;
  Reader ahead(in.rest(), ignored, 0);
  if constexpr (is_number(Format.type)) {
    ahead.number<Format.type, typename Entries::mapped_type>();
  } else {
    ahead.delimited();
  }
  if (!ahead.at_end()) return false;
  // Unlike this, `try_emplace` searches twice.
  place = entries.emplace_hint(place, std::piecewise_construct,
                               std::forward_as_tuple(std::move(key)), std::tuple());
  read_value<value_format(Format)>(in, place->second, Mode::replace);
  return true;
}

/// A run of a map's entries. Gives the position after the last. It takes a reader in parts, since
/// a whole one would be copied through memory.
template <FieldFormat Format, class Entries>
const char* read_entries(std::string_view rest, Fault& fault, int depth_left, Tag tag,
                         Entries& entries, Mode mode) {
  using Fields = EntryFields<Format, typename Entries::key_type, typename Entries::mapped_type>;
  Reader in(rest, fault, depth_left);
  Entries spare;
  if (mode == Mode::replace && !entries.empty()) spare.swap(entries);
  for (auto place = entries.end();;) {
    // Where to look first. Numbers come rising or falling, and text comes rising or in no order.
    if constexpr (!is_number(Format.key_type)) place = entries.end();
    const std::string_view entry = in.nested();
    if (!spare.empty() ||
        !add_usual_entry<Format>({entry, fault, depth_left - 1}, entries, place)) {
      if (spare.empty()) spare.try_emplace(spare.end(), {});
      auto node = spare.extract(spare.begin());
      Fields fields{node.key(), node.mapped()};
      read_message(entry, fault, depth_left - 1, fields, Mode::replace);
      place = entries.insert(place, std::move(node));
      // NOLINTNEXTLINE(bugprone-use-after-move): a node stays where it is if its key is taken.
      if (node) place->second = std::move(node.mapped());
    }
    in.stop_on_fault();
    const char* const after_entry = in.position();
    if (in.tag() != tag) return after_entry;
  }
}

}  // namespace protolens::detail
