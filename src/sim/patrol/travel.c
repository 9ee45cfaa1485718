/* The patrol game's own action: going round obstacles to the guard's target, which may move. */
#include "sim/patrol/rules.h"

enum { STALE = 1 << 20, REPLAN_TICKS = 12, RETRY_TICKS = TICKS_PER_SECOND };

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

static void keep_way_current(PatrolWorld *self, Guard *guard, Vec2 from, Vec2 goal, double radius) {
  Way *way = &guard->way;
  if (way->count > 1 && is_clear(self, from, way->points[1], radius))
    drop_first_point(way);

  bool is_spent = way->count == 0 ? way->arrives : !is_clear(self, from, way->points[0], radius);
  bool has_drifted = vec2_distance(goal, guard->way_goal) > TARGET_DRIFT;
  /* A search that fails is the costly kind, so it is repeated rarely. */
  bool is_due =
      way->arrives ? has_drifted && guard->way_age >= REPLAN_TICKS : guard->way_age >= RETRY_TICKS;
  guard->way_age++;
  if (is_spent || is_due) {
    *way = navigator_find_way(self->navigator, from, goal, radius);
    guard->way_goal = goal;
    guard->way_age = 0;
  }
}

/* A step to the side of the nearest guard ahead. It never blocks, so no crowd can jam. */
static Vec2 sidestep(const PatrolWorld *self, int guard, double stride) {
  const Body *body = patrol_guard_body(self, guard);
  double radius = self->plan.guards.items[guard].radius;
  int nearest = NO_INDEX;
  double least = INFINITY;
  Vec2 offset = {0, 0};
  GridQuery query = grid_query(&self->crowd, box_around(body->previous, radius));
  for (int other = 0; grid_next(&query, &other);) {
    Vec2 to_other = vec2_sub(patrol_guard_body(self, other)->position, body->previous);
    double gap = vec2_length(to_other) - radius - self->plan.guards.items[other].radius;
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
    if (is_clear(self, body->previous, veered, radius))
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

bool travel_advance(World *world, int index, Action *action) {
  (void)action;
  PatrolWorld *self = (PatrolWorld *)world;
  const GuardPlan *plan = &self->plan.guards.items[index];
  Guard *guard = patrol_guard(self, index);
  Body *body = patrol_guard_body(self, index);
  double speed = guard->state == GUARD_RETURN ? plan->speed : plan->chase_speed;
  Vec2 goal = map_nearest_room(&self->map, guard->target, plan->radius);

  bool is_over = false;
  if (is_clear(self, body->position, goal, plan->radius)) {
    guard->way = (Way){.arrives = true};
    is_over = walk(self, index, goal, speed);
  } else {
    keep_way_current(self, guard, body->position, goal, plan->radius);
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
