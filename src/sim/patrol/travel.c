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

bool travel_can_search_again(const PatrolWorld *self, int guard) {
  return can_afford(self, &patrol_guard(self, guard)->way, REPLAN_TICKS);
}

bool travel_find_way(PatrolWorld *self, int guard, Vec2 goal, Way *way) {
  if (self->traffic->sweeps >= TICK_SWEEPS)
    return false;
  *way = navigator_find_way(self->navigator, patrol_guard_body(self, guard)->position, goal,
                            self->plan.guards.items[guard].radius);
  self->traffic->sweeps += way->sweeps;
  return true;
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
  bool is_wanted = is_spent || (is_due && can_afford(self, way, guard->way_age));
  guard->way_age++;
  if (!is_wanted || !travel_find_way(self, index, goal, way))
    return !is_spent;
  guard->way_goal = goal;
  guard->way_age = 0;
  return true;
}

/* True on arrival, or when a guard on its path finds another standing on its target. */
static bool walk(PatrolWorld *self, int guard, Vec2 to, double speed) {
  bool arrives = body_walk(patrol_guard_body(self, guard), to, speed);
  if (!arrives && patrol_guard(self, guard)->state == GUARD_PATROL)
    return !passing_go_round(self, guard);
  if (!arrives)
    passing_veer(self, guard, to);
  return arrives;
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
  bool hurries = guard->state == GUARD_CHASE || guard->state == GUARD_SEARCH;
  double speed = hurries ? plan->chase_speed : plan->speed;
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

  /* A guard that can't move is as near as it will get. */
  if (guard->state != GUARD_CHASE)
    return is_over || speed == 0;
  /* A chaser keeps its eyes on its quarry, and only losing the player ends the chase. */
  if (vec2_distance(guard->target, body->position) > TOUCH_TOLERANCE)
    body->facing = vec2_unit(vec2_sub(guard->target, body->position));
  return false;
}
