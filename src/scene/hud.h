/* What a game tells its player, and how it is aimed at. */
#pragma once

#include "sim/world.h"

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
  Cue cue;          /* if it doesn't have its tone's */
  bool marks_trail; /* its place stays on the canvas after the run */
  bool is_message;  /* its text is shown to the player */
} EventType;

enum { MAX_COUNTERS = 4 };

/* A figure on the HUD. */
typedef struct {
  const char *label; /* translated */
  const char *icon;
  int value;
  int out_of; /* 0 if it has no end */
} Counter;

enum { MAX_OBJECTIVES = 3 };

typedef struct {
  const char *label; /* translated */
  const char *icon;
  int done, out_of;
  bool is_waiting; /* for another to be done */
} Objective;

typedef enum { LIGHT_MARK_NONE, LIGHT_MARK_LIT, LIGHT_MARK_HIDDEN } LightMark;

/* What the HUD of a stealth game shows besides its counters. A zeroed one shows nothing. */
typedef struct {
  LightMark light;
  bool has_throws;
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

enum { MAX_CONTROLS = 4 };

/* Its texts are translated and static. */
typedef struct {
  const char *goal;
  const char *controls[MAX_CONTROLS + 1]; /* what the keys do, up to a NULL */
  bool can_crouch, can_use;               /* the level has something to do it for */
} Briefing;

/* A mode's NAME_hud. */
typedef struct {
  const EventType *events; /* ends with a zeroed one */
  int (*count)(const World *world, Counter counters[MAX_COUNTERS]);
  Briefing (*brief)(const World *world);
  /* Why the game ended, translated. */
  const char *(*explain)(const World *world);

  /* The rest are optional. */
  /* The ticks that the clock shows, if it doesn't just count up. */
  int (*clock)(const World *world);
  /* A game has this if it is played by clicking, and not by walking. */
  Aim (*steer)(const World *world, Aim aim, const Steering *steering);
  /* Where a throw by key is aimed. It has no place if there is nothing to throw. */
  Aim (*aim_throw)(const World *world);
  Readout (*read_out)(const World *world);
  /* The end card's figures, besides the score and the time. They have no icons. */
  int (*sum_up)(const World *world, Counter figures[MAX_COUNTERS]);
} ModeHud;

/* The game must have it. */
const EventType *hud_find_event(const ModeHud *hud, const char *name);

/* What a countdown shows: it reaches 0 only as it ends. */
static inline int game_seconds_left(int ticks) {
  return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}
