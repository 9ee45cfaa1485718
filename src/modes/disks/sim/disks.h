/* The disk shoot in play. */
#pragma once

#include "modes/disks/sim/flight.h"
#include "sim/action.h"

#define EVENT_ROUND_STARTED "round-started"
#define EVENT_DISK_LAUNCHED "disk-launched"
#define EVENT_DISK_HIT "disk-hit"
#define EVENT_DISK_ESCAPED "disk-escaped"
#define EVENT_SHOT_MISSED "shot-missed"

enum { MAX_AT_ONCE = 10, MAX_BURSTS = 16, NO_DISK = -1 };

typedef enum { REASON_ALL_HIT, REASON_SOME_ESCAPED } DisksReason;

/* Disks that are launched together. */
typedef struct {
  int32_t first_flight, flight_count;
  int32_t pause;         /* ticks of empty sky before it */
  int32_t round, number; /* each from 1 */
  int32_t round_length;
} Volley;

typedef struct {
  Vec2 position, facing;
} Launcher;

/* Everything random has been drawn by now. A disk's id is one more than its flight's index. */
typedef struct {
  Playfield field;
  int32_t target_score;
  ARRAY(Flight) flights;
  ARRAY(Volley) trials;
  ARRAY(Launcher) launchers; /* only to be drawn */
} DisksDef;

void disks_def_clear(DisksDef *def);

typedef struct {
  int32_t id;
  Flight flight;
  FlightProgress progress;
} Disk;

/* A recent hit. It is state, so that rewinding shows it again. */
typedef struct {
  int32_t tick; /* 0 if unused */
  int32_t colour, points;
  double size;
  Vec2 place;
} Burst;

typedef struct {
  int32_t launched; /* trials so far */
  int32_t hits, escapes, misses;
  Burst bursts[MAX_BURSTS];
} Scorecard;

typedef struct {
  World world;
  DisksDef def;
  Factory disks; /* a disk's number there is also its body's and its actor's */
  ActionManager actions;
  Scorecard *card;
} DisksWorld;

/* Takes over the definition, which has at least one trial. */
DisksWorld *disks_world_new(const DisksDef *def);

/* NULL if that disk is in the pool. */
static inline Disk *disks_flying(const DisksWorld *self, int number) {
  return factory_is_out(&self->disks, number) ? factory_get(&self->disks, number) : NULL;
}

/* The disk that a click would hit, or NO_DISK. */
int disks_under(const DisksWorld *self, Vec2 place);

/* The trial that is flying, or else the last that flew, or else the first. */
const Volley *disks_present_trial(const DisksWorld *self);
