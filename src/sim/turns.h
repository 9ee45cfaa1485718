/* The turning points that a circle can go straight to from a place: corners of an octagon drawn
 * round each end of each solid that gets in the way.
 *
 * Searches ask about the same places again and again, so answers are remembered. Remembering
 * changes no answer. */
#pragma once

#include "sim/map.h"

typedef struct {
  const Vec2 *points; /* valid until the next question */
  int count;
  int sweeps; /* that it takes to work them out */
} TurnList;

typedef struct Turns Turns;

Turns *turns_new(const Map *map);
void turns_free(Turns *turns);

/* Call after a gate may have opened or shut. True if one has. */
bool turns_check_gates(Turns *turns);

/* `blocker` is the solid that stands between the place and the goal. */
TurnList turns_from(Turns *turns, Vec2 place, double radius, int blocker);
