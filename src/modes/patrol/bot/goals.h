/* What is worth doing next: what wins the game, what opens doors, and what makes the way safer. */
#pragma once

#include "modes/patrol/bot/distance-field.h"

typedef enum {
  GOAL_TREASURE,
  GOAL_KEY,
  GOAL_ENTER,
  GOAL_LEAVE,
  GOAL_USE,
  GOAL_THROW,
  GOAL_BE_SPOTTED,
  GOAL_AWAIT_DOOR,
  GOAL_AWAIT_TICK,
} GoalKind;

/* In rising order. */
typedef enum {
  PURPOSE_NONE,
  PURPOSE_DIVERTS,   /* it stirs guards, shuts a door or the like, which might be of use */
  PURPOSE_DARKENS,   /* it turns off a light or a camera */
  PURPOSE_BUYS_TIME, /* it restarts a countdown to something bad */
  PURPOSE_EXPOSES,   /* it turns on a camera whose sighting opens a door or wins */
  PURPOSE_OPENS,
  PURPOSE_NEEDED,
  PURPOSE_WINS,
} Purpose;

typedef struct {
  GoalKind kind;
  /* Of the treasure, key, zone, switch, watcher or door. A throw's is the guard who must hear it,
   * and an awaited tick's the trigger that is then due, or NO_INDEX. */
  int index;
  Purpose purpose;
  bool raises_alarm;
  Box box;          /* holds the places where it is met */
  int32_t due_tick; /* a use or a throw waits for this, and an awaited thing is expected by it */
  bool has_stand;   /* a use or a throw is made only from `stand`, which is a node */
  int stand;
  Vec2 aim; /* of a throw */
} Goal;

typedef ARRAY(Goal) GoalList;

static inline bool goal_equal(Goal a, Goal b) {
  return a.kind == b.kind && a.index == b.index;
}

/* Lists the goals of the world as it stands, but for throws. */
void goals_list(const PatrolWorld *patrol, GoalList *goals);

/* Lists the nodes at which a goal is met. */
void goal_nodes(Goal goal, const Roadmap *roadmap, NodeList *nodes);

/* Whether the moment has come for the goal's use or throw, which is then put in the input. */
bool goal_acts(Goal goal, const Roadmap *roadmap, Input *input);

/* Asked after each tick. */
bool goal_is_met(Goal goal, const PatrolWorld *patrol);
