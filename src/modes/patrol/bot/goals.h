/* What is worth doing next: the things that win the game, and the things that open doors. */
#pragma once

#include "modes/patrol/bot/distance-field.h"

typedef enum { GOAL_TREASURE, GOAL_KEY, GOAL_ENTER, GOAL_LEAVE } GoalKind;

typedef struct {
  GoalKind kind;
  int index;     /* of the treasure, key or zone */
  bool is_means; /* it only opens a door */
  bool wins;
  Box box; /* holds the pickup or the zone */
} Goal;

typedef ARRAY(Goal) GoalList;

/* Lists the goals of the world as it stands. */
void goals_list(const PatrolWorld *patrol, GoalList *goals);

/* Lists the nodes at which a goal is met. */
void goal_nodes(Goal goal, const Roadmap *roadmap, NodeList *nodes);

/* Asked after each tick. */
bool goal_is_met(Goal goal, const PatrolWorld *patrol);
