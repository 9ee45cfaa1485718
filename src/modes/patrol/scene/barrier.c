#include "modes/patrol/scene/barrier.h"

Barrier barrier_from_mask(CollisionMask mask) {
  Barrier barrier = BARRIER_SOLID;
  while (barrier < BARRIER_NONE && barrier_mask(barrier) != mask)
    barrier++;
  return barrier;
}

Material barrier_material(Barrier barrier) {
  static const Material materials[] = {
      [BARRIER_SOLID] = {.name = "plaster", .colour = 0xe3d9c8, .opacity = 1, .roughness = 1},
      [BARRIER_GLASS] = {.name = "glass", .colour = 0xa8dcf5, .opacity = 0.35, .roughness = 0.05},
      [BARRIER_CURTAIN] = {.name = "curtain", .colour = 0x8e3f6e, .opacity = 1, .roughness = 1},
      [BARRIER_LOW] =
          {.name = "counter", .colour = 0x9a6a40, .opacity = 1, .roughness = 0.6, .height = 0.6},
  };
  return materials[barrier];
}
