/* A priority queue of numbered items, cheapest first, as a binary heap. */
#pragma once

#include <assert.h>

#include "base/mem.h"

typedef struct {
  double cost;
  int item;
} HeapEntry;

/* A zeroed Heap is empty. Release it with array_free(). */
typedef ARRAY(HeapEntry) Heap;

static inline void heap_push(Heap *heap, int item, double cost) {
  if (heap->count == heap->capacity)
    array_reserve(heap, heap->count + 1);
  int hole = heap->count++;
  for (; hole > 0 && heap->items[(hole - 1) / 2].cost > cost; hole = (hole - 1) / 2)
    heap->items[hole] = heap->items[(hole - 1) / 2];
  heap->items[hole] = (HeapEntry){cost, item};
}

static inline HeapEntry heap_pop(Heap *heap) {
  assert(heap->count > 0);
  HeapEntry cheapest = heap->items[0];
  HeapEntry last = heap->items[--heap->count];
  int hole = 0;
  for (int child = 1; child < heap->count; child = 2 * hole + 1) {
    if (child + 1 < heap->count && heap->items[child + 1].cost < heap->items[child].cost)
      child++;
    if (heap->items[child].cost >= last.cost)
      break;
    heap->items[hole] = heap->items[child];
    hole = child;
  }
  heap->items[hole] = last;
  return cheapest;
}
