/* sight_senses() in parts, for the many rays that a player imagines from each watcher. It keeps the
 * few solids near each one at hand, since looking them up would be most of the work. */
#pragma once

#include "sim/sight.h"

typedef struct {
  Box box;
  const Solid *solid;
} NearSolid;

/* One watcher's. A zeroed one is ready. */
typedef struct {
  Box reach; /* it holds every solid that comes into this */
  ARRAY(NearSolid) solids;
} Sightlines;

/* As a cosine, with room for rounding. */
#define ALL_ROUND (-2.0)

/* The sight's cosine is that of half its field of view. */
double sightlines_cosine(const Sight *sight);

/* Within its range and its field of view. */
static inline bool sightlines_face(const Sight *sight, double cosine, Vec2 place) {
  Vec2 offset = vec2_sub(place, sight->eye);
  return vec2_dot(offset, offset) <= sight->range * sight->range &&
         vec2_dot(offset, sight->facing) >= vec2_length(offset) * cosine - 1e-12;
}

/* The rest: nothing is in the way, and the place is exposed. */
bool sightlines_reach(Sightlines *self, const Sight *sight, const CollisionWorld *collision,
                      Vec2 place);
