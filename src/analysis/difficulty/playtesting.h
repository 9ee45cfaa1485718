/* A mode's part in estimating difficulty. */
#pragma once

#include "analysis/analysis.h"
#include "analysis/difficulty/report.h"

typedef enum { SKILL_NOVICE, SKILL_AVERAGE, SKILL_EXPERT, SKILL_COUNT } Skill;

/* A small change to one entity. */
typedef struct {
  int slot;
  Entity *edited;
  char *description; /* translated plain text, such as "Gardener: Speed from 1.6 to 2 m/s" */
  double win_rate;   /* measured, with this change and those before it */
} Tweak;

/* What one thread's players share. */
typedef struct Seat Seat;

struct Playtesting {
  /* Why the level can't be playtested, translated, or NULL. */
  char *(*refuse)(const Level *level);
  Seat *(*seat_new)(const Level *level, double seed, GCancellable *cancellable, GError **error);
  void (*seat_free)(Seat *seat);
  /* The same level, seed, skill and number give the same run in any seat. It ends early if the
   * seat's work is cancelled. */
  TestRun *(*play)(Seat *seat, Skill skill, int number);
  /* Notes what happened to the player in the last tick. */
  void (*observe)(TestRun *run, const World *world);
  /* Finds the timing window and the unvisited parts, and limits their map to the floor. */
  gboolean (*detail)(DifficultyReport *report, GCancellable *cancellable, GError **error);
  /* Appends the Tweak that are worth trying on a watcher, the likeliest first. Each is of so
   * many small steps, which are negative to make the level easier. */
  void (*list_tweaks)(const Level *level, int slot, int steps, GArray *tweaks);
};

/* NULL for a game that has no simulated players. */
static inline const Playtesting *playtesting_of(const Level *level) {
  return analysis_of(level->mode)->playtesting;
}
