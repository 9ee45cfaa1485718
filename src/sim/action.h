/* The action manager: moves bodies, and knows nothing of a game's rules.
 *
 * Each body runs one action, which may be a sequence of others. Starting and stopping are
 * requests that action_manager_commit() carries out between ticks. */
#pragma once

#include "sim/factory.h"

enum { NO_ACTION = -1, REPEAT_FOREVER = -1 };

typedef struct {
  Vec2 position;
  Vec2 previous; /* where the last tick began */
  Vec2 facing;   /* a unit vector */
} Body;

/* A game numbers its own kinds from ACTION_GAME up. */
typedef enum { ACTION_MOVE_TO, ACTION_WAIT, ACTION_TURN, ACTION_SEQUENCE, ACTION_GAME } ActionKind;

typedef struct {
  int32_t kind;
  int32_t sibling;
  int32_t progress; /* ticks spent, or for a sequence the rounds done */
  union {
    struct {
      Vec2 target;
      double speed;
    } move;
    struct {
      int32_t ticks;
      double from, to;
    } timed;
    struct {
      int32_t first, current, repeats;
    } sequence;
  };
} Action;

typedef struct {
  int32_t running, requested;
  bool has_request;
  bool is_held; /* the body stands still, and its action waits */
} ActionSlot;

typedef struct {
  int32_t body, kind;
  bool is_whole; /* false for a part of a sequence */
} Completion;

/* Advances one of the game's own actions by a tick, and says whether it is complete. */
typedef bool (*GameActionFunc)(World *world, int body, Action *action);

typedef struct {
  World *world;
  GameActionFunc run_game_action;
  int body_count;
  Body *bodies;
  ActionSlot *slots;
  Factory actions;
  ARRAY(Completion) completions; /* those of the last run */
} ActionManager;

/* `actions_per_body` counts the parts of a body's largest sequence, and the sequence. */
void action_manager_init(ActionManager *manager, World *world, int body_count, int actions_per_body,
                         GameActionFunc run_game_action);
void action_manager_clear(ActionManager *manager);
void action_manager_run(ActionManager *manager);
void action_manager_commit(ActionManager *manager);

/* For a body that has to get ahead of the others. Running it says whether its action ended. */
bool action_manager_run_body(ActionManager *manager, int body);
void action_manager_commit_body(ActionManager *manager, int body);

/* Each of these makes an action that must then be started or put in a sequence. */
int action_new(ActionManager *manager, int kind);
int action_move_to(ActionManager *manager, Vec2 target, double speed);
int action_wait(ActionManager *manager, int ticks);
int action_turn(ActionManager *manager, double from_degrees, double to_degrees, int ticks);
int action_sequence(ActionManager *manager, const int *parts, int count, int repeats);

/* A copy of another manager's action, as far along as that is. NO_ACTION copies to itself. */
int action_copy(ActionManager *manager, const ActionManager *source, int action);

/* Replaces what a body does. NO_ACTION stops it. */
void action_start(ActionManager *manager, int body, int action);

/* One tick's walk straight at a target. True on arrival. */
bool body_walk(Body *body, Vec2 target, double speed);
