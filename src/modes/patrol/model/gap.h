/* Where an opening or a door lies on a wall, and the stretch of it that it takes. */
#pragma once

#include "modes/patrol/model/kinds.h"

/* How far a door may stand off the middle of a wall, and still be in it. */
#define DOOR_TOLERANCE 0.02

/* A place on the line of a room or a drawn wall. */
typedef struct {
  const Entity *wall;
  int edge;
  Vec2 place;
} WallSpot;

WallSpot wall_spot_on_edge(const Entity *wall, int edge, Vec2 near);
WallSpot wall_spot_nearest(const Entity *wall, Vec2 near);

/* Sorts an array of WallSpot by how likely each is to be meant by a place, and keeps the first of
 * each wall. It takes the square of their number. */
void wall_spots_rank(GArray *spots, Vec2 place);

/* Whether something at `place` lies in the wall there. */
gboolean wall_spot_holds(WallSpot spot, Vec2 place);
/* Along its edge. */
Vec2 wall_spot_direction(WallSpot spot);

/* The line to take out so that `width` is clear between the round ends. It follows a bend, and
 * stops at a corner or an end; with `overshoots` it goes straight on there. To be released with
 * free(). */
Polygon gap_around(WallSpot spot, double width, gboolean overshoots);

/* The part of a round wall that a door is the chord of, or no points. To be released with free().
 */
Polygon gap_behind_chord(WallSpot from, Vec2 to);
