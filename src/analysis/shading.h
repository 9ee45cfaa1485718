/* A value from 0 to 1 for each cell of a grid over a level. */
#pragma once

#include <glib.h>

#include "base/box.h"

typedef struct {
  Vec2 origin;
  double cell;
  int columns, rows;
  float *values;
} Shading;

/* Cells are as small as `finest`, or as large as it takes to keep their number bounded. */
Shading *shading_new(Box bounds, double finest);
void shading_free(Shading *shading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Shading, shading_free)

static inline float *shading_at(const Shading *shading, int column, int row) {
  return &shading->values[(gsize)row * shading->columns + column];
}

static inline Vec2 shading_centre(const Shading *shading, int column, int row) {
  return vec2_along(shading->origin, vec2(column + 0.5, row + 0.5), shading->cell);
}

/* The nearest cell's column and row. */
void shading_locate(const Shading *shading, Vec2 place, int *column, int *row);
