/* A priority queue of numbered items, cheapest first. */
#pragma once

#include "base/mem.h"

typedef struct {
  double cost;
  int item;
} QueueEntry;

/* A zeroed Queue is empty. Release it with array_free(). */
typedef ARRAY(QueueEntry) Queue;

void queue_push(Queue *queue, int item, double cost);

/* The queue must not be empty. */
QueueEntry queue_pop(Queue *queue);
