#include "modes/patrol/sim/route-following.h"

#include "base/angle.h"

enum { DETOUR_DIRECTIONS = 16, BOXED_IN_TICKS = TICKS_PER_SECOND / 2 };
enum { POCKET_TICKS = 10 * TICKS_PER_SECOND, POCKET_RADII = 4 };

/* A step that would be cut shorter than this is skipped: taking it would look like a twitch. */
#define SHORTEST_STRIDE 0.25
#define SHORTEST_DETOUR 0.02

static double sweep_own_area(const PatrolWorld *self, const GuardDef *def, Segment path) {
  if (def->area == NO_INDEX)
    return 1;
  Polygon outline = self->def.zones.items[def->area].outline;
  Box near = box_grow(segment_box(path), def->radius);
  double share = 1;
  for (int i = 0; i < outline.count; i++)
    if (box_overlaps(near, segment_box(polygon_edge(outline, i))))
      share = real_min(share, segment_sweep(path, polygon_edge(outline, i), def->radius));
  /* A guard that is outside its area may walk in. */
  return share < 1 && polygon_contains(outline, path.a) ? share : 1;
}

static double sweep_other_guards(const PatrolWorld *self, int guard, Segment path) {
  double radius = self->def.guards.items[guard].radius;
  double share = 1;
  Box near = box_grow(segment_box(path), radius);
  GridQuery query = grid_query(&self->broad_phase, near);
  for (int other = 0; grid_next(&query, &other);) {
    const Body *body = patrol_guard_body(self, other);
    double apart = radius + self->def.guards.items[other].radius;
    /* Guards placed on top of each other pass freely until they have parted. */
    if (other != guard && box_overlaps(near, box_around(body->position, apart - radius)) &&
        vec2_distance(patrol_guard_body(self, guard)->previous, body->previous) > 0.9 * apart)
      share =
          real_min(share, segment_sweep(path, (Segment){body->position, body->position}, apart));
  }
  return share;
}

static double sweep_scenery(const PatrolWorld *self, int guard, Segment path) {
  const GuardDef *def = &self->def.guards.items[guard];
  return real_min(collision_sweep(&self->guard_collision, path, def->radius).share,
                  sweep_own_area(self, def, path));
}

/* The share of a path that a patrolling guard walks before it touches something. */
static double free_share(const PatrolWorld *self, int guard, Segment path) {
  return real_min(sweep_scenery(self, guard, path), sweep_other_guards(self, guard, path));
}

static double route_span(const PatrolWorld *self, const GuardDef *def) {
  Vec2 corner = {0, 0};
  Box extent = box_around(corner, 0);
  for (int i = 0; i < def->leg_count; i++) {
    corner = vec2_add(corner, self->def.legs.items[def->first_leg + i].step);
    extent = box_include(extent, corner);
  }
  return vec2_length(box_size(extent));
}

/* The longest straight walk from where the guard stands, up to the size of its route. */
static Vec2 longest_run(const PatrolWorld *self, int guard) {
  Vec2 from = patrol_guard_body(self, guard)->position;
  double span = route_span(self, &self->def.guards.items[guard]);
  double first = rng_real(&patrol_guard(self, guard)->detours, 0, 360);
  Vec2 longest = {0, 0};
  for (int i = 0; i < DETOUR_DIRECTIONS; i++) {
    Vec2 run = vec2_scale(angle_direction(first + 360.0 * i / DETOUR_DIRECTIONS), span);
    run = vec2_scale(run, free_share(self, guard, (Segment){from, vec2_add(from, run)}));
    if (vec2_length(run) > vec2_length(longest) + TOUCH_TOLERANCE)
      longest = run;
  }
  return longest;
}

static void take_detour(PatrolWorld *self, int index, Vec2 run) {
  Guard *guard = patrol_guard(self, index);
  guard->target = vec2_along(patrol_guard_body(self, index)->position, run,
                             rng_real(&guard->detours, 0.6, 0.95));
  action_start(&self->motion, index,
               vec2_length(run) < SHORTEST_DETOUR
                   ? action_wait(&self->motion, BOXED_IN_TICKS)
                   : action_move_to(&self->motion, guard->target,
                                    self->def.guards.items[index].params.speed));
}

/* Called at each step. True if the guard has long been in one small place. */
static bool is_in_pocket(PatrolWorld *self, int index) {
  Guard *guard = patrol_guard(self, index);
  Vec2 place = patrol_guard_body(self, index)->position;
  if (!guard->pocket_tick ||
      vec2_distance(place, guard->pocket) > POCKET_RADII * self->def.guards.items[index].radius) {
    guard->pocket = place;
    guard->pocket_tick = self->world.status->tick;
  }
  return self->world.status->tick - guard->pocket_tick > POCKET_TICKS;
}

/* True if other guards are what keeps it in, and it now walks out through them. */
static bool squeeze_out(PatrolWorld *self, int index) {
  const GuardDef *def = &self->def.guards.items[index];
  Guard *guard = patrol_guard(self, index);
  Vec2 from = patrol_guard_body(self, index)->position;
  double span = route_span(self, def);
  double longest = POCKET_RADII * def->radius;
  guard->pocket_tick = 0;
  for (int i = 0; i < DETOUR_DIRECTIONS; i++) {
    Segment run = {from, vec2_along(from, angle_direction(360.0 * i / DETOUR_DIRECTIONS), span)};
    double share = sweep_scenery(self, index, run);
    if (share * span > longest &&
        sweep_other_guards(self, index, run) * span < POCKET_RADII * def->radius) {
      longest = share * span;
      guard->target = vec2_lerp(run.a, run.b, 0.9 * share);
      guard->is_squeezing = true;
    }
  }
  if (guard->is_squeezing)
    action_start(&self->motion, index,
                 action_move_to(&self->motion, guard->target, def->params.speed));
  return guard->is_squeezing;
}

/* Ends a lap. True if it was so cramped that the guard now takes a detour. */
static bool leave_cramped_lap(PatrolWorld *self, int index) {
  Guard *guard = patrol_guard(self, index);
  bool was_cut = guard->lap_was_cut;
  double covered = vec2_length(box_size(guard->lap_extent));
  guard->lap_was_cut = false;
  guard->lap_extent = box_empty();
  if (!was_cut)
    return false;
  Vec2 run = longest_run(self, index);
  if (covered >= vec2_length(run) / 2)
    return false;
  take_detour(self, index, run);
  return true;
}

void route_following_walk_to_stop(PatrolWorld *self, int index, const Leg *leg) {
  ActionManager *motion = &self->motion;
  const Guard *guard = patrol_guard(self, index);
  int action = action_move_to(motion, guard->target, self->def.guards.items[index].params.speed);
  if (leg->wait_ticks > 0) {
    int parts[] = {action, isnan(leg->facing)
                               ? action_wait(motion, leg->wait_ticks)
                               : action_turn(motion, leg->facing, leg->facing, leg->wait_ticks)};
    action = action_sequence(motion, parts, COUNT_OF(parts), 1);
  }
  action_start(motion, index, action);
}

void route_following_look_around(PatrolWorld *self, int guard, double heading, double sweep,
                                 int ticks, int repeats) {
  ActionManager *motion = &self->motion;
  int parts[3];
  parts[0] = action_turn(motion, heading, heading + sweep / 2, ticks / 4);
  parts[1] = action_turn(motion, heading + sweep / 2, heading - sweep / 2, ticks - 2 * (ticks / 4));
  parts[2] = action_turn(motion, heading - sweep / 2, heading, ticks / 4);
  action_start(motion, guard, action_sequence(motion, parts, COUNT_OF(parts), repeats));
}

void route_following_next_step(PatrolWorld *self, int index) {
  const GuardDef *def = &self->def.guards.items[index];
  Guard *guard = patrol_guard(self, index);
  Vec2 from = patrol_guard_body(self, index)->position;
  if (def->leg_count == 0) {
    guard->target = from;
    route_following_look_around(self, index, def->heading, def->sweep, def->sweep_ticks,
                                REPEAT_FOREVER);
    return;
  }

  guard->is_squeezing = false;
  if (is_in_pocket(self, index) && guard->lap_was_cut && squeeze_out(self, index))
    return;
  for (int tried = 0; tried < def->leg_count; tried++) {
    if (patrol_is_over_budget(self))
      return;
    guard->lap_extent = box_include(guard->lap_extent, from);
    if (guard->next_leg >= def->leg_count) {
      guard->next_leg = 0;
      if (leave_cramped_lap(self, index))
        return;
      guard->lap_extent = box_around(from, 0);
    }
    const Leg *leg = &self->def.legs.items[def->first_leg + guard->next_leg++];
    Vec2 stride =
        vec2_along(from, vec2_unit(leg->step), real_min(vec2_length(leg->step), SHORTEST_STRIDE));
    if (free_share(self, index, (Segment){from, stride}) == 1) {
      guard->target = vec2_add(from, leg->step);
      route_following_walk_to_stop(self, index, leg);
      return;
    }
    guard->lap_was_cut = true;
  }
  take_detour(self, index, longest_run(self, index));
}

bool route_following_stop_at_contact(PatrolWorld *self, int guard) {
  Body *body = patrol_guard_body(self, guard);
  const GuardProxy *proxy = &self->proxies[guard];
  if (patrol_guard(self, guard)->state != GUARD_PATROL ||
      patrol_guard_is_navigating(patrol_guard(self, guard)) ||
      vec2_equal(body->previous, body->position) || patrol_is_over_budget(self))
    return false;
  Segment stride = {body->previous, body->position};
  double share = proxy->is_in_open ? 1 : sweep_scenery(self, guard, stride);
  if (!proxy->is_alone && !patrol_guard(self, guard)->is_squeezing)
    share = real_min(share, sweep_other_guards(self, guard, stride));
  if (share == 1)
    return false;
  body->position = vec2_lerp(stride.a, stride.b, share);
  return true;
}
