#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <protolens/message/limits.hpp>
#include <protolens/overrides/alignment.hpp>
#include <protolens/overrides/change.hpp>
#include <protolens/overrides/parse_value.hpp>
#include <protolens/overrides/print_value.hpp>
#include <protolens/overrides/trail.hpp>

namespace protolens::detail::runtime {

/// Walks two values side by side, and notes the overrides that make the first into the second.
class Differ {
 public:
  std::vector<protolens::Change> changes;

  void compare(const Type& type, const void* a, const void* b) {
    if (type.form == Form::record || type.form == Form::oneof) {
      for (std::size_t index = 0; index < type.names.size(); ++index)
        compare_at(type, a, b, {index});
    } else if (type.form == Form::optional) {
      compare_at(type, a, b, {});
    } else if (type.form == Form::map) {
      compare_maps(type, a, b);
    } else if (type.is_indexed() && type.part(0).is_leaf()) {
      compare_leaf_lists(type, a, b);
    } else if (type.is_indexed()) {
      compare_lists(type, a, b);
    } else if (!type.same(a, b)) {
      set(type, a, b);
    }
  }

 private:
  using Text = std::optional<std::string>;

  void note(Action action, Text old_value, Text new_value) {
    changes.push_back({action, print_path(trail_), std::move(old_value), std::move(new_value)});
  }

  void set(const Type& type, const void* a, const void* b) {
    note(Action::assign, print_value(type, a), print_value(type, b));
  }

  void compare_at(const Type& type, const void* a, const void* b, Key key) {
    compare_parts(type, key, type.find(a, key), type.find(b, key));
  }

  /// A null value is an absent one.
  void compare_parts(const Type& outer, Key key, const void* a, const void* b) {
    if (a == b) return;
    const Type& type = outer.part(key.index);
    // Clearing an optional that is no member would remove the element or the case that it is.
    const bool clears = outer.form != Form::optional || trail_.back().from->form == Form::record;
    trail_.push_back({&outer, key});
    if (a == nullptr) {
      create(type, b);
    } else if (b != nullptr) {
      compare(type, a, b);
    } else {
      note(clears ? Action::erase : Action::assign, print_value(type, a),
           clears ? Text() : Text(null_text));
    }
    trail_.pop_back();
  }

  /// Setting a struct's fields makes it present, unless there are none to set.
  void create(const Type& type, const void* value) {
    const std::size_t before = changes.size();
    if (type.form == Form::record) compare(type, type.make().get(), value);
    if (changes.size() > before && changes[before].action != Action::erase) return;
    changes.resize(before);
    Object written;
    note(Action::assign, {}, spell(type, value, written));
    if (written) compare(type, written.get(), value);
  }

  /// Text for a new value, and in `written` what that text reads as. A message's text has neither
  /// its unknown fields nor the bits of a NaN, so further changes have to add those.
  static std::string spell(const Type& type, const void* value, Object& written) {
    std::string text = print_value(type, value);
    if (type.is_leaf() || type.form == Form::opaque) return text;
    const Site site{&type, Limits{}.max_depth};
    if (!parse_value(site, text, written)) return text;
    text = print_value(type, type.make().get());
    if (parse_value(site, text, written)) written = type.make();
    return text;
  }

  void compare_maps(const Type& type, const void* a, const void* b) {
    std::size_t in_both = 0;
    for (const auto& [key, value] : type.entries(a)) {
      const void* const other = type.find(b, key);
      in_both += other == nullptr ? 0 : 1;
      compare_parts(type, key, value, other);
    }
    if (in_both == type.size(b)) return;
    for (const auto& [key, value] : type.entries(b)) {
      if (type.find(a, key) == nullptr) compare_parts(type, key, nullptr, value);
    }
  }

  /// Single elements where few differ, an append where that is all, and otherwise the whole list.
  void compare_leaf_lists(const Type& type, const void* a, const void* b) {
    const Type& element = type.part(0);
    const std::size_t old_size = type.size(a);
    const std::size_t new_size = type.size(b);
    std::vector<std::size_t> differing;
    for (std::size_t index = 0; index < std::min(old_size, new_size); ++index) {
      if (!element.same(type.find(a, {index}), type.find(b, {index}))) differing.push_back(index);
    }
    if (old_size == new_size && differing.size() <= (old_size + 1) / 2) {
      for (const std::size_t index : differing) compare_at(type, a, b, {index});
    } else if (differing.empty() && old_size > 0 && old_size < new_size) {
      std::string added = "[";
      for (std::size_t index = old_size; index < new_size; ++index) {
        added.append(print_value(element, type.find(b, {index})));
        added.append(index + 1 < new_size ? ", " : "]");
      }
      note(Action::extend, {}, std::move(added));
    } else {
      set(type, a, b);
    }
  }

  /// Pairs elements in their order, but for runs that were removed or inserted. The elements before
  /// `to` have been made into the new ones, so `to` is the index in every change.
  void compare_lists(const Type& type, const void* a, const void* b) {
    const std::size_t old_size = type.size(a);
    const std::size_t new_size = type.size(b);
    if (new_size == 0 && old_size > 0) return set(type, a, b);
    Alignment alignment(type, a, b);
    std::size_t from = 0;
    std::size_t to = 0;
    while (from < old_size && to < new_size) {
      if (alignment.is_same(from, to)) {
        ++from;
        ++to;
        continue;
      }
      const auto [removed, inserted] = alignment.gap_at(from, to);
      for (std::size_t left = removed; left > 0; --left) {
        compare_parts(type, {to}, type.find(a, {from++}), nullptr);
      }
      for (std::size_t left = inserted; left > 0; --left, ++to) {
        add_element(type, to, type.find(b, {to}), false);
      }
      compare_parts(type, {to}, type.find(a, {from++}), type.find(b, {to}));
      ++to;
    }
    for (std::size_t left = old_size - from; left-- > 0;) {
      compare_parts(type, {to + left}, type.find(a, {from + left}), nullptr);
    }
    for (; to < new_size; ++to) add_element(type, to, type.find(b, {to}), true);
  }

  void add_element(const Type& list, std::size_t index, const void* value, bool is_last) {
    Object written;
    std::string text = spell(list.part(0), value, written);
    // The value is read as a list of elements, so an element that is a list needs brackets again.
    if (text.starts_with('[')) text = join({"[", text, "]"});
    if (is_last) note(Action::extend, {}, text);
    trail_.push_back({&list, {index}});
    if (!is_last) note(Action::insert, {}, text);
    if (written) compare(list.part(0), written.get(), value);
    trail_.pop_back();
  }

  std::vector<Turn> trail_;
};

}  // namespace protolens::detail::runtime
