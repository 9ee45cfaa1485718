/* The parts of the patrol game, for each other's use. */
#pragma once

#include "modes/patrol/sim/patrol.h"

enum { ACTION_TRAVEL = ACTION_GAME, GUARD_ACTIONS = 4 };

/* What is left of the building or the tick is then skipped, since it has failed. */
static inline bool patrol_is_over_budget(const PatrolWorld *self) {
  return collision_is_over_budget(&self->collision);
}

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
/* False for a guard that has no area. */
bool guard_is_outside_area(const PatrolWorld *self, const GuardDef *def, Vec2 place);
/* Starts the action that the guard's state calls for. */
void guard_carry_on(PatrolWorld *self, int guard);

/* route-following.c: walking the route. */
void route_following_next_step(PatrolWorld *self, int guard);
/* Walks straight to the guard's target, and then makes the stop at the end of `leg`. */
void route_following_walk_to_stop(PatrolWorld *self, int guard, const Leg *leg);
void route_following_resolve_contacts(PatrolWorld *self);
void route_following_look_around(PatrolWorld *self, int guard, double heading, double sweep,
                                 int ticks, int repeats);

/* path.c: keeping to a drawn line. */
void path_begin(PatrolWorld *self, int guard);
void path_join_nearest(PatrolWorld *self, int guard);
void path_carry_on(PatrolWorld *self, int guard);
void path_go_round(PatrolWorld *self, int guard);

/* passing.c: getting past other guards. These two bend the stride that a guard has just made. */
void passing_veer(PatrolWorld *self, int guard, Vec2 to);
/* False if the guard can't get to its target, because the other one is on it. */
bool passing_go_round(PatrolWorld *self, int guard);
bool passing_is_taken(const PatrolWorld *self, int guard, Vec2 place);

/* travel.c: going round obstacles to a target. */
void travel_start(PatrolWorld *self, int guard, Vec2 target);
/* False if the searches of this tick have used up their budget. */
bool travel_find_path(PatrolWorld *self, int guard, Vec2 goal, NavPath *nav_path);
bool travel_can_search_again(const PatrolWorld *self, int guard);
bool travel_advance(World *world, int guard, Action *action);

/* scatter.c */
MUST_CHECK bool scatter_treasures(PatrolDef *def, const CollisionWorld *collision);

/* judge.c */
Verdict patrol_judge(const World *world);

/* adopt.c */
void patrol_adopt(World *world, const World *earlier);

/* broad-phase.c */
MUST_CHECK bool broad_phase_init(PatrolWorld *self);
/* Call after any of these guards may have moved. */
void broad_phase_update(PatrolWorld *self, int first, int count);
