/* The solid parts of a level, and how circles and rays meet them.
 *
 * Every solid is a capsule, filed in a grid. A moving circle is tested as a ray against capsules
 * grown by its radius (continuous collision detection), so no speed carries it through a wall.
 * Moving, seeing and touching are separate questions, and a solid's mask says which it stops. */
#pragma once

#include "base/grid.h"
#include "base/polygon.h"

enum { NO_SOLID = -1, NO_GATE = -1, SLIDE_MAX_POINTS = 5 };

/* A ray is a very thin circle, so that it can't slip between two edges that share a corner. */
#define RAY_RADIUS 1e-5

typedef enum {
  MASK_MOVEMENT = 1 << 0,
  MASK_SIGHT = 1 << 1, /* and light */
  MASK_TOUCH = 1 << 2,
  MASK_LOW_SIGHT = 1 << 3, /* of someone who crouches */
  MASK_AIR = 1 << 4,       /* sound, and what is thrown */
  MASK_ALL = MASK_MOVEMENT | MASK_SIGHT | MASK_TOUCH | MASK_LOW_SIGHT | MASK_AIR,
} CollisionMask;

typedef struct {
  Segment line;
  double radius; /* if negative, it stops only larger circles, and their centres that much nearer */
  int32_t gate;  /* NO_GATE, or the index of the flag that removes this solid */
  CollisionMask mask; /* what it stops */
} Solid;

/* A zeroed one is empty and endless. */
typedef struct {
  ARRAY(Solid) solids;
  ARRAY(Polygon) blocks;
  ARRAY(Polygon) covers; /* they stop nothing, but nothing in them is seen */
  Grid solid_grid, block_grid, cover_grid;
  bool is_bounded;
  Box bounds;
  int gate_count;
  const bool *gates_open; /* set by the owner if any solid has a gate */
} CollisionWorld;

typedef struct {
  double share; /* of the path covered before the contact; 1 without one */
  int solid;
} CollisionHit;

/* Where a circle went in one move: a few straight pieces, ending where it stopped. */
typedef struct {
  Vec2 points[SLIDE_MAX_POINTS];
  int count;
} Slide;

CollisionWorld collision_copy(const CollisionWorld *collision);
void collision_clear(CollisionWorld *collision);
/* Whatever is asked of it from now on is charged to this, which may be NULL. */
void collision_set_budget(CollisionWorld *collision, WorkBudget *budget);
void collision_set_bounds(CollisionWorld *collision, Box bounds);
void collision_add_solid(CollisionWorld *collision, Solid solid);
void collision_add_wall(CollisionWorld *collision, Polygon polyline, double thickness,
                        CollisionMask mask);
/* If it stops movement, its inside has no room either. */
void collision_add_block(CollisionWorld *collision, Polygon outline, CollisionMask mask);
void collision_add_cover(CollisionWorld *collision, Polygon outline);

static inline WorkBudget *collision_budget(const CollisionWorld *collision) {
  return collision->solid_grid.budget;
}

static inline bool collision_is_over_budget(const CollisionWorld *collision) {
  return work_budget_is_spent(collision_budget(collision));
}

/* The first solid with some of the mask that a circle meets on a path. */
CollisionHit collision_cast(const CollisionWorld *collision, Segment path, double radius,
                            CollisionMask mask);

/* For a circle that moves, as is every question below that takes no mask. */
static inline CollisionHit collision_sweep(const CollisionWorld *collision, Segment path,
                                           double radius) {
  return collision_cast(collision, path, radius, MASK_MOVEMENT);
}
static inline bool collision_is_clear(const CollisionWorld *collision, Segment path,
                                      double radius) {
  return collision_sweep(collision, path, radius).solid == NO_SOLID;
}
/* Whether a sweep meets anything. It tries the solid `suspect` first, and leaves what it met there,
 * so asking much the same again is quick. */
bool collision_is_blocked(const CollisionWorld *collision, Segment path, double radius,
                          int *suspect);

static inline CollisionHit collision_cast_ray(const CollisionWorld *collision, Segment ray,
                                              CollisionMask mask) {
  return collision_cast(collision, ray, RAY_RADIUS, mask);
}
bool collision_is_in_cover(const CollisionWorld *collision, Vec2 place);

static inline bool collision_can_touch(const CollisionWorld *collision, Vec2 from, Vec2 to) {
  return collision_cast_ray(collision, (Segment){from, to}, MASK_TOUCH).solid == NO_SOLID;
}

/* Moves a circle, sliding along what it meets. It never passes through, however far it goes. */
Slide collision_slide(const CollisionWorld *collision, Vec2 from, Vec2 motion, double radius);

/* False only if no solid reaches into the box, whatever the gates do. */
bool collision_may_touch(const CollisionWorld *collision, Box box);

bool collision_has_room(const CollisionWorld *collision, Vec2 centre, double radius);

/* `centre` if a circle fits there, else a place near it that does, else `centre` all the same.
 * The search for that place ends with the budget. */
Vec2 collision_nearest_room(const CollisionWorld *collision, Vec2 centre, double radius);
