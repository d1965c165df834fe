#pragma once

#include <cstddef>

#include <protolens/overrides/type.hpp>

namespace protolens::detail::runtime {

/// Whether `diff` would find nothing. Unlike `==`, it holds of a NaN and itself, and needs no
/// operator. A null value is an absent one.
inline bool same_value(const Type& type, const void* a, const void* b) {
  if (a == nullptr || b == nullptr) return a == b;
  if (type.is_leaf() || type.form == Form::opaque || type.form == Form::set) return type.same(a, b);
  const auto same_at = [&](Key key) {
    return same_value(type.part(key.index), type.find(a, key), type.find(b, key));
  };
  if (type.form == Form::optional) return same_at({});
  if (type.size(a) != type.size(b)) return false;
  if (type.form == Form::map) {
    for (const Entry& entry : type.entries(a)) {
      if (!same_value(type.part(0), entry.value, type.find(b, entry.key))) return false;
    }
    return true;
  }
  const std::size_t count = type.is_indexed() ? type.size(a) : type.names.size();
  for (std::size_t index = 0; index < count; ++index) {
    if (!same_at({index})) return false;
  }
  return true;
}

}  // namespace protolens::detail::runtime
