/* Shapes and levels at the edge of what Prowl takes. */
#pragma once

#include "support/findings.h"

/* Each has `count` corners, to be released with free(). */
Polygon circle_outline(int count, double radius);
/* A band 2 m wide that winds outwards. Only its two ends have an ear. */
Polygon spiral_outline(int count);
/* Teeth 1 m wide and 100 m long, on a back 1 m thick. `count` is odd. */
Polygon comb_outline(int count);

/* No bounds, and only a player, who is at (-20, -20). */
Level *open_ground(void);
/* Takes over the outline. */
Entity *add_shape(Level *level, const Kind *kind, Polygon outline);
Entity *add_square(Level *level, const Kind *kind, Box box);

/* Guards on random routes, all at (7, 9). */
Level *guard_heap(int count);
/* A corridor of doors, each with its key behind the one before, and then a treasure. */
Level *door_chain(int count);
/* Fields of one treasure, all inside a block. */
Level *buried_fields(int count);
/* Walls that cross at the origin. */
Level *wall_star(int count);

/* `item` that many times, with commas between. An item may have a %d, for its number. */
char *repeated(const char *item, int count);
