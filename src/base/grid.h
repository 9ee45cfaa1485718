/* A spatial index of numbered boxes.
 *
 * Each box is filed once, by its south-west corner, in the finest of several grids whose cells
 * are as large as it is. Cells are hashed, so memory follows the boxes and not the map's size.
 * The order of a query's results depends on past changes: a tick may depend on it only in a grid
 * that never changes. */
#pragma once

#include <stdint.h>

#include "base/box.h"
#include "base/mem.h"
#include "base/work-budget.h"

enum { GRID_LEVELS = 10 };

typedef struct {
  int32_t x, y, level;
} GridCell;

typedef struct {
  Box box;
  GridCell cell; /* level is negative while the item is absent */
  int32_t previous, next;
} GridItem;

/* A zeroed Grid is empty. */
typedef struct {
  ARRAY(GridItem) entries;
  int32_t *buckets;
  int bucket_count;
  int population[GRID_LEVELS];
  double largest[GRID_LEVELS];
  WorkBudget *budget; /* may be NULL; queries are charged to it */
} Grid;

typedef struct {
  const Grid *grid;
  Box box;
  GridCell cell, low, high;
  int32_t item;
  int32_t steps; /* not yet paid for */
  bool scans_all;
} GridQuery;

void grid_clear(Grid *grid);

/* Adds an item or moves it. Moving allocates nothing. */
void grid_put(Grid *grid, int item, Box box);
void grid_remove(Grid *grid, int item);

/* Visits each item whose box overlaps `box`, once. The grid must not change meanwhile. */
GridQuery grid_query(const Grid *grid, Box box);
bool grid_next(GridQuery *query, int *item);

/* The same items in order of number. They replace those in the list. */
typedef ARRAY(int) GridList;
void grid_list(const Grid *grid, Box box, GridList *list);
