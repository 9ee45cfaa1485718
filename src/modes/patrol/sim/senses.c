#include "modes/patrol/sim/senses.h"

#include <string.h>

#include "base/angle.h"
#include "modes/patrol/sim/guard.h"
#include "modes/patrol/sim/sound.h"
#include "modes/patrol/sim/suspicion.h"

/* A guard that senses the player again within this time is still on the same chase. */
enum { SAME_CHASE_TICKS = TICKS_PER_SECOND / 2 };

#define STARE_DEGREES_PER_TICK 6.0

static bool hears_player(PatrolWorld *self, int index) {
  const Player *player = self->player;
  return player->is_noisy && !player->is_unseen &&
         sound_is_heard(self, player->body.position, patrol_guard_body(self, index)->position,
                        self->def.guards.items[index].params.hearing_radius);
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
  const GuardDef *def = &self->def.guards.items[index];
  Guard *guard = patrol_guard(self, index);
  if (self->world.status->tick - guard->gave_up_tick >= SAME_CHASE_TICKS)
    guard->is_chase_scored = false;
  guard_enter_state(self, index, GUARD_CHASE, self->player->body.position);
  suspicion_report_sighting(self, def->id, def->triggers);
  sound_shout(self, index);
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
  if (self->def.rules.escape_score != 0 && earns_point(self, guard)) {
    world_add_score(&self->world, (int)self->def.rules.escape_score, id,
                    self->player->body.position);
    guard->is_chase_scored = true;
    guard->scored_tick = guard->gave_up_tick;
  }
  guard_go_back_to_work(self, index);
}

static void turn_towards(Body *body, Vec2 place) {
  Vec2 wanted = vec2_unit(vec2_sub(place, body->position));
  Vec2 step = angle_direction(vec2_cross(body->facing, wanted) < 0 ? -STARE_DEGREES_PER_TICK
                                                                   : STARE_DEGREES_PER_TICK);
  if (vec2_dot(body->facing, wanted) >= step.x)
    body->facing = wanted;
  else
    body->facing = vec2_unit(vec2_rotate(body->facing, step));
}

/* True once the guard has spotted the player. Until then it stands and stares. */
static bool notices(PatrolWorld *self, int index, const Sight *sight) {
  const GuardDef *def = &self->def.guards.items[index];
  Guard *guard = patrol_guard(self, index);
  if (def->params.notice_time == 0)
    return true;
  bool was_calm = guard->suspicion == 0;
  guard->suspicion = suspicion_fill(guard->suspicion, self, sight, def->params.notice_time);
  if (guard->suspicion == 1)
    return true;
  if (was_calm)
    patrol_publish(self, EVENT_GUARD_SUSPICIOUS, def->id);
  if (!patrol_guard_is_staring(self, index))
    guard->facing_before_stare = patrol_guard_body(self, index)->facing;
  self->motion.slots[index].is_held = true;
  guard->glimpse = self->player->body.position;
  turn_towards(patrol_guard_body(self, index), guard->glimpse);
  return false;
}

static void calm_down(PatrolWorld *self, int index) {
  Guard *guard = patrol_guard(self, index);
  bool was_sure = guard->suspicion > 0.5;
  guard->suspicion = suspicion_drain(guard->suspicion);
  if (!patrol_guard_is_staring(self, index))
    return;
  if (was_sure) {
    guard_enter_state(self, index, GUARD_SEARCH, guard->glimpse);
  } else if (guard->suspicion > 0) {
    turn_towards(patrol_guard_body(self, index), guard->glimpse);
  } else {
    self->motion.slots[index].is_held = false;
    patrol_guard_body(self, index)->facing = guard->facing_before_stare;
  }
}

static void listen_out(PatrolWorld *self, int index) {
  Guard *guard = patrol_guard(self, index);
  if (!hears_player(self, index))
    return;
  if (guard->state != GUARD_SEARCH || patrol_guard_is_staring(self, index)) {
    patrol_publish(self, EVENT_NOISE_HEARD, self->def.guards.items[index].id);
    guard_enter_state(self, index, GUARD_SEARCH, self->player->body.position);
  }
  guard->target = self->player->body.position;
}

static void watch(PatrolWorld *self, int index) {
  Guard *guard = patrol_guard(self, index);
  Vec2 player = self->player->body.position;
  if (guard->state == GUARD_ASLEEP)
    return;

  update_call_out(self, index);
  Sight sight = sight_in_light(patrol_guard_sight(self, index), self->is_player_lit);
  bool senses = !self->player->is_unseen && sight_senses(&sight, &self->collision, player);
  if (senses && guard->state == GUARD_CHASE) {
    guard->target = player;
    guard->unseen_ticks = 0;
  } else if (senses) {
    if (notices(self, index, &sight))
      start_chase(self, index);
  } else if (guard->state == GUARD_CHASE) {
    if (++guard->unseen_ticks > ticks_from_seconds(self->def.guards.items[index].params.memory))
      give_up_chase(self, index);
  } else {
    calm_down(self, index);
    listen_out(self, index);
  }
}

static bool is_preoccupied(const Guard *guard) {
  return guard->state == GUARD_CHASE || guard->state == GUARD_SEARCH || guard->is_called_out ||
         guard->suspicion > 0;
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
