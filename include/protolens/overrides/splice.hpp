#pragma once

#include <cstddef>
#include <span>

#include <protolens/overrides/type.hpp>

// Removing elements from a list and the reverse, each in one pass. `positions` rise.

namespace protolens::detail::runtime {

/// Moves elements within and between lists of one type.
class ElementMover {
 public:
  explicit ElementMover(const Type& list) : list_(&list), carried_(list.part(0).make()) {}

  /// `to_index` may be one past the end.
  void move(void* from, std::size_t from_index, void* to, std::size_t to_index) const {
    list_->exchange(from, {from_index}, carried_.get());
    list_->exchange(to, {to_index}, carried_.get());
  }

  void grow(void* list) const { list_->exchange(list, {list_->size(list)}, carried_.get()); }

 private:
  const Type* list_;
  Object carried_;
};

/// Gives the elements that were at `positions`, as a list.
inline Object take_out(const Type& type, void* list, std::span<const std::size_t> positions) {
  const ElementMover mover(type);
  Object taken = type.make();
  const std::size_t size = type.size(list);
  std::size_t count = 0;
  for (std::size_t index = positions.empty() ? size : positions[0]; index < size; ++index) {
    if (count < positions.size() && positions[count] == index) {
      mover.move(list, index, taken.get(), count++);
    } else {
      mover.move(list, index, list, index - count);
    }
  }
  for (; count > 0; --count) type.erase(list, {});
  return taken;
}

/// Afterwards the elements of the list `items` are at `positions`.
inline void put_in(const Type& type, void* list, std::span<const std::size_t> positions,
                   void* items) {
  const ElementMover mover(type);
  for (std::size_t added = 0; added < positions.size(); ++added) mover.grow(list);
  std::size_t index = type.size(list);
  for (std::size_t left = positions.size(); left > 0;) {
    if (positions[left - 1] == --index) {
      mover.move(items, --left, list, index);
    } else {
      mover.move(list, index - left, list, index);
    }
  }
}

}  // namespace protolens::detail::runtime
