#include "sim/factory.h"

#include <assert.h>
#include <string.h>

Factory factory_new(World *world, int capacity, size_t product_size) {
  Factory factory = {.product_size = product_size};
  factory.pool = world_add_state(world, 1, pool_size(capacity));
  factory.products = world_add_state(world, capacity, product_size);
  pool_init(factory.pool, capacity);
  return factory;
}

int factory_make(const Factory *factory) {
  int product = pool_take(factory->pool);
  assert(product != POOL_EMPTY);
  memset(factory_get(factory, product), 0, factory->product_size);
  return product;
}

void factory_recycle(const Factory *factory, int product) {
  pool_give_back(factory->pool, product);
}
