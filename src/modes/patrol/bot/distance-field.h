/* How far each node of a roadmap is from the nearest of some sources, guards aside.
 *
 * Dijkstra's algorithm from all the sources at once, since the search asks for the distance from
 * wherever the player has got to. It is filled outwards only as far as asked, so a short goal
 * search on a large map stays cheap. */
#pragma once

#include "base/heap.h"
#include "modes/patrol/bot/danger-map.h"

typedef ARRAY(int) NodeList;

/* How much longer a way counts for what lies on it. With a zeroed one, it is as long as it is. */
typedef struct {
  double per_failure;
  DangerMap *danger_map; /* may be NULL */
  double per_danger;
  bool forgets_failures; /* so that the same state always gives the same way */
  const float *dislike;  /* for each node, or NULL */
} Caution;

typedef struct {
  const Roadmap *roadmap;
  double *distance; /* INFINITY where no way is known */
  int32_t *next;    /* towards the source, or NO_INDEX */
  /* Had failures or was near danger when the distance field was filled. Later failures must not
   * change what a move does. */
  bool *is_risky;
  NodeList known; /* the nodes that have a distance */
  Heap frontier;
  Caution caution;
} DistanceField;

/* Where a point joins the roadmap. */
typedef struct {
  int node; /* NO_INDEX if it has no way to a source */
  double distance;
} RoadmapEntry;

DistanceField distance_field_new(const Roadmap *roadmap);
void distance_field_clear(DistanceField *distance_field);

/* Forgets all but the sources. */
void distance_field_start(DistanceField *distance_field, const NodeList *sources, Caution caution);

/* Finds the way from every node within `horizon`. False if there is nothing more to find. */
bool distance_field_extend(DistanceField *distance_field, double horizon, SearchMonitor *monitor);

/* Finds the way from a place, if there is one, and from `room` metres further. */
void distance_field_extend_to(DistanceField *distance_field, Vec2 position, double room,
                              SearchMonitor *monitor);

RoadmapEntry distance_field_entry(const DistanceField *distance_field, Vec2 position);

/* A point on the way that can be walked to in a straight line; `position` if there is none. */
Vec2 distance_field_waypoint(const DistanceField *distance_field, Vec2 position);

/* The first door on the way from a place that is shut in the world as it now stands, if any. Doors
 * that the player can open don't count. */
Obstruction distance_field_find_door(const DistanceField *distance_field, Vec2 position);
