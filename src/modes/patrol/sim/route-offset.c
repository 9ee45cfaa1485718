#include "modes/patrol/sim/route-offset.h"

#include "modes/patrol/sim/guard.h"

enum { STEPS_PER_TICK = 4 };

/* With nothing in the way. */
static double lap_ticks(const PatrolWorld *self, const GuardDef *def) {
  if (def->leg_count == 0)
    return def->sweep_ticks;
  double ticks = 0;
  for (int i = def->first_leg; i < def->first_leg + def->leg_count; i++) {
    const Leg *leg = &self->def.legs.items[i];
    ticks += leg_walking_ticks(leg, def->params.speed) + leg->wait_ticks;
  }
  return ticks;
}

void route_offset_apply(PatrolWorld *self, int guard) {
  const GuardDef *def = &self->def.guards.items[guard];
  double lap = real_max(1, def->params.speed > 0 || def->leg_count == 0 ? lap_ticks(self, def) : 0);
  int ticks = def->offset_ticks < lap ? def->offset_ticks : def->offset_ticks % (int)lap;
  self->proxies[guard] =
      (GuardProxy){.is_alone = true, .goal_blocker = NO_SOLID, .shortcut_blocker = NO_SOLID};
  guard_carry_on(self, guard);
  for (int tick = 0; tick < ticks && work_budget_spend(collision_budget(&self->collision),
                                                       STEPS_PER_TICK, def->position);
       tick++) {
    action_manager_commit_body(&self->motion, guard);
    *self->nav_load = (NavLoad){0};
    bool has_ended = action_manager_run_body(&self->motion, guard);
    guard_resolve_contact(self, guard);
    if (has_ended && !self->motion.slots[guard].has_request)
      guard_action_ended(self, guard);
  }
  *self->nav_load = (NavLoad){0};
  patrol_guard_body(self, guard)->previous = patrol_guard_body(self, guard)->position;
}
