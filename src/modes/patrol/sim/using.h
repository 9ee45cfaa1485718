/* What the player does with their hands: working a switch or a door, and throwing. */
#pragma once

#include "modes/patrol/sim/state.h"

#define USE_RANGE 1.2
#define THROW_RANGE 8.0

typedef enum { USABLE_NOTHING, USABLE_SWITCH, USABLE_DOOR } UsableType;

typedef struct {
  UsableType type;
  int index;
  Vec2 place; /* of the switch, or of the nearest part of the door */
} Usable;

/* What `use` would work for a player at this place. */
Usable using_find(const PatrolWorld *self, Vec2 place);
/* Where a thing comes down that is thrown at a place. */
Vec2 using_landing(const PatrolWorld *self, Vec2 from, Vec2 aim);

void using_init(PatrolWorld *self);
void using_update(PatrolWorld *self, Input input);
