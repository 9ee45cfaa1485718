/* A priority queue of numbered items, cheapest first. */
#pragma once

#include "base/mem.h"

typedef struct {
  double cost;
  int item;
} HeapEntry;

/* A zeroed Heap is empty. Release it with array_free(). */
typedef ARRAY(HeapEntry) Heap;

void heap_push(Heap *heap, int item, double cost);

/* The queue must not be empty. */
HeapEntry heap_pop(Heap *heap);
