/* A short cut through a chain of doors, each of which hides the way to open the next.
 *
 * The exact test opens one link of a chain in each pass over the level. This treats regions and
 * doors as a graph and follows the whole chain at once, by flood fill. It takes only the plain
 * cases, so it may miss a door that can be opened but never names one that can't. */
#pragma once

#include "modes/patrol/sim/def.h"
#include "sim/regions.h"

typedef struct {
  const PatrolDef *def;
  const CollisionWorld *collision;
  bool *door_open; /* its gates, which are left as they were */
  Regions *regions;
  uint64_t start_region;
} DoorChainDef;

/* Sets the flags of shut doors that the player can open. */
void door_chain_follow(DoorChainDef level, bool *opens);
