#include "base/mem.h"

void *mem_alloc(size_t count, size_t size) {
  void *memory = calloc(count ? count : 1, size ? size : 1);
  if (!memory)
    abort();
  return memory;
}

void *mem_reserve(void *items, int *capacity, int needed, size_t size) {
  if (needed <= *capacity)
    return items;
  *capacity = needed + needed / 2 + 8;
  void *grown = realloc(items, (size_t)*capacity * size);
  if (!grown)
    abort();
  return grown;
}
