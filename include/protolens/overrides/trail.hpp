#pragma once

#include <cstddef>
#include <span>
#include <string>

#include <protolens/optics/step.hpp>
#include <protolens/overrides/parts.hpp>
#include <protolens/overrides/print_value.hpp>
#include <protolens/overrides/type.hpp>

namespace protolens::detail::runtime {

/// One step of a walk through a value. Its text is only made where a path is wanted.
struct Turn {
  const Type* from = nullptr;
  Key key{};
  bool is_every = false;  ///< Whether it stands for all elements.
};

inline std::string print_path(std::span<const Turn> trail) {
  std::string path;
  for (std::size_t index = 0; index < trail.size(); ++index) {
    const auto& [from, key, is_every] = trail[index];
    if (from->has_elements()) {
      path += is_every ? "[*]" : print_subscript(*from, key);
    } else if (from->form != Form::optional) {
      const Turn* const next = index + 1 < trail.size() ? &trail[index + 1] : nullptr;
      const bool is_implied = from->form == Form::record && next != nullptr &&
                              next->from->form == Form::oneof &&
                              is_unambiguous(*from, next->from->names[next->key.index]);
      if (!is_implied) print_name(path, from->names[key.index]);
    }
  }
  return path;
}

}  // namespace protolens::detail::runtime
