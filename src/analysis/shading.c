#include "analysis/shading.h"

#define MAX_CELLS_ACROSS 300

Shading *shading_new(Box bounds, double finest) {
  Vec2 size = box_size(bounds);
  Shading *shading = g_new(Shading, 1);
  shading->origin = bounds.min;
  shading->cell = real_max(finest, real_max(size.x, size.y) / MAX_CELLS_ACROSS);
  shading->columns = (int)real_max(ceil(size.x / shading->cell), 1);
  shading->rows = (int)real_max(ceil(size.y / shading->cell), 1);
  shading->values = g_new0(float, (gsize)shading->columns * shading->rows);
  return shading;
}

void shading_free(Shading *shading) {
  if (shading)
    g_free(shading->values);
  g_free(shading);
}

void shading_locate(const Shading *shading, Vec2 place, int *column, int *row) {
  *column = (int)real_clamp((place.x - shading->origin.x) / shading->cell, 0, shading->columns - 1);
  *row = (int)real_clamp((place.y - shading->origin.y) / shading->cell, 0, shading->rows - 1);
}
