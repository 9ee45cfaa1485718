/* Copying one world's state into another. */
#pragma once

#include "sim/world.h"

/* Both must have asked for the same blocks of state. */
static inline void world_copy_state(World *world, const World *source) {
  void *snapshot = mem_alloc(1, source->state_size);
  world_save(source, snapshot);
  world_restore(world, snapshot);
  free(snapshot);
}
