#include "modes/patrol/bot/queue.h"

void queue_push(Queue *queue, int item, double cost) {
  array_reserve(queue, queue->count + 1);
  int hole = queue->count++;
  for (; hole > 0 && queue->items[(hole - 1) / 2].cost > cost; hole = (hole - 1) / 2)
    queue->items[hole] = queue->items[(hole - 1) / 2];
  queue->items[hole] = (QueueEntry){cost, item};
}

QueueEntry queue_pop(Queue *queue) {
  QueueEntry cheapest = queue->items[0];
  QueueEntry last = queue->items[--queue->count];
  int hole = 0;
  for (int child = 1; child < queue->count; child = 2 * hole + 1) {
    if (child + 1 < queue->count && queue->items[child + 1].cost < queue->items[child].cost)
      child++;
    if (queue->items[child].cost >= last.cost)
      break;
    queue->items[hole] = queue->items[child];
    hole = child;
  }
  queue->items[hole] = last;
  return cheapest;
}
