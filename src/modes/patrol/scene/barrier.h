/* What a wall, an obstacle or a door stops, and what it is made of. */
#pragma once

#include "scene/model.h"
#include "sim/collision.h"

typedef enum { BARRIER_SOLID, BARRIER_GLASS, BARRIER_CURTAIN, BARRIER_LOW, BARRIER_NONE } Barrier;

static inline CollisionMask barrier_mask(Barrier barrier) {
  static const CollisionMask masks[] = {[BARRIER_SOLID] = MASK_ALL,
                                        [BARRIER_GLASS] = MASK_MOVEMENT | MASK_TOUCH | MASK_AIR,
                                        [BARRIER_CURTAIN] = MASK_SIGHT | MASK_LOW_SIGHT,
                                        [BARRIER_LOW] = MASK_MOVEMENT | MASK_TOUCH | MASK_LOW_SIGHT,
                                        [BARRIER_NONE] = 0};
  return masks[barrier];
}

/* The inverse of barrier_mask(). */
Barrier barrier_from_mask(CollisionMask mask);

Material barrier_material(Barrier barrier);
