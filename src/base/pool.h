/* A fixed set of numbered slots. It holds no pointers, so a byte copy of it is a pool too. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { POOL_EMPTY = -1, POOL_TAKEN = -2 };

typedef struct {
  int32_t capacity, taken, first_free;
  int32_t next_free[];
} Pool;

static inline size_t pool_size(int capacity) {
  return sizeof(Pool) + (size_t)capacity * sizeof(int32_t);
}
static inline bool pool_is_taken(const Pool *pool, int slot) {
  return pool->next_free[slot] == POOL_TAKEN;
}

/* `pool` points to pool_size(capacity) bytes. A new pool hands out its slots in order. */
void pool_init(Pool *pool, int capacity);

/* A free slot, or POOL_EMPTY. */
int pool_take(Pool *pool);
void pool_give_back(Pool *pool, int slot);
