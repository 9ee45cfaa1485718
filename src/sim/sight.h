/* What a watcher can see. Sensing, the checks and exposure all ask sight_senses(), and the drawn
 * cones are made from its parts, so that they can't disagree. */
#pragma once

#include "sim/collision.h"

typedef struct {
  Vec2 eye, facing;
  double range, field_of_view;
  const Polygon *area; /* it sees nothing outside this; may be NULL */
} Sight;

bool sight_senses(const Sight *sight, const CollisionWorld *collision, Vec2 point);

/* The part of that which has nothing to do with where the watcher stands. */
bool sight_is_exposed(const Sight *sight, const CollisionWorld *collision, Vec2 point);
