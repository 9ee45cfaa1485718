#include "base/grid.h"

#include <assert.h>

enum { NONE = -1 };

/* What is found is then looked at more closely, which is paid for here. */
enum { STEPS_PER_FIND = 12 };

static double cell_size(int level) {
  return (double)(4 << (2 * level));
}

/* A table, because dividing is the slowest part of a small query. */
static const double cells_per_metre[GRID_LEVELS] = {0x1p-2,  0x1p-4,  0x1p-6,  0x1p-8,  0x1p-10,
                                                    0x1p-12, 0x1p-14, 0x1p-16, 0x1p-18, 0x1p-20};

/* Without SSE4, floor() is several times as slow. */
static int32_t round_down(double value) {
  value = real_clamp(value, -1e9, 1e9);
  int32_t whole = (int32_t)value;
  return whole - (whole > value);
}

static GridCell cell_at(Vec2 point, int level) {
  double per_metre = cells_per_metre[level];
  return (GridCell){
      .x = round_down(point.x * per_metre), .y = round_down(point.y * per_metre), .level = level};
}

static bool same_cell(GridCell a, GridCell b) {
  return a.x == b.x && a.y == b.y && a.level == b.level;
}

/* Each run of 16 cells from west to east has its buckets side by side, for the cache's sake. */
static int32_t *bucket_of(const Grid *grid, GridCell cell) {
  uint32_t x = (uint32_t)cell.x;
  uint32_t hash =
      (x >> 4) * 0x9e3779b1U + (uint32_t)cell.y * 0x85ebca77U + (uint32_t)cell.level * 0xc2b2ae3dU;
  return &grid->buckets[((hash ^ (hash >> 15)) + x) & (uint32_t)(grid->bucket_count - 1)];
}

static void link_item(Grid *grid, int item) {
  GridItem *entry = &grid->entries.items[item];
  int32_t *head = bucket_of(grid, entry->cell);
  entry->previous = NONE;
  entry->next = *head;
  if (*head != NONE)
    grid->entries.items[*head].previous = item;
  *head = item;
}

static void make_room(Grid *grid, int item) {
  while (grid->entries.count <= item)
    array_push(&grid->entries, (GridItem){.cell.level = NONE});
  if (grid->bucket_count >= 2 * grid->entries.count)
    return;

  grid->bucket_count = 16;
  while (grid->bucket_count < 4 * grid->entries.count)
    grid->bucket_count *= 2;
  free(grid->buckets);
  grid->buckets = mem_alloc(grid->bucket_count, sizeof(int32_t));
  for (int i = 0; i < grid->bucket_count; i++)
    grid->buckets[i] = NONE;
  for (int i = 0; i < grid->entries.count; i++)
    if (grid->entries.items[i].cell.level != NONE)
      link_item(grid, i);
}

void grid_clear(Grid *grid) {
  array_free(&grid->entries);
  free(grid->buckets);
  *grid = (Grid){0};
}

void grid_remove(Grid *grid, int item) {
  if (item >= grid->entries.count || grid->entries.items[item].cell.level == NONE)
    return;
  GridItem *entry = &grid->entries.items[item];
  if (entry->previous != NONE)
    grid->entries.items[entry->previous].next = entry->next;
  else
    *bucket_of(grid, entry->cell) = entry->next;
  if (entry->next != NONE)
    grid->entries.items[entry->next].previous = entry->previous;
  grid->population[entry->cell.level]--;
  entry->cell.level = NONE;
}

void grid_put(Grid *grid, int item, Box box) {
  assert(item >= 0);
  make_room(grid, item);
  double extent = real_max(box_size(box).x, box_size(box).y);
  int level = 0;
  while (level + 1 < GRID_LEVELS && extent > cell_size(level))
    level++;
  grid->largest[level] = real_max(grid->largest[level], extent + 1e-6);

  GridItem *entry = &grid->entries.items[item];
  GridCell cell = cell_at(box.min, level);
  entry->box = box;
  if (same_cell(entry->cell, cell))
    return;
  grid_remove(grid, item);
  entry->cell = cell;
  grid->population[level]++;
  link_item(grid, item);
}

static void aim_at_level(GridQuery *query, int level) {
  query->low = cell_at(box_grow(query->box, query->grid->largest[level]).min, level);
  query->high = cell_at(query->box.max, level);
}

GridQuery grid_query(const Grid *grid, Box box) {
  GridQuery query = {.grid = grid, .box = box, .item = NONE};
  double cells = 0;
  for (int level = 0; level < GRID_LEVELS; level++) {
    if (!grid->population[level])
      continue;
    Vec2 span = vec2_scale(box_size(box), cells_per_metre[level]);
    cells += (span.x + 2) * (span.y + 2);
  }
  query.scans_all = cells > grid->entries.count || box_is_empty(box);
  query.cell = query.low = query.high = (GridCell){.level = NONE};
  return query;
}

static bool next_cell(GridQuery *query) {
  if (query->cell.x < query->high.x) {
    query->cell.x++;
    return true;
  }
  if (query->cell.y < query->high.y) {
    query->cell = (GridCell){.x = query->low.x, .y = query->cell.y + 1, .level = query->cell.level};
    return true;
  }
  for (int level = query->cell.level + 1; level < GRID_LEVELS; level++)
    if (query->grid->population[level]) {
      aim_at_level(query, level);
      query->cell = query->low;
      return true;
    }
  return false;
}

static bool next_of_all(GridQuery *query, int *item) {
  while (++query->item < query->grid->entries.count) {
    const GridItem *entry = &query->grid->entries.items[query->item];
    query->steps++;
    if (entry->cell.level != NONE && box_overlaps(entry->box, query->box)) {
      *item = query->item;
      return true;
    }
  }
  return false;
}

static bool next_in_cells(GridQuery *query, int *item) {
  /* The loop keeps its place in variables of its own, which the compiler can hold in registers. */
  const GridItem *entries = query->grid->entries.items;
  int32_t next = query->item;
  int32_t steps = 0;
  bool is_found = false;
  for (; !is_found; steps++) {
    if (next != NONE) {
      const GridItem *entry = &entries[next];
      is_found = box_overlaps(entry->box, query->box) && same_cell(entry->cell, query->cell);
      if (is_found)
        *item = next;
      next = entry->next;
    } else if (next_cell(query)) {
      next = *bucket_of(query->grid, query->cell);
    } else {
      break;
    }
  }
  query->item = next;
  query->steps = steps;
  return is_found;
}

/* Out of line, so that a tick, which has no budget, doesn't save registers for it. */
__attribute__((noinline)) static void charge(GridQuery *query) {
  work_budget_charge(query->grid->budget, query->steps + STEPS_PER_FIND, box_centre(query->box));
  query->steps = 0;
}

bool grid_next(GridQuery *query, int *item) {
  bool is_found = query->scans_all ? next_of_all(query, item) : next_in_cells(query, item);
  if (query->grid->budget)
    charge(query);
  return is_found;
}

static int compare_items(const void *a, const void *b) {
  return *(const int *)a - *(const int *)b;
}

void grid_list(const Grid *grid, Box box, GridList *list) {
  list->count = 0;
  GridQuery query = grid_query(grid, box);
  for (int item = 0; grid_next(&query, &item);)
    array_push(list, item);
  if (list->count > 1)
    qsort(list->items, list->count, sizeof(int), compare_items);
}
