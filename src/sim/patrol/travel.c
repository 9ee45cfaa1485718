/* The patrol game's own action: going round obstacles to the guard's target, which may move. */
#include "sim/patrol/rules.h"

enum { STALE = 1 << 20, REPLAN_TICKS = 12, RETRY_TICKS = TICKS_PER_SECOND };

/* Searches to improve a way share the first of these budgets, so in a large chase the costly ones
 * are repeated less often. Past the second, a guard with no way waits for a later tick. */
enum { SHARED_SWEEPS = 8000, TICK_SWEEPS = 60000 };

#define TARGET_DRIFT 0.5

void travel_start(PatrolWorld *self, int index, Vec2 target) {
  Guard *guard = patrol_guard(self, index);
  guard->target = target;
  guard->way = (Way){.arrives = true};
  guard->way_age = STALE;
  action_start(&self->motion, index, action_new(&self->motion, ACTION_TRAVEL));
}

static bool is_clear(const PatrolWorld *self, Vec2 from, Vec2 to, double radius) {
  return map_sweep(&self->map, (Segment){from, to}, radius).solid == NO_SOLID;
}

static void drop_first_point(Way *way) {
  way->count--;
  memmove(way->points, way->points + 1, way->count * sizeof(Vec2));
}

/* Whether this many ticks' share of the budget pays for finding a way again. */
static bool can_afford(const PatrolWorld *self, const Way *way, int ticks) {
  return (int64_t)ticks * SHARED_SWEEPS >= (int64_t)way->sweeps * self->traffic->last_travellers;
}

/* False if the guard must wait for its search. */
static bool keep_way_current(PatrolWorld *self, int index, Vec2 goal) {
  Guard *guard = patrol_guard(self, index);
  Vec2 from = patrol_guard_body(self, index)->position;
  double radius = self->plan.guards.items[index].radius;
  Way *way = &guard->way;
  if (way->count > 1 && !map_is_blocked(&self->map, (Segment){from, way->points[1]}, radius,
                                        &self->berths[index].shortcut_blocker))
    drop_first_point(way);

  bool is_spent = way->count == 0 ? way->arrives : !is_clear(self, from, way->points[0], radius);
  bool has_drifted = vec2_distance(goal, guard->way_goal) > TARGET_DRIFT;
  /* A search that fails is the costly kind, so it is repeated rarely. */
  bool is_due =
      way->arrives ? has_drifted && guard->way_age >= REPLAN_TICKS : guard->way_age >= RETRY_TICKS;
  Traffic *traffic = self->traffic;
  bool is_wanted = is_spent || (is_due && can_afford(self, way, guard->way_age));
  guard->way_age++;
  if (!is_wanted || traffic->sweeps >= TICK_SWEEPS)
    return !is_spent;
  *way = navigator_find_way(self->navigator, from, goal, radius);
  traffic->sweeps += way->sweeps;
  guard->way_goal = goal;
  guard->way_age = 0;
  return true;
}

/* A step to the side of the nearest guard ahead. It never blocks, so no crowd can jam. */
static Vec2 sidestep(const PatrolWorld *self, int guard, double stride) {
  const Body *body = patrol_guard_body(self, guard);
  double radius = self->plan.guards.items[guard].radius;
  int nearest = NO_INDEX;
  double least = INFINITY;
  Vec2 offset = {0, 0};
  Box near = box_around(body->previous, radius);
  GridQuery query = grid_query(&self->crowd, near);
  for (int other = 0; grid_next(&query, &other);) {
    const Body *neighbour = patrol_guard_body(self, other);
    double other_radius = self->plan.guards.items[other].radius;
    /* Those before it have moved already, and the crowd knows only where they began the tick. */
    Vec2 began = other < guard ? neighbour->previous : neighbour->position;
    if (!box_overlaps(near, box_around(began, other_radius)))
      continue;
    Vec2 to_other = vec2_sub(neighbour->position, body->previous);
    double gap = vec2_length(to_other) - radius - other_radius;
    if (other != guard && gap < 0 && vec2_dot(to_other, body->facing) >= 0 &&
        (gap < least || (gap == least && other < nearest))) {
      nearest = other;
      least = gap;
      offset = to_other;
    }
  }
  if (nearest == NO_INDEX)
    return vec2(0, 0);
  return vec2_scale(vec2_left(body->facing),
                    vec2_cross(body->facing, offset) > 0 ? -stride : stride);
}

static bool walk(PatrolWorld *self, int guard, Vec2 to, double speed) {
  Body *body = patrol_guard_body(self, guard);
  double radius = self->plan.guards.items[guard].radius;
  if (body_walk(body, to, speed))
    return true;
  Vec2 motion = vec2_sub(body->position, body->previous);
  Vec2 aside = sidestep(self, guard, vec2_length(motion));
  if (aside.x != 0 || aside.y != 0) {
    /* 0.8 and 0.6 keep the stride's length. */
    Vec2 veered = vec2_along(vec2_along(body->previous, motion, 0.8), aside, 0.6);
    /* Veering behind a corner takes a new search. */
    if (is_clear(self, body->previous, veered, radius) &&
        (can_afford(self, &patrol_guard(self, guard)->way, REPLAN_TICKS) ||
         is_clear(self, veered, to, radius)))
      body->position = veered;
  }
  return false;
}

/* With no way to the goal, the guard still closes in as far as the walls let it. */
static bool press_towards(PatrolWorld *self, int guard, Vec2 goal, double speed) {
  Body *body = patrol_guard_body(self, guard);
  body_walk(body, goal, speed);
  MapHit hit = map_sweep(&self->map, (Segment){body->previous, body->position},
                         self->plan.guards.items[guard].radius);
  body->position = vec2_lerp(body->previous, body->position, hit.share);
  return hit.solid != NO_SOLID;
}

static Vec2 room_at(PatrolWorld *self, Vec2 target, double radius) {
  LastGoal *last = &self->last_goal;
  if (last->radius != radius || !vec2_equal(last->target, target))
    *last = (LastGoal){target, map_nearest_room(&self->map, target, radius), radius};
  return last->goal;
}

bool travel_advance(World *world, int index, Action *action) {
  (void)action;
  PatrolWorld *self = (PatrolWorld *)world;
  const GuardPlan *plan = &self->plan.guards.items[index];
  Guard *guard = patrol_guard(self, index);
  Body *body = patrol_guard_body(self, index);
  double speed = guard->state == GUARD_RETURN ? plan->speed : plan->chase_speed;
  Vec2 goal = room_at(self, guard->target, plan->radius);

  self->traffic->travellers++;
  bool is_over = false;
  if (!map_is_blocked(&self->map, (Segment){body->position, goal}, plan->radius,
                      &self->berths[index].goal_blocker)) {
    guard->way = (Way){.arrives = true};
    is_over = walk(self, index, goal, speed);
  } else if (keep_way_current(self, index, goal)) {
    if (guard->way.count == 0)
      is_over = press_towards(self, index, goal, speed);
    else if (walk(self, index, guard->way.points[0], speed))
      drop_first_point(&guard->way);
  }

  if (guard->state != GUARD_CHASE)
    return is_over;
  /* A chaser keeps its eyes on its quarry, and only losing the player ends the chase. */
  if (vec2_distance(guard->target, body->position) > TOUCH_TOLERANCE)
    body->facing = vec2_unit(vec2_sub(guard->target, body->position));
  return false;
}
