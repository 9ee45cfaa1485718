/* The river crossing's settings and entities. */
#pragma once

#include "model/level.h"
#include "modes/crossing/sim/crossing.h"

/* Of a standing place, as it is drawn. */
#define PLACE_RADIUS 0.45

typedef struct {
  Record record;
  double priests, devils, seats;
  int goal;
  gboolean safe_boat;
  CrossingParams params;
} CrossingRules;

typedef struct {
  Settings settings;
  CrossingRules rules;
} CrossingSettings;

typedef struct {
  Entity entity;
  int side;
} MooringEntity;

extern const Kind bank_kind, standing_place_kind, mooring_kind;

static inline const CrossingRules *crossing_rules(const Level *level) {
  return &((const CrossingSettings *)level_settings(level))->rules;
}

/* layout.c */
/* The first mooring of a side, or NO_SLOT. */
int crossing_find_mooring(const Level *level, Side side);
/* Both of a complete level's. */
void crossing_get_moorings(const Level *level, Vec2 moorings[2]);
/* A standing place belongs to the nearer mooring. */
Side crossing_side_of(const Vec2 moorings[2], Vec2 place);
void crossing_complete(Level *level);
