#pragma once

#include <cstddef>

// Watches operator new, in a program that links heap.cpp.

namespace test {

struct HeapUse {
  std::size_t allocations = 0;
  std::size_t peak_bytes = 0;  ///< Above what was in use at the start.
};

/// Starts counting anew. From now on, a request that would pass `cap_bytes` throws `bad_alloc`.
void watch_heap(std::size_t cap_bytes);

/// What was used since `watch_heap`. It lifts the cap.
HeapUse heap_use();

template <class Action>
HeapUse heap_use_of(Action action, std::size_t cap_bytes = std::size_t{1} << 40U) {
  watch_heap(cap_bytes);
  action();
  return heap_use();
}

}  // namespace test
