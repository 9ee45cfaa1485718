/* Draws a convex route from a seed. */
#pragma once

#include "base/rng.h"

enum { ROUTE_MIN_SIDES = 3, ROUTE_MAX_SIDES = 5 };

typedef struct {
  int min_sides, max_sides;
  double min_size, max_size; /* at least half a metre */
} RandomRouteDef;

/* Writes the corners counter-clockwise, in whole centimetres, and returns how many there are.
 * The first is (0, 0), on the south side of the route's rectangle. */
int random_route_draw(const RandomRouteDef *def, Rng *rng, Vec2 corners[ROUTE_MAX_SIDES]);
