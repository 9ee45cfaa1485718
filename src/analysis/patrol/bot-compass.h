/* How far each place of a roadmap is from the nearest of some sources, guards aside. */
#pragma once

#include "analysis/patrol/bot-roadmap.h"

typedef ARRAY(int) PlaceList;

typedef struct {
  const Roadmap *roadmap;
  double *distance; /* INFINITY where there is no way */
  int32_t *next;    /* towards the source, or NO_INDEX */
  /* Had setbacks when the compass was filled. Later ones must not change what a move does. */
  bool *is_risky;
} Compass;

/* Where a point joins the roadmap. */
typedef struct {
  int place; /* NO_INDEX if it has no way to a source */
  double distance;
} Foothold;

Compass compass_new(const Roadmap *roadmap);
void compass_clear(Compass *compass);

/* Places count as longer by `caution` for each setback met there. */
void compass_fill(Compass *compass, const PlaceList *sources, double caution, Effort *effort);

Foothold compass_foothold(const Compass *compass, Vec2 position);

/* A point on the way that can be walked to in a straight line; `position` if there is none. */
Vec2 compass_waypoint(const Compass *compass, Vec2 position);
