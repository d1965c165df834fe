#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <limits>
#include <malloc.h>
#include <new>

#include "support/heap.hpp"

namespace {

constexpr std::size_t no_cap = std::numeric_limits<std::size_t>::max();

std::size_t allocations = 0;
std::size_t in_use = 0;
std::size_t at_start = 0;
std::size_t peak = 0;
std::size_t cap = no_cap;

}  // namespace

void test::watch_heap(std::size_t cap_bytes) {
  allocations = 0;
  at_start = peak = in_use;
  cap = in_use + cap_bytes;
}

test::HeapUse test::heap_use() {
  cap = no_cap;
  return {allocations, peak - at_start};
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  if (in_use > cap || size > cap - in_use) return nullptr;
  void* const memory = std::malloc(size);
  ++allocations;
  in_use += malloc_usable_size(memory);
  peak = std::max(peak, in_use);
  return memory;
}

void* operator new(std::size_t size) {
  if (void* const memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
  in_use -= malloc_usable_size(memory);
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }
