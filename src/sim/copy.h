/* Copying one world's state into another. */
#pragma once

#include <assert.h>

#include "sim/world.h"

/* Both must have asked for the same blocks of state. */
static inline void world_copy_state(World *world, const World *source) {
  assert(world->class == source->class && world->state_size == source->state_size);
  void *snapshot = mem_alloc(1, source->state_size);
  world_save(source, snapshot);
  world_restore(world, snapshot);
  free(snapshot);
}
