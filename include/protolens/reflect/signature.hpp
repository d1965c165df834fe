#pragma once

#include <cstddef>
#include <string_view>

#include <protolens/reflect/fixed_string.hpp>

// The name of an enumerator or a member, from the way that the compiler spells a constant.

namespace protolens::detail {

/// The name that a signature ends in: "Enum::NAME]" or "(&object.name)}]". Empty for the "(Enum)5]"
/// of a value that has none.
constexpr std::string_view last_name(const char* signature, std::size_t size) {
  const char* end = signature + size;
  while (end[-1] == ']' || end[-1] == '}' || end[-1] == ')') --end;
  const char* start = end;
  for (char c = start[-1]; c != ':' && c != '.' && c != ' ' && c != ')'; c = start[-1]) --start;
  const bool is_number = *start == '-' || (*start >= '0' && *start <= '9');
  return {start, is_number ? 0 : static_cast<std::size_t>(end - start)};
}

/// A copy of the name alone, so that no program holds the signature.
template <auto Value>
consteval auto name_of() {
  constexpr std::string_view name = last_name(__PRETTY_FUNCTION__, sizeof __PRETTY_FUNCTION__ - 1);
  return FixedString<name.size() + 1>(name);
}

}  // namespace protolens::detail
