#include "modes/patrol/sim/suspicion.h"

#include "modes/patrol/sim/triggers.h"

/* Rounding must not add a tick to a wait that takes a whole number of them. */
#define ROUNDING 1e-9

double suspicion_fill(double meter, const PatrolWorld *self, const Sight *sight,
                      double notice_time) {
  Vec2 player = self->player->body.position;
  double distance = vec2_distance(sight->eye, player);
  if (notice_time == 0 || distance == 0)
    return 1;
  double ticks = notice_time * TICKS_PER_SECOND * distance / sight->range;
  meter += 1 / real_max(ticks, 1);
  return meter > 1 - ROUNDING ? 1 : meter;
}

double suspicion_drain(double meter) {
  meter -= 1.0 / SUSPICION_DRAIN_TICKS;
  return meter < ROUNDING ? 0 : meter;
}

void suspicion_report_sighting(PatrolWorld *self, int32_t watcher, Span triggers) {
  self->tally->sightings++;
  patrol_publish(self, EVENT_PLAYER_SPOTTED, watcher);
  triggers_set_off(self, triggers, ON_SPOT);
  /* Once, or a crowd that all call each other would take crowd times crowd steps. */
  if (self->tally->sighting_tick != self->world.status->tick)
    triggers_set_off(self, self->def.level_triggers, ON_SPOT);
  self->tally->sighting_tick = self->world.status->tick;
}
