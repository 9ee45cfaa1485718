/* A mode's part in play: building its world, and putting what happens there into words. */
#pragma once

#include <gio/gio.h>

#include "model/level.h"
#include "scene/hud.h"
#include "scene/scene.h"

#define PROWL_PLAY_ERROR (g_quark_from_static_string("prowl-play-error"))

typedef struct {
  double seed;         /* NAN to use the level's */
  Vec2 start;          /* NAN to start where the level says */
  gboolean watch_only; /* the level runs by itself, with nobody playing */
  /* May be NULL. It may make building fail. */
  GCancellable *cancellable;
} PlayOptions;

#define PLAY_OPTIONS_DEFAULT ((PlayOptions){.seed = NAN, .start = {NAN, NAN}})

/* For a budget that runs out when the work is cancelled. It borrows the cancellable. */
Interrupt interrupt_from_cancellable(GCancellable *cancellable);

typedef struct {
  /* Fails for a level that can't be played, or is too complex even to watch. */
  MUST_CHECK World *(*build)(const Level *level, const PlayOptions *options, GError **error);
  const ModeHud *hud;
  /* What never moves, in a world and the level that it was built from. */
  void (*build_scenery)(const Level *level, const World *world, Scene *scenery);
  /* The rest are optional. */
  /* An entity's live state as lines of "label\tvalue", or NULL if it has none. */
  char *(*describe)(const World *world, gint32 id);
  /* A game has this if its actors and events have ids of their own, and not entities' ids. */
  char *(*name_actor)(const World *world, gint32 id);
  /* The designer's words to the player, as plain text, or NULL. */
  const char *(*story)(const Level *level);
  /* Replaces what is random in a complete level of one's own by what the seed gives. */
  void (*bake)(Level *level, double seed);
} Game;

static inline gboolean game_has_walker(const Game *game) {
  return game->hud->steer == NULL;
}

const Game *game_of(const Mode *mode);
/* As its game builds it, but it fails for a level that lacks a type or a prefab. */
MUST_CHECK World *game_build(const Level *level, const PlayOptions *options, GError **error);
/* Fails for such a level. */
gboolean game_check_resolved(const Level *level, GError **error);

static inline const EventType *game_find_event(const Game *game, const char *name) {
  return hud_find_event(game->hud, name);
}

/* Of the entities that have a type. */
Looks level_list_looks(const Level *level);

/* As "3" or "3/4". */
char *counter_format(const Counter *counter);
/* As one line. */
char *briefing_format_controls(const Briefing *briefing);

/* As mm:ss. */
char *game_format_clock(int ticks);
