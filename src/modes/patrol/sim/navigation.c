#include "modes/patrol/sim/navigation.h"

#include <assert.h>

#include "modes/patrol/sim/avoidance.h"

enum { ACTION_NAVIGATE = ACTION_GAME };
enum { STALE = 1 << 20, REPLAN_TICKS = 12, RETRY_TICKS = TICKS_PER_SECOND };

/* Searches to improve a way share the first of these quotas, so in a large chase the costly ones
 * are repeated less often. Past the second, a guard with no way waits for a later tick. */
enum { SHARED_SWEEPS = 8000, TICK_SWEEPS = 60000 };

#define TARGET_DRIFT 0.5

void navigation_start(PatrolWorld *self, int index, Vec2 target) {
  Guard *guard = patrol_guard(self, index);
  guard->target = target;
  guard->nav_path = (NavPath){.arrives = true};
  guard->nav_path_age = STALE;
  action_start(&self->motion, index, action_new(&self->motion, ACTION_NAVIGATE));
}

static void drop_first_point(NavPath *nav_path) {
  assert(nav_path->count > 0);
  nav_path->count--;
  memmove(nav_path->points, nav_path->points + 1, nav_path->count * sizeof(Vec2));
}

/* Whether this many ticks' share of the quota pays for finding a way again. */
static bool can_afford(const PatrolWorld *self, const NavPath *nav_path, int ticks) {
  return (int64_t)ticks * SHARED_SWEEPS >= (int64_t)nav_path->sweeps * self->nav_load->last_agents;
}

bool navigation_find_path(PatrolWorld *self, int guard, Vec2 goal, NavPath *nav_path) {
  if (self->nav_load->sweeps >= TICK_SWEEPS)
    return false;
  *nav_path = navigator_find_path(self->navigator, patrol_guard_body(self, guard)->position, goal,
                                  self->def.guards.items[guard].radius);
  self->nav_load->sweeps += nav_path->sweeps;
  return true;
}

/* False if the guard must wait for its search. */
static bool keep_path_current(PatrolWorld *self, int index, Vec2 goal) {
  Guard *guard = patrol_guard(self, index);
  Vec2 from = patrol_guard_body(self, index)->position;
  double radius = self->def.guards.items[index].radius;
  NavPath *nav_path = &guard->nav_path;
  if (nav_path->count > 1 &&
      !collision_is_blocked(&self->guard_collision, (Segment){from, nav_path->points[1]}, radius,
                            &self->proxies[index].shortcut_blocker))
    drop_first_point(nav_path);

  bool is_invalid = nav_path->count == 0
                        ? nav_path->arrives
                        : !collision_is_clear(&self->guard_collision,
                                              (Segment){from, nav_path->points[0]}, radius);
  bool has_drifted = vec2_distance(goal, guard->nav_path_goal) > TARGET_DRIFT;
  /* A search that fails is the costly kind, so it is repeated rarely. */
  bool is_due = nav_path->arrives ? has_drifted && guard->nav_path_age >= REPLAN_TICKS
                                  : guard->nav_path_age >= RETRY_TICKS;
  bool is_wanted = is_invalid || (is_due && can_afford(self, nav_path, guard->nav_path_age));
  guard->nav_path_age++;
  if (!is_wanted || !navigation_find_path(self, index, goal, nav_path))
    return !is_invalid;
  guard->nav_path_goal = goal;
  guard->nav_path_age = 0;
  return true;
}

/* True on arrival, or when a guard on its path finds another standing on its target. */
static bool walk(PatrolWorld *self, int guard, Vec2 to, double speed) {
  bool arrives = body_walk(patrol_guard_body(self, guard), to, speed);
  if (!arrives && patrol_guard(self, guard)->state == GUARD_PATROL)
    return !avoidance_go_round(self, guard);
  if (!arrives)
    avoidance_veer(self, guard, to,
                   can_afford(self, &patrol_guard(self, guard)->nav_path, REPLAN_TICKS));
  return arrives;
}

/* With no way to the goal, the guard still closes in as far as the walls let it. */
static bool press_towards(PatrolWorld *self, int guard, Vec2 goal, double speed) {
  Body *body = patrol_guard_body(self, guard);
  body_walk(body, goal, speed);
  CollisionHit hit =
      collision_sweep(&self->guard_collision, (Segment){body->previous, body->position},
                      self->def.guards.items[guard].radius);
  body->position = vec2_lerp(body->previous, body->position, hit.share);
  return hit.solid != NO_SOLID;
}

static Vec2 room_at(PatrolWorld *self, Vec2 target, double radius) {
  LastGoal *last = &self->last_goal;
  if (last->radius != radius || !vec2_equal(last->target, target))
    *last = (LastGoal){.target = target,
                       .goal = collision_nearest_room(&self->guard_collision, target, radius),
                       .radius = radius};
  return last->goal;
}

bool navigation_advance(World *world, int index, Action *action) {
  (void)action;
  PatrolWorld *self = (PatrolWorld *)world;
  if (patrol_is_over_budget(self))
    return false;
  const GuardDef *def = &self->def.guards.items[index];
  Guard *guard = patrol_guard(self, index);
  Body *body = patrol_guard_body(self, index);
  bool hurries = guard->state == GUARD_CHASE || guard->state == GUARD_SEARCH ||
                 (guard->has_answered && def->params.speed == 0);
  double speed = hurries ? def->params.chase_speed : def->params.speed;
  Vec2 goal = room_at(self, guard->target, def->radius);

  self->nav_load->agents++;
  bool is_over = false;
  if (!collision_is_blocked(&self->guard_collision, (Segment){body->position, goal}, def->radius,
                            &self->proxies[index].goal_blocker)) {
    guard->nav_path = (NavPath){.arrives = true};
    is_over = walk(self, index, goal, speed);
  } else if (keep_path_current(self, index, goal)) {
    if (guard->nav_path.count == 0)
      is_over = press_towards(self, index, goal, speed);
    else if (walk(self, index, guard->nav_path.points[0], speed))
      drop_first_point(&guard->nav_path);
  }

  /* A guard that can't move is as near as it will get. */
  if (guard->state != GUARD_CHASE)
    return is_over || speed == 0;
  /* A chaser keeps its eyes on its quarry, and only losing the player ends the chase. */
  if (vec2_distance(guard->target, body->position) > TOUCH_TOLERANCE)
    body->facing = vec2_unit(vec2_sub(guard->target, body->position));
  return false;
}
