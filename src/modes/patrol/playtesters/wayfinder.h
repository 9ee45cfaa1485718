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

/* What a player remembers of a node. */
typedef struct {
  int32_t watcher;
  float taste;
  float times_watched, times_stood_on;
  bool is_visited;
} NodeMemory;

typedef struct {
  Roadmap *roadmap;
  SearchMonitor *monitor;
  const Persona *persona;
  DistanceField field;
  NodeMemory *nodes;
  float *dislike;   /* of each node, as the field was started */
  int32_t *surveys; /* of each watcher */
  NodeList sources;
  bool has_goal, is_due; /* a new choice of goal */
  bool is_light_new;
  int32_t rest_ticks, retry_tick; /* after a choice that found no goal */
  Goal goal;
  Way way;        /* the last that was asked for; it has no points once it is out of date */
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
/* The same, but well clear of the guards where they now are. */
void wayfinder_go_round(Wayfinder *self, const GuessList *guesses);

/* It has one point if there is nowhere to go. */
const Way *wayfinder_find_way(Wayfinder *self, Vec2 from);
