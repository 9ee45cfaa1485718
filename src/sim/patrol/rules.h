/* The parts of the patrol game, for each other's use. */
#pragma once

#include "sim/patrol/patrol.h"

enum { ACTION_TRAVEL = ACTION_GAME, GUARD_ACTIONS = 4 };

/* player.c */
Slide player_move(PatrolWorld *self, Input input);
void player_collect(PatrolWorld *self, const Slide *slide);
void player_meet_guards(PatrolWorld *self, const Slide *slide);

/* zones.c */
void zones_update(PatrolWorld *self, const Slide *slide);
void zones_set_inside(PatrolWorld *self, int zone, bool inside);

/* doors.c */
void door_open(PatrolWorld *self, int door);
void doors_update(PatrolWorld *self);

/* guard.c: what a guard decides. */
void guard_spawn(PatrolWorld *self);
void guards_watch(PatrolWorld *self);
void guard_action_ended(PatrolWorld *self, int guard);
void guard_alert(PatrolWorld *self, int guard);
void guard_wake(PatrolWorld *self, int guard);
/* Starts the action that the guard's state calls for. */
void guard_carry_on(PatrolWorld *self, int guard);

/* beat.c: walking the route. */
void beat_take_next_step(PatrolWorld *self, int guard);
void beat_resolve_contacts(PatrolWorld *self);
void beat_look_around(PatrolWorld *self, int guard, double heading, double sweep, int ticks,
                      int repeats);

/* travel.c: going round obstacles to a target. */
void travel_start(PatrolWorld *self, int guard, Vec2 target);
bool travel_advance(World *world, int guard, Action *action);

/* scatter.c */
void scatter_treasures(PatrolPlan *plan, const Map *map);

/* judge.c */
Verdict patrol_judge(const World *world);

/* adopt.c */
void patrol_adopt(World *world, const World *earlier);

/* crowd.c */
void crowd_init(PatrolWorld *self);
/* Call after any of these guards may have moved. */
void crowd_follow(PatrolWorld *self, int first, int count);
