#pragma once

#include <utility>

namespace protolens::detail {

/// Runs an action at the end of its scope, also when an exception ends it.
template <class Action>
class Finally {
 public:
  constexpr explicit Finally(Action action) : action_(std::move(action)) {}
  Finally(const Finally&) = delete;
  Finally& operator=(const Finally&) = delete;
  [[gnu::always_inline]] constexpr ~Finally() { action_(); }

 private:
  Action action_;
};

}  // namespace protolens::detail
