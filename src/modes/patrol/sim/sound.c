#include "modes/patrol/sim/sound.h"

#include "modes/patrol/sim/guard.h"

/* Sound is a small circle to the navigator, so that it doesn't leak where two walls nearly meet. */
#define SOUND_RADIUS 0.005

bool sound_reaches(const PatrolWorld *self, Vec2 noise, Vec2 listener, double range) {
  return vec2_distance(noise, listener) < range &&
         (!self->sound_navigator ||
          navigator_is_within(self->sound_navigator, (Segment){listener, noise}, SOUND_RADIUS,
                              range));
}

void sound_make_noise(PatrolWorld *self, Vec2 place) {
  grid_list(&self->broad_phase, box_around(place, self->longest_hearing), &self->listeners);
  for (int i = 0; i < self->listeners.count; i++) {
    int guard = self->listeners.items[i];
    const GuardDef *def = &self->def.guards.items[guard];
    GuardState state = patrol_guard(self, guard)->state;
    if (state == GUARD_ASLEEP || state == GUARD_CHASE ||
        !sound_reaches(self, place, patrol_guard_body(self, guard)->position,
                       def->params.hearing_radius))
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
        sound_reaches(self, mouth, patrol_guard_body(self, other)->position, range))
      guard_alert(self, other, self->player->body.position);
  }
}
