/* The river crossing's definition and state. */
#pragma once

#include "base/polygon.h"
#include "modes/crossing/sim/puzzle.h"
#include "sim/action.h"

#define EVENT_FIGURE_BOARDED "figure-boarded"
#define EVENT_FIGURE_LANDED "figure-landed"
#define EVENT_BOAT_DEPARTED "boat-departed"
#define EVENT_BOAT_ARRIVED "boat-arrived"

#define HOP_HEIGHT 0.6
#define SEAT_SPACING 1.0

/* Bodies and actors are numbered alike: the boat, the priests, the devils. An id is one more. */
enum { BOAT = 0, FIRST_FIGURE = 1, NOBODY = -1, ASHORE = -1 };

typedef enum { REASON_ACROSS, REASON_BANK, REASON_BOAT, REASON_TIME } CrossingReason;

/* Shared with the level, and serialised whole: only doubles, in the file's units. */
typedef struct {
  double time_limit, speed;
} CrossingParams;

typedef struct {
  Puzzle puzzle;
  CrossingParams params;
  Vec2 moorings[2];
  Vec2 places[2][MAX_FIGURES]; /* each figure has its own on each side */
  ARRAY(Polygon) banks;        /* only to be drawn */
} CrossingDef;

/* 0 if there is no limit. The shortest one still lasts a tick. */
static inline int32_t crossing_tick_limit(const CrossingDef *def) {
  double seconds = def->params.time_limit;
  return seconds > 0 ? ticks_from_seconds(real_max(seconds, 1.0 / TICKS_PER_SECOND)) : 0;
}

typedef struct {
  int32_t side; /* a passenger's is where the boat last moored */
  int32_t seat; /* held from the start of boarding to the end of landing */
  double height, previous_height;
} Figure;

typedef struct {
  int32_t side;  /* where the boat last moored */
  int32_t mover; /* the body in motion, or NOBODY */
  int32_t is_landing;
  int32_t crossings;
} Ferry;

typedef struct {
  World world;
  CrossingDef def;
  ActionManager actions;
  Ferry *ferry;
  Figure *figures; /* by body */
} CrossingWorld;

static inline bool crossing_is_priest(const CrossingWorld *self, int body) {
  return body - FIRST_FIGURE < self->def.puzzle.everyone.priests;
}
static inline Vec2 crossing_place(const CrossingWorld *self, int body, Side side) {
  return self->def.places[side][body - FIRST_FIGURE];
}
