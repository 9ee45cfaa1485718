#include "modes/patrol/sim/guard.h"

#include "base/angle.h"
#include "modes/patrol/sim/navigation.h"
#include "modes/patrol/sim/path-following.h"
#include "modes/patrol/sim/route-following.h"

enum { LOOK_TICKS = 2 * TICKS_PER_SECOND, LOOK_SWEEP = 200 };

/* A guard that senses the player again within this time is still on the same chase. */
enum { SAME_CHASE_TICKS = TICKS_PER_SECOND / 2 };

void guard_spawn(PatrolWorld *self) {
  int index = factory_make(&self->guards);
  GuardDef *def = &self->def.guards.items[index];
  def->position = collision_nearest_room(&self->collision, def->position, def->radius);
  *patrol_guard_body(self, index) = (Body){.position = def->position,
                                           .previous = def->position,
                                           .facing = angle_direction(def->heading)};

  self->longest_sense =
      real_max(self->longest_sense, real_max(def->params.sense_radius, def->params.hearing_radius));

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

static void enter_state(PatrolWorld *self, int index, GuardState state, Vec2 target) {
  Guard *guard = patrol_guard(self, index);
  guard->state = state;
  guard->target = target;
  guard->unseen_ticks = 0;
  guard->lap_was_cut = false;
  guard->pocket_tick = 0;
  guard->avoidance = (Avoidance){0};
  guard_carry_on(self, index);
}

static void go_back_to_work(PatrolWorld *self, int index) {
  const GuardDef *def = &self->def.guards.items[index];
  Vec2 place = patrol_guard_body(self, index)->position;
  if (def->resume == RESUME_RETURN || guard_is_outside_area(self, def, place)) {
    enter_state(self, index, GUARD_RETURN, def->position);
    return;
  }
  if (def->has_path)
    path_following_join_nearest(self, index);
  enter_state(self, index, GUARD_PATROL, place);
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

void guards_resolve_contacts(PatrolWorld *self) {
  for (int guard = 0; guard < self->def.guards.count; guard++) {
    if ((self->proxies[guard].is_alone && self->proxies[guard].is_in_open) ||
        !route_following_stop_at_contact(self, guard))
      continue;
    if (self->def.guards.items[guard].has_path) {
      path_following_go_round(self, guard);
    } else {
      patrol_guard(self, guard)->lap_was_cut = true;
      route_following_next_step(self, guard);
    }
  }
}

void guard_wake(PatrolWorld *self, int index) {
  if (patrol_guard(self, index)->state != GUARD_ASLEEP)
    return;
  patrol_publish(self, EVENT_GUARD_WOKEN, self->def.guards.items[index].id);
  enter_state(self, index, GUARD_PATROL, patrol_guard_body(self, index)->position);
}

void guard_alert(PatrolWorld *self, int index) {
  guard_wake(self, index);
  patrol_publish(self, EVENT_GUARD_ALERTED, self->def.guards.items[index].id);
  if (patrol_guard(self, index)->state != GUARD_CHASE)
    enter_state(self, index, GUARD_SEARCH, self->player->body.position);
  self->must_watch[index] = true;
}

static bool senses_player(const PatrolWorld *self, int index) {
  if (self->player->is_unseen)
    return false;
  Sight sight = patrol_guard_sight(self, index);
  return sight_senses(&sight, &self->collision, self->player->body.position);
}

static bool hears_player(const PatrolWorld *self, int index) {
  const Player *player = self->player;
  return player->is_noisy && !player->is_unseen &&
         vec2_distance(player->body.position, patrol_guard_body(self, index)->position) <
             self->def.guards.items[index].params.hearing_radius;
}

/* A guard is called out by a search that takes it out of its area, and until it is back. */
static void update_call_out(PatrolWorld *self, int index) {
  const GuardDef *def = &self->def.guards.items[index];
  Guard *guard = patrol_guard(self, index);
  Vec2 place = patrol_guard_body(self, index)->position;
  if (guard->state == GUARD_SEARCH && !guard->is_called_out)
    guard->is_called_out =
        guard_is_outside_area(self, def, guard->target) || guard_is_outside_area(self, def, place);
  else if (guard->is_called_out && (guard->state == GUARD_RETURN || guard->state == GUARD_PATROL))
    guard->is_called_out =
        guard_is_outside_area(self, def, place) && !vec2_equal(place, def->position);
}

static void start_chase(PatrolWorld *self, int index) {
  Guard *guard = patrol_guard(self, index);
  if (self->world.status->tick - guard->gave_up_tick >= SAME_CHASE_TICKS)
    guard->is_chase_scored = false;
  patrol_publish(self, EVENT_PLAYER_SPOTTED, self->def.guards.items[index].id);
  enter_state(self, index, GUARD_CHASE, self->player->body.position);
}

/* No point can be farmed, whether by standing where sight flickers or by jittering there. */
static bool earns_point(const PatrolWorld *self, const Guard *guard) {
  if (guard->scored_tick == 0)
    return true;
  int second = (self->world.status->tick - 1) / TICKS_PER_SECOND;
  return !guard->is_chase_scored && self->player->moved_tick > guard->scored_tick &&
         second != (guard->scored_tick - 1) / TICKS_PER_SECOND;
}

static void give_up_chase(PatrolWorld *self, int index) {
  Guard *guard = patrol_guard(self, index);
  int32_t id = self->def.guards.items[index].id;
  guard->gave_up_tick = self->world.status->tick;
  patrol_publish(self, EVENT_PLAYER_ESCAPED, id);
  if (earns_point(self, guard)) {
    world_add_score(&self->world, 1, id, self->player->body.position);
    guard->is_chase_scored = true;
    guard->scored_tick = guard->gave_up_tick;
  }
  go_back_to_work(self, index);
}

static void watch(PatrolWorld *self, int index) {
  const GuardDef *def = &self->def.guards.items[index];
  Guard *guard = patrol_guard(self, index);
  Vec2 player = self->player->body.position;
  if (guard->state == GUARD_ASLEEP)
    return;

  update_call_out(self, index);
  if (senses_player(self, index)) {
    if (guard->state != GUARD_CHASE)
      start_chase(self, index);
    guard->target = player;
    guard->unseen_ticks = 0;
  } else if (guard->state == GUARD_CHASE) {
    if (++guard->unseen_ticks > ticks_from_seconds(def->params.memory))
      give_up_chase(self, index);
  } else if (hears_player(self, index)) {
    if (guard->state != GUARD_SEARCH) {
      patrol_publish(self, EVENT_NOISE_HEARD, def->id);
      enter_state(self, index, GUARD_SEARCH, player);
    }
    guard->target = player;
  }
}

static bool is_preoccupied(const Guard *guard) {
  return guard->state == GUARD_CHASE || guard->state == GUARD_SEARCH || guard->is_called_out;
}

/* A guard who is far from the player and is not preoccupied has nothing to decide. */
void guards_watch(PatrolWorld *self) {
  GridQuery query =
      grid_query(&self->broad_phase, box_around(self->player->body.position, self->longest_sense));
  for (int guard = 0; grid_next(&query, &guard);)
    self->must_watch[guard] = true;
  const bool *end = self->must_watch + self->def.guards.count;
  for (bool *flag = self->must_watch; (flag = memchr(flag, true, end - flag)); flag++) {
    int guard = (int)(flag - self->must_watch);
    watch(self, guard);
    *flag = is_preoccupied(patrol_guard(self, guard));
  }
}
