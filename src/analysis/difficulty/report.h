/* What some runs of a level come to. */
#pragma once

#include "analysis/difficulty/heat-maps.h"

/* Of a guard or a camera. Each is a number of runs. */
typedef struct {
  gint32 entity;
  int catches, sightings;
  int involved; /* in which it noticed the player or held them up */
} WatcherTally;

/* How much sooner or later a winner could have made a move and still gone unseen. */
typedef struct {
  double seconds; /* 0 if no watcher closes one */
  Vec2 place;
  gint32 watcher;
} TimingWindow;

/* Reference-counted, and never changed once it is handed out. */
typedef struct {
  Level *level;
  GPtrArray *runs; /* TestRun */
  int wins, unseen_wins;
  int median_ticks; /* of the wins, or 0 */
  GArray *watchers; /* WatcherTally, one for each id: those with the most catches first */

  /* The rest is there only after difficulty_report_detail(). */
  Shading *maps[HEAT_COUNT]; /* each from 0 to 1. HEAT_CAUGHT has every loss */
  TimingWindow tightest;
  GArray *unvisited_areas; /* the ids of the rooms and areas that nobody entered */
  double unvisited_share;  /* of the floor that can be reached, what nobody came near */
} DifficultyReport;

/* Takes over the runs, which are of a level whose mode has Playtesting. */
DifficultyReport *difficulty_report_new(const Level *level, GPtrArray *runs);
DifficultyReport *difficulty_report_ref(const DifficultyReport *report);
void difficulty_report_unref(DifficultyReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DifficultyReport, difficulty_report_unref)

/* From 0 to 1. */
double difficulty_win_rate(const DifficultyReport *report);
/* Half the width of the Wilson interval at 95%. It is the error of sampling, and not of the model.
 */
double difficulty_margin(const DifficultyReport *report);
