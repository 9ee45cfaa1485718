/* A mode's part in analysis. Every function only reads the level, so any thread may call it. */
#pragma once

#include "analysis/diagram.h"
#include "analysis/problem.h"
#include "analysis/search.h"
#include "analysis/shading.h"
#include "analysis/watch.h"

/* The share of the time that guards watch each place, with nobody playing. */
typedef struct {
  Shading *shading;    /* NULL if the level is too complex */
  gint32 most_exposed; /* the treasure, or its field; NO_ENTITY if there is none */
  Vec2 place;
  double share;
} Exposure;

/* How to go on from the middle of a game. */
typedef struct {
  char *hint;
  GArray *inputs; /* Input, to the end of the game; NULL if there is no way to win */
} Advice;

void advice_clear(Advice *advice);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Advice, advice_clear)

typedef struct Playtesting Playtesting;

/* Every member after `search` is optional. What cancelled work returns is only fit to be freed. */
typedef struct {
  /* Runs the mode's own validators. */
  void (*check)(CheckContext *context);
  /* Why no run can win, or NULL if that is not proved. */
  char *(*refute)(const Level *level, double seed, GCancellable *cancellable);
  SearchFunc search;
  const char *spotted_event;
  gboolean (*is_random)(const Level *level);
  /* 1 where the player would fit but can't get to. NULL if the level is too complex. */
  MUST_CHECK Shading *(*shade_unreachable)(const Level *level, GCancellable *cancellable);
  Exposure (*measure_exposure)(const Level *level, double seed, GCancellable *cancellable);
  /* Fails if it is cancelled, or the level is too complex. */
  MUST_CHECK Watch *(*watch)(const Level *level, Vec2 spot, int ticks, GCancellable *cancellable,
                             GError **error);
  /* An event that a solution counts, and the count's name in prowl-cli's output. */
  const char *counted_event, *count_name;
  /* What the level comes to, for the editor. */
  Diagram *(*illustrate_level)(const Level *level, GCancellable *cancellable);
  /* Where a game stands, for the playtest. */
  Diagram *(*illustrate_game)(const World *world);
  World *(*copy_world)(const World *world); /* for another thread to advise on */
  Advice (*advise)(const World *world, GCancellable *cancellable);
  const Playtesting *playtesting;
} Analysis;

const Analysis *analysis_of(const Mode *mode);

/* The level's problems, as an array of Problem with the errors first. */
GArray *analysis_check(const Level *level);
/* The same, or NULL once it is cancelled. */
GArray *analysis_check_cancellable(const Level *level, GCancellable *cancellable);

/* Reports a problem of the level as a whole. The result is valid until the next report. */
Problem *check_report_level(CheckContext *context, const char *code, Severity severity,
                            const char *sentence);
