/* The disk shoot's settings and entities. */
#pragma once

#include "model/level.h"

enum { MAX_ROUNDS = 50, MAX_TRIALS = 100, MAX_SCORING_ROWS = 50, ANY_COLOUR = 0 };

/* A round, and the ranges that its trials draw from. */
typedef struct {
  Record record;
  double trials;
  int first_colour, last_colour;
  Vec2 size, speed, angle, offset, at_once, pause;
  double gravity;
} Ruler;

/* A disk scores the points of every row that it fits. */
typedef struct {
  Record record;
  int colour; /* ANY_COLOUR, or one more than a DiskColour */
  Vec2 size, speed;
  double points;
} ScoringRow;

/* One disk, with nothing left to chance. */
typedef struct {
  Record record;
  double round, trial, pause;
  Vec2 position, velocity;
  double gravity, size;
  int colour;
  double points;
} FlightRecord;

typedef struct {
  Record record;
  double target_score;
  RecordList rounds, scoring, flights;
} DisksRules;

typedef struct {
  Settings settings;
  DisksRules rules;
} DisksSettings;

extern const Kind launcher_kind, sky_kind;
extern const RecordType disks_rules_type;

static inline const DisksRules *disks_rules(const Level *level) {
  return &((const DisksSettings *)level_settings(level))->rules;
}
static inline const Ruler *disks_ruler(const Level *level, int round) {
  return (const Ruler *)disks_rules(level)->rounds.items + round;
}

/* Appends a row of defaults to the list of that name, and returns it. */
gpointer disks_add_row(DisksRules *rules, const char *list);

/* defaults.c */
void disks_complete(Level *level);
/* The field of a complete level. */
const Entity *disks_field(const Level *level);
