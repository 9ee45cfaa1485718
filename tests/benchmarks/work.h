/* The generated levels that the benchmarks share. */
#pragma once

#include "support/levels.h"

enum { ROOM_SIZE = 10, MAZE_CELL = 3, ESTATE_ROOM_ENTITIES = 10 };

/* How many rooms lie side by side in a level of this many. */
int work_columns(int rooms);

/* Shut rooms, each an area with a guard on a random route. The player is in a corridor that runs
 * along their south side. */
Level *work_rooms(int rooms);
/* The same by night, with a lamp and a sweeping camera in each, and guards who take time to notice.
 * The rooms' south walls are glass, so that the player is watched all the way. */
Level *work_secure_rooms(int rooms);

/* Rooms with doorways, furniture and loot. `check` finds no error in it. */
Level *work_estate(int entities);
/* The same with `room` and `opening` entities in place of its drawn walls and areas. */
Level *work_estate_of_rooms(int entities);

/* A square maze with one way between any two cells. Its guards hear a sprint anywhere in it. The
 * cells that lead from the south-west corner to the north-east one are added to `way` as Vec2. */
Level *work_maze(int cells_across, int guards, GArray *way);

/* The same entities with the same values, as a TMX map with 32 pixels to the metre. */
char *work_as_tmx(const Level *level);
