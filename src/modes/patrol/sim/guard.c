#include "modes/patrol/sim/guard.h"

#include "base/angle.h"
#include "modes/patrol/sim/navigation.h"
#include "modes/patrol/sim/path-following.h"
#include "modes/patrol/sim/route-following.h"

enum { LOOK_TICKS = 2 * TICKS_PER_SECOND, LOOK_SWEEP = 200 };

/* Guards who answer the alarm spread out this far from its place. */
#define SEARCH_SPREAD 5.0

void guard_spawn(PatrolWorld *self) {
  int index = factory_make(&self->guards);
  GuardDef *def = &self->def.guards.items[index];
  def->position = collision_nearest_room(&self->collision, def->position, def->radius);
  *patrol_guard_body(self, index) = (Body){.position = def->position,
                                           .previous = def->position,
                                           .facing = angle_direction(def->heading)};

  self->longest_sense =
      real_max(self->longest_sense, real_max(def->params.sense_radius, def->params.hearing_radius));
  self->longest_hearing = real_max(self->longest_hearing, def->params.hearing_radius);

  Guard *guard = patrol_guard(self, index);
  guard->state = def->asleep ? GUARD_ASLEEP : GUARD_PATROL;
  guard->target = def->position;
  guard->lap_extent = box_empty();
  guard->detours = rng_stream(self->def.seed, def->id, STREAM_DETOURS);
  path_following_begin(self, index);
}

/* The nearest whole number of degrees, found without libm. */
static double rough_heading(Vec2 facing) {
  double heading = 0;
  for (int step = 128; step >= 1; step /= 2)
    heading += vec2_cross(angle_direction(heading), facing) >= 0 ? step : -step;
  return heading;
}

void guard_carry_on(PatrolWorld *self, int index) {
  Guard *guard = patrol_guard(self, index);
  switch (guard->state) {
  case GUARD_PATROL:
    if (self->def.guards.items[index].has_path)
      path_following_carry_on(self, index);
    else
      route_following_next_step(self, index);
    break;
  case GUARD_CHASE:
  case GUARD_RETURN:
  case GUARD_SEARCH:
    navigation_start(self, index, guard->target);
    break;
  case GUARD_LOOK:
    route_following_look_around(self, index, rough_heading(patrol_guard_body(self, index)->facing),
                                LOOK_SWEEP, LOOK_TICKS, 1);
    break;
  case GUARD_ASLEEP:
    action_start(&self->motion, index, NO_ACTION);
    break;
  }
}

void guard_enter_state(PatrolWorld *self, int index, GuardState state, Vec2 target) {
  Guard *guard = patrol_guard(self, index);
  guard->state = state;
  guard->target = target;
  guard->unseen_ticks = 0;
  guard->has_answered &= state != GUARD_PATROL;
  guard->lap_was_cut = false;
  guard->pocket_tick = 0;
  guard->avoidance = (Avoidance){0};
  self->motion.slots[index].is_held = false;
  self->must_watch[index] = true;
  guard_carry_on(self, index);
}

/* A random place that can be walked to in a straight line from where the alarm was raised. */
static Vec2 place_to_search(PatrolWorld *self, int index) {
  double radius = self->def.guards.items[index].radius;
  Rng *rng = &patrol_guard(self, index)->detours;
  Vec2 from = collision_nearest_room(&self->guard_collision, self->alarm->place, radius);
  Vec2 direction = angle_direction(rng_real(rng, 0, 360));
  Vec2 to = vec2_along(from, direction, rng_real(rng, 1, SEARCH_SPREAD));
  return vec2_lerp(from, to,
                   collision_sweep(&self->guard_collision, (Segment){from, to}, radius).share);
}

void guard_go_back_to_work(PatrolWorld *self, int index) {
  const GuardDef *def = &self->def.guards.items[index];
  Vec2 place = patrol_guard_body(self, index)->position;
  if (patrol_guard(self, index)->is_answering) {
    guard_enter_state(self, index, GUARD_SEARCH, place_to_search(self, index));
    return;
  }
  if (def->resume == RESUME_RETURN || guard_is_outside_area(self, def, place)) {
    guard_enter_state(self, index, GUARD_RETURN, def->position);
    return;
  }
  if (def->has_path)
    path_following_join_nearest(self, index);
  guard_enter_state(self, index, GUARD_PATROL, place);
}

void guard_action_ended(PatrolWorld *self, int index) {
  Guard *guard = patrol_guard(self, index);
  Vec2 place = patrol_guard_body(self, index)->position;
  switch (guard->state) {
  case GUARD_RETURN:
    guard->next_leg = 0;
    path_following_begin(self, index);
    if (self->def.guards.items[index].has_path &&
        !vec2_equal(place, self->def.guards.items[index].position))
      path_following_join_nearest(self, index);
    guard_enter_state(self, index, GUARD_PATROL, place);
    break;
  case GUARD_SEARCH:
    guard_enter_state(self, index, GUARD_LOOK, place);
    break;
  case GUARD_LOOK:
    guard_go_back_to_work(self, index);
    break;
  default:
    guard_carry_on(self, index);
  }
}

void guard_resolve_contact(PatrolWorld *self, int guard) {
  if (!route_following_stop_at_contact(self, guard))
    return;
  if (self->def.guards.items[guard].has_path) {
    path_following_go_round(self, guard);
  } else {
    patrol_guard(self, guard)->lap_was_cut = true;
    route_following_next_step(self, guard);
  }
}

void guards_resolve_contacts(PatrolWorld *self) {
  for (int guard = 0; guard < self->def.guards.count; guard++)
    if (!self->proxies[guard].is_alone || !self->proxies[guard].is_in_open)
      guard_resolve_contact(self, guard);
}

void guard_wake(PatrolWorld *self, int index) {
  if (patrol_guard(self, index)->state != GUARD_ASLEEP)
    return;
  patrol_publish(self, EVENT_GUARD_WOKEN, self->def.guards.items[index].id);
  guard_enter_state(self, index, GUARD_PATROL, patrol_guard_body(self, index)->position);
}

void guard_alert(PatrolWorld *self, int index, Vec2 place) {
  guard_wake(self, index);
  world_publish(&self->world, (Event){.name = EVENT_GUARD_ALERTED,
                                      .entity = self->def.guards.items[index].id,
                                      .place = place});
  if (patrol_guard(self, index)->state != GUARD_CHASE)
    guard_enter_state(self, index, GUARD_SEARCH, place);
}

void guard_answer_alarm(PatrolWorld *self, int index) {
  Guard *guard = patrol_guard(self, index);
  if (!guard->is_answering)
    guard_alert(self, index, self->alarm->place);
  else if (guard->state == GUARD_SEARCH)
    guard->target = self->alarm->place;
  else if (guard->state != GUARD_CHASE)
    guard_enter_state(self, index, GUARD_SEARCH, self->alarm->place);
  guard->is_answering = guard->has_answered = true;
}

void guard_stand_down(PatrolWorld *self, int index) {
  Guard *guard = patrol_guard(self, index);
  if (!guard->is_answering)
    return;
  guard->is_answering = false;
  if (guard->state != GUARD_CHASE && !patrol_guard_is_staring(self, index))
    guard_go_back_to_work(self, index);
}
