#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <protolens/message/limits.hpp>
#include <protolens/overrides/describe.hpp>
#include <protolens/overrides/fold.hpp>
#include <protolens/overrides/plan.hpp>
#include <protolens/overrides/print_value.hpp>
#include <protolens/support/result.hpp>

namespace protolens {
namespace detail::runtime {

inline Result<std::vector<std::string>> read_path(const Site& root, const void* source,
                                                  std::string_view path) {
  Plan plan(root);
  if (Refused refused = plan.follow(path)) return error_at(*root.type, path, std::move(*refused));

  // `maybe'x` has a focus also where x is absent, so its last step is taken here.
  std::span<const Step> steps = plan.steps;
  const bool shows_absence = plan.as_optional && plan.focus.type->form != Form::oneof;
  if (shows_absence) steps = steps.first(steps.size() - 1);
  std::vector<std::string> texts;
  fold(*root.type, source, steps, [&](const void* focus) {
    if (shows_absence) focus = plan.parent.type->find(focus, plan.steps.back().key());
    texts.push_back(focus ? print_value(*plan.focus.type, focus) : std::string(null_text));
    return true;
  });
  return texts;
}

}  // namespace detail::runtime

/// The foci that `to_vector(lensOf<path>, source)` has, each as the value of an override. A path
/// that does not fit the type is an error, and one that finds nothing is not.
///
///     read_path(graph, "node[op=Conv2D].name")  // {"\"conv1\"", "\"conv2\""}
template <Overridable S>
Result<std::vector<std::string>> read_path(const S& source, std::string_view path,
                                           Limits limits = {}) {
  return detail::runtime::read_path({&detail::runtime::type_of<S>(), limits.max_depth}, &source,
                                    detail::trim(path));
}

}  // namespace protolens
