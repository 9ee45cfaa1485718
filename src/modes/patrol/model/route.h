/* A guard's route as corners on the map and as the legs that the simulation walks. */
#pragma once

#include "modes/patrol/model/kinds.h"
#include "modes/patrol/sim/random-route.h"

/* The corners, starting at the guard, to be released with free(). The first is not repeated at
 * the end. A sentry has only the first. */
Polygon guard_route_corners(const GuardEntity *guard, double seed);

/* Moves the guard to the first corner and rewrites the steps of its polygon or path. */
void guard_set_route_corners(GuardEntity *guard, Polygon corners);

/* How many corners its steps make. */
int route_step_corner_count(const Route *route);

/* Whether an edge leads from the last corner back to the first. */
gboolean route_is_closed(const Route *route);

/* Strictly convex, by enough to stay so when turning the route rounds its corners. */
gboolean route_corners_are_convex(Polygon corners);

/* One lap, as an array of Leg. */
GArray *guard_route_legs(const GuardEntity *guard, double seed);

/* The two parts of a lap of these legs. The speed must be above zero. */
double route_walking_ticks(const GArray *legs, double speed);
double route_waiting_ticks(const GArray *legs);

/* In seconds, if nothing is in the way. Zero for a guard that doesn't walk. */
double guard_lap_time(const GuardEntity *guard, double seed);

/* Where its route's offset starts it, if nothing is in the way. */
Stance guard_stance(const Entity *entity, const Level *level);

/* Keeps the present shape where the new type can hold it. */
void guard_change_route_type(GuardEntity *guard, RouteType type, double seed);
void guard_transform_route(Entity *entity, const Transform *transform);

/* Equal sides, with the same start, winding and rough size. */
void route_make_regular(Route *route, int sides);

/* After one step was typed in, makes another close the polygon. If it would not be convex, the
 * steps go back to `before`. Steps that were cleared become a square. */
void route_close_polygon(Route *route, Polygon before);

/* Keep a path's stops with their corners when one is inserted or removed. */
void route_insert_stop(Route *route, int corner);
void route_remove_stop(Route *route, int corner);
