#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <protolens/framing/reader.hpp>
#include <protolens/optics/convert.hpp>
#include <protolens/optics/keys.hpp>
#include <protolens/wire/view/fields.hpp>
#include <protolens/wire/view/parts.hpp>
#include <protolens/wire/view/places.hpp>

// The places in a map `F`. Its entries may come in any order, the last with a key replaces those
// before it, and a missing key or value is zero.

namespace protolens::detail::on_bytes {

/// A number, or a view of a string.
template <class F>
using KeySeen = typename ScalarAt<KeyField<F>::format, typename KeyField<F>::Value>::Seen;

template <class F>
struct Entry {
  KeySeen<F> key{};
  Whole whole;
  std::string_view field;  ///< With its tag.

  /// `in` is just after the entry's tag, which starts at `start`.
  static Entry read(Reader& in, const char* start) {
    const Whole own{in.nested(), in.depth_left() - 1};
    return {find<KeyField<F>>(own, in.fault()).held.view(in.fault()), own, {start, in.position()}};
  }

  FieldAt<MappedField<F>, Whole> value(Fault& fault) const {
    return find<MappedField<F>>(whole, fault);
  }
};

/// Calls `visit(entry)` in the order of the bytes, while that gives true.
template <class F, class Parts, class Visit>
void scan_entries(const Parts& parts, Fault& fault, Visit visit) {
  scan(
      parts, fault, [](Tag tag) { return tag == F::tag; },
      [&](const Met<Parts>& met) { return visit(Entry<F>::read(met.in, met.start)); });
}

/// Whether the keys rise, as a `std::map`'s do, with none twice.
template <class F, class Parts>
bool is_in_order(const Parts& parts, Fault& fault) {
  std::optional<KeySeen<F>> before;
  bool rises = true;
  scan_entries<F>(parts, fault, [&](const Entry<F>& entry) {
    rises = before < entry.key;
    before = entry.key;
    return rises;
  });
  return rises;
}

/// Calls `visit(entry)` for the entries that count, by rising key, while that gives true. It
/// allocates only for a large map.
template <class F, class Parts, class Visit>
void sort_entries(const Parts& parts, Fault& fault, Visit visit) {
  std::array<Entry<F>, 32> few;
  std::vector<Entry<F>> many;
  std::size_t count = 0;
  scan_entries<F>(parts, fault, [&](const Entry<F>& entry) {
    if (count == few.size()) many.assign(few.begin(), few.end());
    (count < few.size() ? few[count] : many.emplace_back()) = entry;
    ++count;
    return true;
  });
  const std::span<Entry<F>> all(many.empty() ? few.data() : many.data(), count);
  std::sort(all.begin(), all.end(),
            [](const Entry<F>& a, const Entry<F>& b) {  // NOLINT(modernize-use-ranges)
              return a.key != b.key ? a.key < b.key : a.field.data() < b.field.data();
            });
  for (std::size_t index = 0; index < count; ++index) {
    const bool is_replaced = index + 1 < count && all[index + 1].key == all[index].key;
    if (!is_replaced && !visit(all[index])) return;
  }
}

/// The value at one key of the map in `parts`, as an optional.
template <class F, class Parts>
struct KeyAt {
  using Value = typename MappedField<F>::Holder;

  Parts parts;
  KeySeen<F> key;
  bool present = false;
  FieldAt<MappedField<F>, Whole> mapped{};

  Value decode(Fault& fault) const { return present ? Value(mapped.held.decode(fault)) : Value(); }
};

/// The place keeps a view of a key that is text.
template <class F, class Parts, class Key>
KeyAt<F, Parts> find_key(const Parts& parts, const Key& key, Fault& fault) {
  KeyAt<F, Parts> found{parts, {}};
  if constexpr (Text<Key>) {
    found.key = text_of(key);
  } else {
    found.key = key_for<typename F::Stored>(key);
  }
  Entry<F> last;
  scan_entries<F>(parts, fault, [&](const Entry<F>& entry) {
    if (entry.key == found.key) last = entry;
    return true;
  });
  found.present = !last.field.empty();
  found.mapped = last.value(fault);
  return found;
}

}  // namespace protolens::detail::on_bytes
