#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include <protolens/overrides/parts.hpp>
#include <protolens/overrides/print_value.hpp>
#include <protolens/overrides/site.hpp>
#include <protolens/overrides/value_scanner.hpp>

// The values of overrides:
//
//     value = word | quoted | "null" | "[" value,* "]" | "{" (name ":" value),* "}"
//
// A message's braces hold text format. The outermost value may do without its quotes, a list's
// brackets or a message's braces.

namespace protolens::detail::runtime {

inline Refused check_settable(const Site& site) {
  if (site.type->form == Form::opaque) {
    return refuse(Cause::wrong_value,
                  {site.type->name, " has no text form; specialize protolens::ValueText for it"});
  }
  if (site.is_const || !site.type->settable) {
    return refuse(Cause::wrong_value, {"this ", site.type_name(), " is read-only"});
  }
  return site.check_depth();
}

class ValueParser {
 public:
  explicit ValueParser(std::string_view text) : in_(text) {}

  /// Makes `value` from all of the text.
  Refused parse(const Site& site, Object& value) {
    if (Refused refused = check_settable(site)) return refused;
    const Type& type = *site.type;
    value = type.make();
    const bool is_list = type.has_elements() && type.form != Form::map;
    if (in_.at_end() && type.form != Form::string && type.form != Form::unknown_fields) {
      return refuse(Cause::syntax, {"the value is missing; to clear a field, write PATH-"});
    }
    if (type.is_leaf() && !in_.at_quote()) return site.parse_leaf(value.get(), in_.rest());
    if (!type.message().name.empty() && !in_.rest().starts_with('{')) {
      return type.parse(value.get(), in_.rest(), site.depth);
    }
    Refused refused = is_list && !in_.rest().starts_with('[') ? elements(site, value.get(), false)
                                                              : any(site, value.get());
    if (!refused && !in_.at_end()) return in_.expected("the end of the value");
    return refused;
  }

 private:
  /// `value` is a default one.
  Refused any(const Site& site, void* value) {
    const Type& type = *site.type;
    if (type.is_leaf()) return leaf(site, value);
    if (type.form == Form::optional || type.form == Form::oneof) {
      if (in_.next_word() == null_text) {
        in_.take(null_text.size());
        return {};
      }
      if (type.form == Form::optional) return part(site, value, {});
    }
    if (!type.message().name.empty()) {
      std::string_view text;
      if (Refused refused = in_.take_braced(text)) return refused;
      return type.parse(value, text, site.depth);
    }
    if (type.form == Form::map || !type.has_elements()) return pairs(site, value);
    return in_.skip('[') ? elements(site, value, true) : in_.expected("[");
  }

  Refused leaf(const Site& site, void* value, std::string_view further_ends = {}) {
    std::string text;
    if (Refused refused = in_.take_text(text, further_ends)) return refused;
    return site.parse_leaf(value, text);
  }

  Refused part(const Site& outer, void* whole, Key key) {
    const Site site = outer.part(key.index);
    // A set's elements are read-only only once they are in it.
    if (Refused refused = outer.type->form == Form::set ? Refused() : check_settable(site)) {
      return refused;
    }
    const Object value = site.type->make();
    if (Refused refused = any(site, value.get())) return refused;
    outer.type->exchange(whole, key, value.get());
    return {};
  }

  Refused elements(const Site& site, void* list, bool bracketed) {
    const bool is_array = site.type->form == Form::array;
    const std::size_t room = is_array ? site.type->size(list) : std::string::npos;
    const auto wrong_size = [&] {
      return refuse(Cause::wrong_value, {"expected exactly ", std::to_string(room), " elements"});
    };
    std::size_t index = 0;
    for (bool separated = true; bracketed ? !in_.skip(']') : !in_.at_end(); ++index) {
      if (!separated) return in_.expected(bracketed ? "a comma or ]" : "a comma");
      if (index == room) return wrong_size();
      if (Refused refused = part(site, list, {index})) {
        return std::move(*refused).inside(print_subscript(*site.type, {index}));
      }
      separated = in_.skip(',');
    }
    return is_array && index != room ? Refused(wrong_size()) : Refused();
  }

  Refused pairs(const Site& site, void* whole) {
    if (!in_.skip('{')) return in_.expected("{");
    while (!in_.skip('}')) {
      if (in_.at_end()) return in_.expected("}");
      Refused refused = site.type->form == Form::map ? entry(site, whole) : field(site, whole);
      if (refused) return refused;
      in_.skip(',');
    }
    return {};
  }

  Refused entry(const Site& site, void* map) {
    const Object key = site.type->key_type().make();
    if (Refused refused = leaf(site.key(), key.get(), ":=")) return refused;
    if (!in_.skip(':') && !in_.skip('=')) return in_.expected("a colon");
    Refused refused = part(site, map, {.key = key.get()});
    if (!refused) return {};
    return std::move(*refused).inside(print_subscript(*site.type, {.key = key.get()}));
  }

  Refused field(const Site& site, void* whole) {
    const std::string_view name = in_.take(in_.next_word(":=").size());
    if (name.empty()) return in_.expected("a field's name");
    NamedPart found;
    if (Refused refused = find_part(*site.type, name, found)) return refused;
    if (!in_.skip(':') && !in_.skip('=') && !in_.rest().starts_with('{')) {
      return in_.expected("a colon");
    }
    Refused refused = found.alternative
                          ? part(site.part(found.index), site.type->open(whole, {found.index}),
                                 {*found.alternative})
                          : part(site, whole, {found.index});
    if (!refused) return {};
    return std::move(*refused).inside(name);
  }

  ValueScanner in_;
};

inline Refused parse_value(const Site& site, std::string_view text, Object& value) {
  return ValueParser(text).parse(site, value);
}

}  // namespace protolens::detail::runtime
