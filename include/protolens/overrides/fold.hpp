#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

#include <protolens/overrides/plan.hpp>
#include <protolens/overrides/type.hpp>

// Reading along a plan, with the meaning of `Intent::fold` in optics/step.hpp.

namespace protolens::detail::runtime {

/// It gives false to stop.
using FocusVisitor = std::function<bool(const void* focus)>;

std::vector<Entry> chosen_elements(const Type& type, const void* container, const Step& step);

/// Gives false if `visit` stopped it.
inline bool fold(const Type& type, const void* value, std::span<const Step> steps,
                 const FocusVisitor& visit) {
  if (steps.empty()) return visit(value);
  const Step& step = steps.front();
  const Type& part = type.part(step.index);
  const auto go_on = [&](const void* found) { return fold(part, found, steps.subspan(1), visit); };
  if (step.kind == Step::Kind::every || step.kind == Step::Kind::selector) {
    return std::ranges::all_of(chosen_elements(type, value, step), go_on, &Entry::value);
  }
  if (const void* const found = type.find(value, step.key())) return go_on(found);
  return type.form != Form::optional || go_on(part.make().get());
}

/// The elements that `[*]` or `[field=value]` chooses.
inline std::vector<Entry> chosen_elements(const Type& type, const void* container,
                                          const Step& step) {
  std::vector<Entry> elements = type.entries(container);
  if (step.kind == Step::Kind::every) return elements;
  const FocusVisitor differs = [&](const void* field) {
    return !step.literal.get_deleter().type->equal(field, step.literal.get());
  };
  std::erase_if(elements, [&](const Entry& element) {
    return fold(type.part(0), element.value, step.field, differs);
  });
  return elements;
}

}  // namespace protolens::detail::runtime
