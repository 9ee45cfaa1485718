/* What the games have in common: a world that advances one tick at a time from its input. */
#pragma once

#include <stdint.h>

#include "base/mem.h"
#include "base/vec2.h"

enum { TICKS_PER_SECOND = 60, NO_ENTITY = -1, INPUT_FULL = 1000 };

/* Goes up whenever some level plays differently, since a replay of it then does too. */
enum { RULES_VERSION = 2 };

static inline int32_t ticks_from_seconds(double seconds) {
  return (int32_t)floor(seconds * TICKS_PER_SECOND + 0.5);
}

/* What the player points at, in a game that is played by clicking. */
typedef struct {
  int32_t actor; /* its id, or 0 */
  bool has_place;
  int32_t x, y; /* in millimetres */
} Aim;

static inline Aim aim_at_place(Vec2 place) {
  const double farthest = 1e9;
  return (Aim){.has_place = true,
               .x = (int32_t)round(real_clamp(place.x * 1000, -farthest, farthest)),
               .y = (int32_t)round(real_clamp(place.y * 1000, -farthest, farthest))};
}

static inline Vec2 aim_place(Aim aim) {
  return vec2(aim.x / 1000.0, aim.y / 1000.0);
}

static inline bool aim_is_set(Aim aim) {
  return aim.actor || aim.has_place;
}

/* What a game that has a character controller or scripts of its own does to a world. */
typedef struct {
  Aim place; /* of the player, instead of a move */
  Aim noise;
  int32_t loudness;      /* of the noise, in thousandths of a thrown thing's */
  int32_t trigger;       /* which of its owner's to set off, from 1; 0 for none */
  int32_t trigger_owner; /* NO_ENTITY for the level */
} Commands;

enum { USUAL_LOUDNESS = 1000, MAX_LOUDNESS = 100 * USUAL_LOUDNESS };

static inline int32_t loudness_from_factor(double factor) {
  return (int32_t)round(real_clamp(factor * USUAL_LOUDNESS, 0, MAX_LOUDNESS));
}

/* One tick's input. Each axis runs from -INPUT_FULL to INPUT_FULL. */
typedef struct {
  int16_t x, y;
  bool sprint, crouch;
  bool unseen; /* a playtest aid: nobody senses, hears or catches the player */
  /* The rest are not held down: they happen once, and are zeroed in any other tick. */
  bool use;
  Aim throw_at; /* a place */
  Aim click;
  Commands commands;
} Input;

/* Without what happens once. */
static inline Input input_held(Input input) {
  return (Input){.x = input.x,
                 .y = input.y,
                 .sprint = input.sprint,
                 .crouch = input.crouch,
                 .unseen = input.unseen};
}

static inline bool input_acts_once(Input input) {
  return input.use || aim_is_set(input.throw_at) || aim_is_set(input.click) ||
         input.commands.place.has_place || input.commands.noise.has_place || input.commands.trigger;
}

/* Compares only what is held down. */
static inline bool input_equal(Input a, Input b) {
  return a.x == b.x && a.y == b.y && a.sprint == b.sprint && a.crouch == b.crouch &&
         a.unseen == b.unseen;
}

/* Quantises a direction, shortening it if an axis is beyond 1. */
Input input_from_move(Vec2 move);

typedef enum { OUTCOME_RUNNING, OUTCOME_WON, OUTCOME_LOST } Outcome;

const char *outcome_name(Outcome outcome);

typedef struct {
  Outcome outcome;
  int32_t reason; /* one of the game's own */
  int32_t entity; /* what decided it, or NO_ENTITY */
} Verdict;

#define EVENT_SCORE_CHANGED "score-changed"
#define EVENT_GAME_OVER "game-over"

typedef struct {
  const char *name; /* static; also the name of the session's signal */
  int32_t tick;
  int32_t entity;
  Vec2 place;
  const char *text; /* NULL, or valid as long as the world */
} Event;

typedef struct {
  int32_t id;
  Vec2 position;
  const char *state;
} Actor;

typedef struct World World;

typedef struct {
  void (*tick)(World *world, Input input);
  Verdict (*judge)(const World *world);
  uint64_t (*hash)(const World *world, uint64_t hash);
  Actor (*actor)(const World *world, int index);
  /* Brings caches that are not state in line with a restored state. */
  void (*restored)(World *world);
  /* Takes over the progress of a world built from an earlier version of the level. */
  void (*adopt)(World *world, const World *earlier);
  void (*clear)(World *world);
} WorldClass;

typedef struct {
  int32_t tick, score;
  Verdict verdict;
} WorldStatus;

typedef struct {
  void *bytes;
  size_t size;
} StateBlock;

/* The first member of each game's world. */
struct World {
  const WorldClass *class;
  WorldStatus *status;
  int actor_count;     /* the player, if there is one, comes first */
  ARRAY(Event) events; /* those of the last tick */
  ARRAY(StateBlock) blocks;
  size_t state_size;
};

void *world_new(const WorldClass *class, size_t size);
void world_free(World *world);

/* Zeroed memory for whatever changes in play. It must hold no pointers: snapshots copy it. */
void *world_add_state(World *world, size_t count, size_t size);

/* A snapshot is state_size bytes. */
void world_save(const World *world, void *snapshot);
void world_restore(World *world, const void *snapshot);
void world_adopt(World *world, const World *earlier);

/* Does nothing once the judge has ended the game. */
void world_tick(World *world, Input input);

void world_publish(World *world, Event event);
void world_add_score(World *world, int points, int32_t entity, Vec2 place);

/* Covers progress and not the level, so two levels hash alike until they play differently. */
uint64_t world_hash(const World *world);
