#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <protolens/optics/keys.hpp>
#include <protolens/overrides/type.hpp>
#include <protolens/reflect/names.hpp>
#include <protolens/support/quote.hpp>

// Any value as one line that parse_value.hpp reads back.

namespace protolens::detail::runtime {

/// The text of an empty optional or oneof.
inline constexpr std::string_view null_text = "null";

/// Whether a scalar's text needs no quotes, in a path or in a value.
inline bool is_bare(std::string_view text) {
  return !text.empty() && text != null_text && is_ascii(text) &&
         std::ranges::all_of(text, [](char c) {
           return is_name_character(c) || std::string_view("+-./()").find(c) != std::string::npos;
         });
}

inline std::string print_value(const Type& type, const void* value) {
  if (type.is_leaf()) {
    const std::string text = type.print(value);
    return type.form == Form::scalar && is_bare(text) ? text : quote(text);
  }
  if (type.form == Form::opaque) return "<opaque>";
  if (!type.message().name.empty()) return join({"{", type.print(value), "}"});
  if (type.form == Form::optional) {
    const void* const held = type.find(value, {});
    return held == nullptr ? std::string(null_text) : print_value(type.part(0), held);
  }

  std::string items;
  for (const auto& [key, item] : type.entries(value)) {
    const Type& part = type.part(key.index);
    if (part.form == Form::opaque && !type.has_elements()) continue;
    if (!items.empty()) items += ", ";
    if (type.form == Form::map) items.append(print_value(type.key_type(), key.key)).append(": ");
    if (!type.has_elements()) items.append(type.names[key.index]).append(": ");
    items += print_value(part, item);
  }
  if (type.form == Form::oneof && items.empty()) return std::string(null_text);
  return type.has_elements() && type.form != Form::map ? join({"[", items, "]"})
                                                       : join({"{", items, "}"});
}

/// The step of a path to an element: `[3]`, `[GPU]`, `["a.b"]`.
inline std::string print_subscript(const Type& container, Key key) {
  if (container.form != Form::map) return join({"[", std::to_string(key.index), "]"});
  const Type& type = container.key_type();
  const bool is_text = type.form == Form::string;
  return join({"[", is_text ? key_text(type.print(key.key)) : print_value(type, key.key), "]"});
}

}  // namespace protolens::detail::runtime
