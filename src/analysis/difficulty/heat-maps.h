/* Where some runs went. */
#pragma once

#include "analysis/difficulty/test-run.h"
#include "analysis/shading.h"

typedef enum {
  HEAT_WALKING,
  HEAT_WAITING,
  HEAT_SPOTTED,
  HEAT_CAUGHT,
  HEAT_UNVISITED,
  HEAT_COUNT
} Heat;

/* Takes TestRun. HEAT_UNVISITED is 1 wherever nobody came near, floor or not. */
void heat_maps_draw(const Level *level, const GPtrArray *runs, Shading *maps[HEAT_COUNT]);
