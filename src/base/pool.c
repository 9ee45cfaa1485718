#include "base/pool.h"

#include <assert.h>

void pool_init(Pool *pool, int capacity) {
  pool->capacity = capacity;
  pool->taken = 0;
  pool->first_free = capacity ? 0 : POOL_EMPTY;
  for (int slot = 0; slot < capacity; slot++)
    pool->next_free[slot] = slot + 1 < capacity ? slot + 1 : POOL_EMPTY;
}

int pool_take(Pool *pool) {
  int slot = pool->first_free;
  if (slot != POOL_EMPTY) {
    pool->first_free = pool->next_free[slot];
    pool->next_free[slot] = POOL_TAKEN;
    pool->taken++;
  }
  return slot;
}

void pool_give_back(Pool *pool, int slot) {
  assert(pool_is_taken(pool, slot));
  pool->next_free[slot] = pool->first_free;
  pool->first_free = slot;
  pool->taken--;
}
