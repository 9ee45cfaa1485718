/* Maps of one-metre blocks. The player fits between blocks exactly where tiles share a side. */
#pragma once

#include "support/findings.h"

typedef enum { TILE_OPEN, TILE_ROCK, TILE_FLOODED } Tile;

typedef struct {
  int size;
  Tile *tiles; /* row by row; the player is on the tile at (1, 1) */
} Tiles;

Tiles tiles_scatter(GRand *rand, int size, double rock_share);

/* Corridors one tile wide, with some of them blocked. The size is odd. */
Tiles tiles_maze(GRand *rand, int size, int blockages);

/* Marks the tiles that connect to the player's. */
void tiles_flood(Tiles map);

/* A level with a treasure on one in `sparseness` of the free tiles, turned about the origin. */
Level *tiles_to_level(Tiles map, int sparseness, double degrees);
