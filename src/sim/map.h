/* The solid parts of a level, and how circles and sight lines meet them. */
#pragma once

#include "base/grid.h"
#include "base/polygon.h"

enum { NO_SOLID = -1, NO_GATE = -1, SLIDE_MAX_POINTS = 5 };

/* Sight is a very thin circle, so that it can't slip between two edges that share a corner. */
#define SIGHT_RADIUS 1e-5

typedef struct {
  Segment line;
  double radius; /* if negative, it stops only larger circles, and their centres that much nearer */
  int32_t gate;  /* NO_GATE, or the index of the flag that removes this solid */
} Solid;

/* A zeroed Map is empty and endless. */
typedef struct {
  ARRAY(Solid) solids;
  ARRAY(Polygon) blocks;
  Grid solid_grid, block_grid;
  bool is_bounded;
  Box bounds;
  int gate_count;
  const bool *gates_open; /* set by the owner if any solid has a gate */
} Map;

typedef struct {
  double share; /* of the path covered before the contact; 1 without one */
  int solid;
} MapHit;

/* Where a circle went in one move: a few straight pieces, ending where it stopped. */
typedef struct {
  Vec2 points[SLIDE_MAX_POINTS];
  int count;
} Slide;

Map map_copy(const Map *map);
void map_clear(Map *map);
/* Whatever is asked of the map from now on draws on this, which may be NULL. */
void map_set_allowance(Map *map, Allowance *allowance);
void map_set_bounds(Map *map, Box bounds);
void map_add_solid(Map *map, Solid solid);
void map_add_wall(Map *map, Polygon polyline, double thickness);
void map_add_block(Map *map, Polygon outline);

static inline Allowance *map_allowance(const Map *map) {
  return map->solid_grid.allowance;
}

MapHit map_sweep(const Map *map, Segment path, double radius);
/* Whether a sweep meets anything. It tries the solid `suspect` first, and leaves what it met there,
 * so asking much the same again is quick. */
bool map_is_blocked(const Map *map, Segment path, double radius, int *suspect);
bool map_has_line_of_sight(const Map *map, Vec2 from, Vec2 to);

/* Moves a circle, sliding along what it meets. It never passes through, however far it goes. */
Slide map_slide(const Map *map, Vec2 from, Vec2 motion, double radius);

/* False only if no solid reaches into the box, whatever the gates do. */
bool map_may_touch(const Map *map, Box box);

bool map_has_room(const Map *map, Vec2 centre, double radius);

/* `centre` if a circle fits there, else a place near it that does, else `centre` all the same. */
Vec2 map_nearest_room(const Map *map, Vec2 centre, double radius);
