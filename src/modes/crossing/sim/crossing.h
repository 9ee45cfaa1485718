/* The river crossing in play. */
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

/* Takes over the definition's banks. */
CrossingWorld *crossing_world_new(const CrossingDef *def);
/* A world to try things in, without banks. */
CrossingWorld *crossing_world_copy(const CrossingWorld *self);

static inline bool crossing_is_priest(const CrossingWorld *self, int body) {
  return body - FIRST_FIGURE < self->def.puzzle.everyone.priests;
}
static inline Vec2 crossing_place(const CrossingWorld *self, int body, Side side) {
  return self->def.places[side][body - FIRST_FIGURE];
}

/* From the start to the far side, as a unit vector. */
Vec2 crossing_course(const Vec2 moorings[2]);
/* Half the boat's length and half its width. Seats are in pairs, and more make it wider. */
Vec2 crossing_boat_size(int seats);

/* judge.c */
/* Passengers count with the side where the boat last moored. */
Party crossing_count_side(const CrossingWorld *self, Side side);
Party crossing_count_aboard(const CrossingWorld *self);
Verdict crossing_judge(const World *world);
/* The ticks to show. A countdown is rounded up, so that it shows 00:00 only when it is over. */
int crossing_clock(const World *world);

/* aim.c */
/* Steps through the boat and the figures in the order in which they stand, from the start side. */
Aim crossing_step_aim(const CrossingWorld *self, Aim aim, Vec2 pressed);
