/* How far each place of a roadmap is from the nearest of some sources, guards aside.
 * It is filled outwards only as far as asked, so a short errand on a large map stays cheap. */
#pragma once

#include "analysis/patrol/bot-queue.h"
#include "analysis/patrol/bot-roadmap.h"

typedef ARRAY(int) PlaceList;

typedef struct {
  const Roadmap *roadmap;
  double *distance; /* INFINITY where no way is known */
  int32_t *next;    /* towards the source, or NO_INDEX */
  /* Had setbacks when the compass was filled. Later ones must not change what a move does. */
  bool *is_risky;
  PlaceList known; /* the places that have a distance */
  Queue frontier;
  double caution;
} Compass;

/* Where a point joins the roadmap. */
typedef struct {
  int place; /* NO_INDEX if it has no way to a source */
  double distance;
} Foothold;

Compass compass_new(const Roadmap *roadmap);
void compass_clear(Compass *compass);

/* Forgets all but the sources. Places will count as longer by `caution` for each setback there. */
void compass_start(Compass *compass, const PlaceList *sources, double caution);

/* Finds the way from every place within `horizon`. False if there is nothing more to find. */
bool compass_extend(Compass *compass, double horizon, Effort *effort);

Foothold compass_foothold(const Compass *compass, Vec2 position);

/* A point on the way that can be walked to in a straight line; `position` if there is none. */
Vec2 compass_waypoint(const Compass *compass, Vec2 position);
