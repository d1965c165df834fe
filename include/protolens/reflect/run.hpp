#pragma once

#include <cstddef>
#include <string_view>

// Spans and text for code that runs at compile time. The compiler interprets every call, and the
// standard's forms of these make several for each element.

namespace protolens::detail {

template <class T>
struct Run {
  T* items = nullptr;
  std::size_t size = 0;
};

/// Gives the end of the copy.
constexpr char* copy_text(char* to, std::string_view text) {
  const char* from = text.data();
  for (const char* const end = from + text.size(); from != end;) *to++ = *from++;
  return to;
}

constexpr bool same_text(std::string_view a, std::string_view b) {
  const std::size_t size = a.size();
  if (size != b.size()) return false;
  const char* const left = a.data();
  const char* const right = b.data();
  std::size_t same = 0;
  while (same < size && left[same] == right[same]) ++same;
  return same == size;
}

}  // namespace protolens::detail
