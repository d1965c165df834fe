#pragma once

#include <cstdint>

namespace protolens::detail {

/// Tells types apart in a constant expression, where `typeid` cannot be compared in C++20.
struct TypeId {
  // The address alone would do, but under its sanitizers GCC cannot prove two addresses unequal.
  std::uint64_t name_hash;
  const void* address;
};

template <class... Ts>
inline constexpr char type_marker = 0;

template <class... Ts>
constexpr std::uint64_t hash_of_names() {
  std::uint64_t hash = 0;
  for (const char c : __PRETTY_FUNCTION__) hash = (hash * 257) + static_cast<unsigned char>(c);
  return hash;
}

template <class... Ts>
inline constexpr TypeId type_id{hash_of_names<Ts...>(), &type_marker<Ts...>};

}  // namespace protolens::detail
