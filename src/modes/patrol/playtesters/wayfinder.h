/* Where a simulated player is going, and by which way. They know the map, with its doors and
 * wiring, and learn which ground is watched. */
#pragma once

#include "modes/patrol/bot/goals.h"
#include "modes/patrol/playtesters/eyes.h"

enum { MAX_WAY_POINTS = 32 };

/* A line to walk, from where the player is. */
typedef struct {
  Vec2 points[MAX_WAY_POINTS];
  int count;
} Way;

/* The place that far along it, or its end. */
Vec2 way_at(const Way *way, double distance);

/* The nodes that are a straight step from a place. */
void wayfinder_list_nodes_at(const Roadmap *roadmap, Vec2 place, NodeList *nodes);

/* What a player remembers of a node. */
typedef struct {
  int32_t watcher;
  int32_t times_watched;
  bool is_visited;
} NodeMemory;

typedef struct {
  Roadmap *roadmap; /* its nodes' failures are the player's dislike of them */
  SearchMonitor *monitor;
  const Persona *persona;
  DistanceField field;
  NodeMemory *nodes;
  int32_t *surveys; /* of each watcher */
  GoalList goals;
  NodeList sources;
  bool has_goal, is_due; /* a new choice of goal */
  Goal goal;
  int new_ground; /* the nodes that they have come to for the first time; the caller resets it */
} Wayfinder;

Wayfinder wayfinder_new(Roadmap *roadmap, SearchMonitor *monitor, const Persona *persona);
void wayfinder_clear(Wayfinder *self);

/* Call after each tick. True if it met their goal. */
bool wayfinder_note_tick(Wayfinder *self);
/* Notes the ground that these watchers cover as they were seen. */
void wayfinder_survey(Wayfinder *self, const GuessList *guesses);
/* Looks for a way to the same goal again, with what has been learnt since. */
void wayfinder_rethink(Wayfinder *self);

/* It has one point if there is nowhere to go. */
Way wayfinder_find_way(Wayfinder *self, Vec2 from);
