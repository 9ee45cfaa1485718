/* How far each place of a roadmap is from the nearest of some sources, guards aside.
 * It is filled outwards only as far as asked, so a short goal search on a large map stays cheap. */
#pragma once

#include "modes/patrol/bot/queue.h"
#include "modes/patrol/bot/roadmap.h"

typedef ARRAY(int) PlaceList;

typedef struct {
  const Roadmap *roadmap;
  double *distance; /* INFINITY where no way is known */
  int32_t *next;    /* towards the source, or NO_INDEX */
  /* Had setbacks when the distance field was filled. Later ones must not change what a move does.
   */
  bool *is_risky;
  PlaceList known; /* the places that have a distance */
  Queue frontier;
  double caution;
} DistanceField;

/* Where a point joins the roadmap. */
typedef struct {
  int place; /* NO_INDEX if it has no way to a source */
  double distance;
} Foothold;

DistanceField distance_field_new(const Roadmap *roadmap);
void distance_field_clear(DistanceField *distance_field);

/* Forgets all but the sources. Places will count as longer by `caution` for each setback there. */
void distance_field_start(DistanceField *distance_field, const PlaceList *sources, double caution);

/* Finds the way from every place within `horizon`. False if there is nothing more to find. */
bool distance_field_extend(DistanceField *distance_field, double horizon, Effort *effort);

Foothold distance_field_foothold(const DistanceField *distance_field, Vec2 position);

/* A point on the way that can be walked to in a straight line; `position` if there is none. */
Vec2 distance_field_waypoint(const DistanceField *distance_field, Vec2 position);
