/* When one spot is watched, and by whom, while the level runs by itself. */
#pragma once

#include "model/level.h"

/* The ticks from `start` up to, but without, `end`. */
typedef struct {
  int start, end;
} Spell;

typedef struct {
  char *title;
  GArray *spells;
} Watcher;

typedef struct {
  int ticks;           /* it covers those from 0 up to this */
  GPtrArray *watchers; /* only those who see the spot, by when they first do */
  GArray *spells;      /* in which any of them does */
} Watch;

Watch *watch_new(int ticks);
void watch_free(Watch *watch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Watch, watch_free)

/* Takes over the title. */
Watcher *watch_add_watcher(Watch *watch, char *title);
/* Ticks must come in order. */
void watch_note(Watch *watch, Watcher *watcher, int tick);

/* The first of the longest spells in which nobody sees the spot. It may be empty. */
Spell watch_longest_gap(const Watch *watch);

/* A sentence about that gap. */
char *watch_summarise(const Watch *watch);
/* A line for each watcher, with its spells in seconds. */
char *watch_describe(const Watch *watch);
