/* Finds a circle's way round solids.
 *
 * An A* search over the turning points of visibility-graph.h. Only solids that get in the way are
 * looked at, so the cost follows the detour and not the map. */
#pragma once

#include "sim/collision.h"

enum { NAV_PATH_MAX_POINTS = 8 };

/* The start of a way. If `arrives` is false it ends as near to the goal as the search got. */
typedef struct {
  Vec2 points[NAV_PATH_MAX_POINTS];
  int32_t count;
  int32_t sweeps; /* a measure of the search's cost that is the same on every machine */
  bool arrives;
} NavPath;

/* Working memory for searches. No search depends on an earlier one. */
typedef struct Navigator Navigator;

/* It goes round the solids that have some of the mask. */
Navigator *navigator_new(const CollisionWorld *collision, CollisionMask mask);
void navigator_free(Navigator *navigator);

NavPath navigator_find_path(Navigator *navigator, Vec2 from, Vec2 to, double radius);

/* It arrives only by a way that is shorter than `length`, and looks at no place beyond one. */
NavPath navigator_find_short_path(Navigator *navigator, Segment ends, double radius, double length);
