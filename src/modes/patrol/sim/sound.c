#include "modes/patrol/sim/sound.h"

#include "modes/patrol/sim/guard.h"

/* Sound is a small circle to the navigator, so that it doesn't leak where two walls nearly meet. */
#define SOUND_RADIUS 0.005

/* Past this many in a tick, sound goes only where it needs no search. */
enum { SOUND_SWEEPS = 20000 };

static bool carries(const PatrolWorld *self, Segment ends, double range, int32_t *sweeps) {
  if (vec2_distance(ends.a, ends.b) >= range)
    return false;
  if (!self->sound_navigator ||
      collision_cast(&self->collision, ends, SOUND_RADIUS, MASK_AIR).solid == NO_SOLID)
    return true;
  if (*sweeps >= SOUND_SWEEPS)
    return false;
  NavPath way = navigator_find_short_path(self->sound_navigator, ends, SOUND_RADIUS, range);
  *sweeps += way.sweeps;
  return way.arrives;
}

bool sound_reaches(const PatrolWorld *self, Vec2 noise, Vec2 listener, double range) {
  return carries(self, (Segment){noise, listener}, range, &(int32_t){0});
}

bool sound_is_heard(PatrolWorld *self, Vec2 noise, Vec2 listener, double range) {
  return carries(self, (Segment){noise, listener}, range, &self->nav_load->sound_sweeps);
}

void sound_make_noise(PatrolWorld *self, Vec2 place, double loudness) {
  grid_list(&self->broad_phase, box_around(place, loudness * self->longest_hearing),
            &self->listeners);
  for (int i = 0; i < self->listeners.count; i++) {
    int guard = self->listeners.items[i];
    const GuardDef *def = &self->def.guards.items[guard];
    GuardState state = patrol_guard(self, guard)->state;
    if (state == GUARD_ASLEEP || state == GUARD_CHASE ||
        !sound_is_heard(self, place, patrol_guard_body(self, guard)->position,
                        loudness * def->params.hearing_radius))
      continue;
    world_publish(&self->world,
                  (Event){.name = EVENT_NOISE_HEARD, .entity = def->id, .place = place});
    guard_enter_state(self, guard, GUARD_SEARCH, place);
  }
}

void sound_shout(PatrolWorld *self, int guard) {
  double range = self->def.guards.items[guard].params.shout_radius;
  Vec2 mouth = patrol_guard_body(self, guard)->position;
  if (range == 0)
    return;
  patrol_guard(self, guard)->shout_tick = self->world.status->tick;
  patrol_guard(self, guard)->shout_place = mouth;
  grid_list(&self->broad_phase, box_around(mouth, range), &self->listeners);
  for (int i = 0; i < self->listeners.count; i++) {
    int other = self->listeners.items[i];
    const Guard *listener = patrol_guard(self, other);
    bool is_on_its_way = listener->state == GUARD_SEARCH &&
                         vec2_equal(listener->target, self->player->body.position);
    if (listener->state != GUARD_CHASE && !is_on_its_way &&
        sound_is_heard(self, mouth, patrol_guard_body(self, other)->position, range))
      guard_alert(self, other, self->player->body.position);
  }
}
