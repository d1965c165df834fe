#pragma once

#include <cstddef>
#include <string_view>

#include <protolens/reflect/run.hpp>

namespace protolens {

/// A string that can be a template argument: the `"name"` in `lensOf<"name">`.
template <std::size_t Size>
struct FixedString {
  // A C array, because compilers print one as a string in their diagnostics.
  char text[Size]{};

  constexpr FixedString() = default;

  constexpr FixedString(const char (&literal)[Size]) {
    detail::copy_text(text, {literal, Size - 1});
  }

  /// Requires `source.size() < Size`.
  constexpr explicit FixedString(std::string_view source) { detail::copy_text(text, source); }

  constexpr std::string_view view() const { return {text, Size - 1}; }
};

namespace detail {

/// The characters that `Spell{}(put)` gives to `put`, as a string of just their size.
template <class Spell>
constexpr auto spelled(Spell /*spell*/) {
  constexpr std::size_t size = [] {
    std::size_t characters = 0;
    Spell{}([&](char /*c*/) { ++characters; });
    return characters;
  }();
  FixedString<size + 1> result;
  std::size_t next = 0;
  Spell{}([&](char c) { result.text[next++] = c; });
  return result;
}

}  // namespace detail
}  // namespace protolens
