/* How hard a level is for simulated players. It only reads the level, so any thread may call it. */
#pragma once

#include "analysis/difficulty/playtesting.h"

#define PROWL_DIFFICULTY_ERROR (g_quark_from_static_string("prowl-difficulty-error"))

enum { USUAL_PLAYERS = 100, MAX_PLAYERS = 10000 };

typedef struct {
  Skill skill;
  int players;
  double seed;               /* NAN for the level's. It also decides who the players are */
  int threads;               /* 0 for every core. The result doesn't depend on it */
  GCancellable *cancellable; /* may be NULL */
  int *progress;             /* may be NULL; goes up by one, atomically, for each finished run */
} EstimateOptions;

#define ESTIMATE_OPTIONS_DEFAULT ((EstimateOptions){SKILL_AVERAGE, USUAL_PLAYERS, .seed = NAN})

/* As in files and commands, and for the user. */
const char *skill_name(Skill skill);
const char *skill_label(Skill skill);

/* Fails for a game without simulated players, and a level that is past their limits. */
gboolean difficulty_can_estimate(const Level *level, GError **error);

/* Without the details. It fails as above, if the level can't be played or has no goal, or if it is
 * cancelled. */
DifficultyReport *difficulty_estimate(const Level *level, const EstimateOptions *options,
                                      GError **error);

/* Adds the maps and the findings. It fails if it is cancelled. */
MUST_CHECK gboolean difficulty_report_detail(DifficultyReport *report, GCancellable *cancellable,
                                             GError **error);

/* The least and the most percent of average players who should win, as x and y. False if the level
 * sets no such range. */
gboolean difficulty_wanted_range(const Level *level, Vec2 *range);
