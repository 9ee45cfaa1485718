/* A roadmap: nodes where the player fits, and the straight edges between them.
 *
 * The nodes are a lattice, pushed clear of the solids, and the middle of each gap that the lattice
 * could miss. Every edge is swept with the player's circle, so a way along them can be walked. */
#pragma once

#include "modes/patrol/bot/traits.h"

typedef struct {
  int32_t to, next; /* `next` is the next edge from the same node, or NO_INDEX */
  float length, penalty;
  bool meets_door;
} RoadmapEdge;

typedef struct {
  Vec2 position;
  int32_t first_edge;
  int32_t failures; /* how often the search came to grief here */
} RoadmapNode;

typedef struct {
  const PatrolWorld *patrol;
  LevelTraits traits;
  CollisionWorld collision; /* borrows the world's solids, but has `passable` for its gates */
  bool *passable;           /* for each door: it is open, or the player can open it there */
  double radius;            /* the player's */
  double spacing;           /* of the lattice */
  double max_edge;
  ARRAY(RoadmapNode) nodes;
  ARRAY(RoadmapEdge) edges;
  Grid grid;
} Roadmap;

void roadmap_free(Roadmap *roadmap);

/* Whether it is open, or the player has only to walk up to it, or use it. */
bool door_is_passable(const PatrolWorld *patrol, int door);

/* Brings `passable` in line with the world. */
void roadmap_update_doors(Roadmap *roadmap);

/* Whether a door that counted as passable has since shut. */
bool roadmap_is_stale(const Roadmap *roadmap);

bool roadmap_is_clear(const Roadmap *roadmap, Vec2 from, Vec2 to);

#define LOSE_PENALTY 1e5

/* How many metres of detour it is worth to avoid the triggers of a zone, of a pickup that a win
 * may not need, or of whatever lies on a path. */
double zone_penalty(const PatrolDef *def, const ZoneDef *zone);
double pickup_penalty(const PatrolDef *def, const PickupDef *pickup);
double roadmap_penalty(const Roadmap *roadmap, Vec2 from, Vec2 to);
