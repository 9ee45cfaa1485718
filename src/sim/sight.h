/* What a watcher can see. */
#pragma once

#include "sim/collision.h"

typedef struct {
  Vec2 eye, facing;
  double range, field_of_view;
  const Polygon *area; /* it sees nothing outside this; may be NULL */
} Sight;

bool sight_covers(const Sight *sight, const CollisionWorld *collision, Vec2 point);
