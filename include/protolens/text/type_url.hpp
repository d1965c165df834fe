#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include <protolens/reflect/names.hpp>
#include <protolens/text/escapes.hpp>
#include <protolens/text/options.hpp>

// What stands in the brackets of an expanded Any.

namespace protolens::detail {

inline constexpr std::string_view any_name = "google.protobuf.Any";

constexpr bool is_url_character(char c) {
  return is_digit(c) || is_upper(c) || is_lower(c) ||
         std::string_view("_-.~!$&()*+,;=%/").find(c) != std::string_view::npos;
}

/// Whether it is a prefix, a slash and a name, in characters that need no quotes.
constexpr bool is_type_url(std::string_view url) {
  for (std::size_t index = 0; index < url.size(); ++index) {
    if (!is_url_character(url[index])) return false;
    if (url[index] == '%' && leading_digits(url.substr(index + 1), 16, 2).count != 2) return false;
  }
  return url.find('/') != std::string_view::npos && url.front() != '/' && url.back() != '/';
}

/// The type that a URL names, or null.
inline const AnyType* find_any_type(std::span<const AnyType> types, std::string_view url) {
  for (const AnyType& type : types) {
    if (type.info().name == url.substr(url.rfind('/') + 1)) return &type;
  }
  return nullptr;
}

}  // namespace protolens::detail
