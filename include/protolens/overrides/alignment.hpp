#pragma once

#include <algorithm>
#include <cstddef>

#include <protolens/overrides/type.hpp>

// Which elements of two lists belong together.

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
    return std::ranges::all_of(type.entries(a), [&](const Entry& entry) {
      return same_value(type.part(0), entry.value, type.find(b, entry.key));
    });
  }
  const std::size_t count = type.is_indexed() ? type.size(a) : type.names.size();
  for (std::size_t index = 0; index < count; ++index) {
    if (!same_at({index})) return false;
  }
  return true;
}

/// Looks a bounded way ahead, so that it stays linear where a shortest edit script would not.
class Alignment {
 public:
  struct Gap {
    std::size_t removed = 0;
    std::size_t inserted = 0;
  };

  Alignment(const Type& list, const void* a, const void* b) : list_(&list), a_(a), b_(b) {}

  bool is_same(std::size_t from, std::size_t to) const {
    const void* const old_element = list_->find(a_, {from});
    return old_element != nullptr && same_value(list_->part(0), old_element, list_->find(b_, {to}));
  }

  /// For two elements that differ, the run after which the lists agree again. It is empty where the
  /// one is best seen as an edit of the other.
  Gap gap_at(std::size_t from, std::size_t to) {
    const std::size_t old_rest = list_->size(a_) - from;
    const std::size_t new_rest = list_->size(b_) - to;
    if (list_->form == Form::array || (old_rest == new_rest && is_same(from + 1, to + 1)))
      return {};
    const std::size_t surplus = std::max(old_rest, new_rest) - std::min(old_rest, new_rest);
    for (std::size_t attempt = 0; attempt <= farthest_look; ++attempt) {
      // The likeliest run is the one that explains the difference in size.
      const std::size_t run = attempt == 0 ? surplus : attempt;
      if (run == 0 || run > shifts_left_) continue;
      const bool removes = (attempt > 0 || old_rest > new_rest) && is_same(from + run, to);
      if (!removes && !is_same(from, to + run)) continue;
      shifts_left_ -= run;
      return removes ? Gap{run, 0} : Gap{0, run};
    }
    return {};
  }

 private:
  static constexpr std::size_t farthest_look = 8;

  const Type* list_;
  const void* a_;
  const void* b_;
  /// Applying each removal or insertion moves the rest of the list, so their number is bounded too.
  std::size_t shifts_left_ = 256;
};

}  // namespace protolens::detail::runtime
