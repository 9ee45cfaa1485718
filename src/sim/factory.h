/* Hands out game objects from a pool in a world's state, so that play allocates nothing. */
#pragma once

#include "base/pool.h"
#include "sim/world.h"

typedef struct {
  Pool *pool;
  char *products;
  size_t product_size;
} Factory;

Factory factory_new(World *world, int capacity, size_t product_size);

/* The number of a new, zeroed product. The game sized the factory, so there must be one. */
int factory_make(const Factory *factory);
void factory_recycle(const Factory *factory, int product);

static inline void *factory_get(const Factory *factory, int product) {
  return factory->products + (size_t)product * factory->product_size;
}
static inline bool factory_is_out(const Factory *factory, int product) {
  return pool_is_taken(factory->pool, product);
}
static inline int factory_count_out(const Factory *factory) {
  return factory->pool->taken;
}
