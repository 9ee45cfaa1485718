/* What a watcher can see. Sensing and the drawn cones both come from here. */
#pragma once

#include "sim/map.h"

enum { SIGHT_MAX_POINTS = 768 };

typedef struct {
  Vec2 eye, facing;
  double range, field_of_view;
  const Polygon *area; /* it sees nothing outside this; may be NULL */
} Sight;

bool sight_covers(const Sight *sight, const Map *map, Vec2 point);

/* The far edge of what is seen, counter-clockwise: a fan round the eye. Returns its length. */
int sight_outline(const Sight *sight, const Map *map, Vec2 points[SIGHT_MAX_POINTS]);
