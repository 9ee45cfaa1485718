/* Places where the player fits, and the straight roads between them.
 *
 * The places are a lattice, pushed clear of the solids, and the middle of each gap that the lattice
 * could miss. Every road is swept with the player's circle, so a way along them can be walked. */
#pragma once

#include "analysis/patrol/bot-effort.h"
#include "sim/patrol/patrol.h"

typedef struct {
  int32_t to, next; /* `next` is the next road from the same place, or NO_INDEX */
  float length, toll;
  bool meets_door;
} Road;

typedef struct {
  Vec2 position;
  int32_t first_road;
  int32_t setbacks; /* how often the search came to grief here */
} Place;

typedef struct {
  const PatrolWorld *patrol;
  Map map;        /* borrows the world's solids, but has `passable` for its gates */
  bool *passable; /* for each door: it is open, or the player has its key */
  double radius;  /* the player's */
  double spacing; /* of the lattice */
  double reach;   /* the longest road */
  ARRAY(Place) places;
  ARRAY(Road) roads;
  Grid grid;
} Roadmap;

/* Left incomplete if the effort ends meanwhile. The world must outlive it. */
Roadmap *roadmap_new(const PatrolWorld *patrol, Effort *effort);
void roadmap_free(Roadmap *roadmap);

/* Brings `passable` in line with the world. */
void roadmap_update_doors(Roadmap *roadmap);

/* Whether a door that counted as passable has since shut. */
bool roadmap_is_stale(const Roadmap *roadmap);

bool roadmap_is_clear(const Roadmap *roadmap, Vec2 from, Vec2 to);

/* How many metres of detour it is worth to avoid the triggers of a zone, or those on a path. */
double zone_toll(const PatrolPlan *plan, const ZonePlan *zone);
double roadmap_toll(const Roadmap *roadmap, Vec2 from, Vec2 to);
