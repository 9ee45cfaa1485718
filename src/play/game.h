/* A mode's part in play: building its world, and putting what happens there into words. */
#pragma once

#include <gio/gio.h>

#include "model/level.h"
#include "sim/world.h"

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

/* How an event feels to the player. It picks the event's colour and sound. */
typedef enum { TONE_QUIET, TONE_NOTE, TONE_GAIN, TONE_RELIEF, TONE_ALARM, TONE_LOSS } Tone;

/* A short sound. Each is more urgent than the one before. */
typedef enum {
  CUE_NONE,
  CUE_NOTE,
  CUE_POWER_UP,
  CUE_POWER_DOWN,
  CUE_CLICK,
  CUE_CLATTER,
  CUE_RELIEF,
  CUE_ALL_CLEAR,
  CUE_SUSPICION,
  CUE_GAIN,
  CUE_SPOTTED,
  CUE_SIREN,
  CUE_LOSS,
  CUE_WIN,
  CUE_COUNT
} Cue;

typedef struct {
  const char *name;
  const char *label; /* marked for translation */
  Tone tone;
  Cue cue;              /* if it doesn't have its tone's */
  gboolean marks_trail; /* its place stays on the canvas after the run */
  gboolean is_message;  /* its text is shown to the player */
} EventType;

enum { MAX_COUNTERS = 4 };

/* A figure on the HUD. */
typedef struct {
  const char *label; /* translated */
  const char *icon;
  int value;
  int out_of; /* 0 if it has no end */
} Counter;

/* As "3" or "3/4". */
char *counter_format(const Counter *counter);

enum { MAX_OBJECTIVES = 3 };

typedef struct {
  const char *label; /* translated */
  const char *icon;
  int done, out_of;
  gboolean is_waiting; /* for another to be done */
} Objective;

typedef enum { LIGHT_MARK_NONE, LIGHT_MARK_LIT, LIGHT_MARK_HIDDEN } LightMark;

/* What the HUD of a stealth game shows besides its counters. A zeroed one shows nothing. */
typedef struct {
  LightMark light;
  gboolean has_throws;
  int throws_left;
  int alarm_ticks; /* until it ends */
  int timer_ticks; /* until the first of the timed switches runs out */
  int objective_count;
  Objective objectives[MAX_OBJECTIVES];
} Readout;

/* The direction keys or the stick, as they move an aim. */
typedef struct {
  Vec2 held;
  Vec2 pressed; /* the part of it that is new */
  double seconds;
} Steering;

/* Both are translated and static. */
typedef struct {
  const char *goal, *controls;
} Briefing;

typedef struct {
  /* Fails for a level that can't be played, or is too complex even to watch. */
  MUST_CHECK World *(*build)(const Level *level, const PlayOptions *options, GError **error);
  const EventType *events; /* ends with a zeroed one */
  int (*count)(const World *world, Counter counters[MAX_COUNTERS]);
  Briefing (*brief)(const World *world);
  /* Why the game ended, translated. */
  const char *(*explain)(const World *world);
  /* The rest are optional. */
  /* An entity's live state as lines of "label\tvalue", or NULL if it has none. */
  char *(*describe)(const World *world, gint32 id);
  /* A game has this if its actors and events have ids of their own, and not entities' ids. */
  char *(*name_actor)(const World *world, gint32 id);
  /* The ticks that the clock shows, if it doesn't just count up. */
  int (*clock)(const World *world);
  /* A game has this if it is played by clicking, and not by walking. */
  Aim (*steer)(const World *world, Aim aim, const Steering *steering);
  /* Where a throw by key is aimed. It has no place if there is nothing to throw. */
  Aim (*aim_throw)(const World *world);
  Readout (*read_out)(const World *world);
  /* The end card's figures, besides the score and the time. They have no icons. */
  int (*sum_up)(const World *world, Counter figures[MAX_COUNTERS]);
  /* The designer's words to the player, as plain text, or NULL. */
  const char *(*story)(const Level *level);
  /* Replaces what is random in a complete level of one's own by what the seed gives. */
  void (*bake)(Level *level, double seed);
} Game;

static inline gboolean game_has_walker(const Game *game) {
  return game->steer == NULL;
}

const Game *game_of(const Mode *mode);
/* As its game builds it, but it fails for a level that lacks a type or a prefab. */
MUST_CHECK World *game_build(const Level *level, const PlayOptions *options, GError **error);
/* Fails for such a level. */
gboolean game_check_resolved(const Level *level, GError **error);
const EventType *game_find_event(const Game *game, const char *name);

/* What a countdown shows: it reaches 0 only as it ends. */
static inline int game_seconds_left(int ticks) {
  return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

/* As mm:ss. */
char *game_format_clock(int ticks);
