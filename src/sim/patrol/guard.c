/* A guard's mind: what it senses, and the state that this puts it in. */
#include "base/angle.h"
#include "sim/patrol/rules.h"

enum { LOOK_TICKS = 2 * TICKS_PER_SECOND, LOOK_SWEEP = 200 };

void guard_spawn(PatrolWorld *self) {
  int index = factory_make(&self->guards);
  GuardPlan *plan = &self->plan.guards.items[index];
  plan->position = map_nearest_room(&self->map, plan->position, plan->radius);
  *patrol_guard_body(self, index) =
      (Body){plan->position, plan->position, angle_direction(plan->heading)};

  self->longest_sense =
      real_max(self->longest_sense, real_max(plan->sense_radius, plan->hearing_radius));

  Guard *guard = patrol_guard(self, index);
  guard->state = plan->asleep ? GUARD_ASLEEP : GUARD_PATROL;
  guard->target = plan->position;
  guard->lap_extent = box_empty();
  guard->detours = rng_stream(self->plan.seed, plan->id, STREAM_DETOURS);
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
    beat_take_next_step(self, index);
    break;
  case GUARD_CHASE:
  case GUARD_RETURN:
  case GUARD_SEARCH:
    travel_start(self, index, guard->target);
    break;
  case GUARD_LOOK:
    beat_look_around(self, index, rough_heading(patrol_guard_body(self, index)->facing), LOOK_SWEEP,
                     LOOK_TICKS, 1);
    break;
  case GUARD_ASLEEP:
    action_start(&self->motion, index, NO_ACTION);
    break;
  }
}

static void enter_state(PatrolWorld *self, int index, GuardState state, Vec2 target) {
  Guard *guard = patrol_guard(self, index);
  guard->state = state;
  guard->target = target;
  guard->unseen_ticks = 0;
  guard->lap_was_cut = false;
  guard_carry_on(self, index);
}

static void go_back_to_work(PatrolWorld *self, int index) {
  const GuardPlan *plan = &self->plan.guards.items[index];
  Vec2 place = patrol_guard_body(self, index)->position;
  bool has_strayed = plan->area != NO_INDEX &&
                     !polygon_contains(self->plan.zones.items[plan->area].outline, place);
  if (plan->resume == RESUME_RETURN || has_strayed)
    enter_state(self, index, GUARD_RETURN, plan->position);
  else
    enter_state(self, index, GUARD_PATROL, place);
}

void guard_action_ended(PatrolWorld *self, int index) {
  Guard *guard = patrol_guard(self, index);
  Vec2 place = patrol_guard_body(self, index)->position;
  switch (guard->state) {
  case GUARD_RETURN:
    guard->next_leg = 0;
    enter_state(self, index, GUARD_PATROL, place);
    break;
  case GUARD_SEARCH:
    enter_state(self, index, GUARD_LOOK, place);
    break;
  case GUARD_LOOK:
    go_back_to_work(self, index);
    break;
  default:
    guard_carry_on(self, index);
  }
}

void guard_wake(PatrolWorld *self, int index) {
  if (patrol_guard(self, index)->state != GUARD_ASLEEP)
    return;
  patrol_publish(self, EVENT_GUARD_WOKEN, self->plan.guards.items[index].id);
  enter_state(self, index, GUARD_PATROL, patrol_guard_body(self, index)->position);
}

void guard_alert(PatrolWorld *self, int index) {
  guard_wake(self, index);
  patrol_publish(self, EVENT_GUARD_ALERTED, self->plan.guards.items[index].id);
  if (patrol_guard(self, index)->state != GUARD_CHASE)
    enter_state(self, index, GUARD_SEARCH, self->player->body.position);
}

Sight patrol_guard_sight(const PatrolWorld *self, int guard) {
  const GuardPlan *plan = &self->plan.guards.items[guard];
  const Body *body = patrol_guard_body(self, guard);
  const Polygon *area = plan->area == NO_INDEX ? NULL : &self->plan.zones.items[plan->area].outline;
  return (Sight){body->position, body->facing, plan->sense_radius, plan->field_of_view, area};
}

static bool senses_player(const PatrolWorld *self, int index) {
  if (self->player->is_unseen || self->player->cover_count)
    return false;
  Sight sight = patrol_guard_sight(self, index);
  return sight_covers(&sight, &self->map, self->player->body.position);
}

static bool hears_player(const PatrolWorld *self, int index) {
  const Player *player = self->player;
  return player->is_noisy && !player->is_unseen &&
         vec2_distance(player->body.position, patrol_guard_body(self, index)->position) <
             self->plan.guards.items[index].hearing_radius;
}

static void watch(PatrolWorld *self, int index) {
  const GuardPlan *plan = &self->plan.guards.items[index];
  Guard *guard = patrol_guard(self, index);
  Vec2 player = self->player->body.position;
  if (guard->state == GUARD_ASLEEP)
    return;

  if (senses_player(self, index)) {
    if (guard->state != GUARD_CHASE) {
      patrol_publish(self, EVENT_PLAYER_SPOTTED, plan->id);
      enter_state(self, index, GUARD_CHASE, player);
    }
    guard->target = player;
    guard->unseen_ticks = 0;
  } else if (guard->state == GUARD_CHASE) {
    if (++guard->unseen_ticks > plan->memory_ticks) {
      patrol_publish(self, EVENT_PLAYER_ESCAPED, plan->id);
      world_add_score(&self->world, 1, plan->id, player);
      go_back_to_work(self, index);
    }
  } else if (hears_player(self, index)) {
    if (guard->state != GUARD_SEARCH) {
      patrol_publish(self, EVENT_NOISE_HEARD, plan->id);
      enter_state(self, index, GUARD_SEARCH, player);
    }
    guard->target = player;
  }
}

/* A guard who is far from the player and is not chasing has nothing to decide. */
void guards_watch(PatrolWorld *self) {
  GridQuery query =
      grid_query(&self->crowd, box_around(self->player->body.position, self->longest_sense));
  for (int guard = 0; grid_next(&query, &guard);)
    self->must_watch[guard] = true;
  const bool *end = self->must_watch + self->plan.guards.count;
  for (bool *flag = self->must_watch; (flag = memchr(flag, true, end - flag)); flag++) {
    int guard = (int)(flag - self->must_watch);
    watch(self, guard);
    *flag = patrol_guard(self, guard)->state == GUARD_CHASE;
  }
}
