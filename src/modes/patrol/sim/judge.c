#include "modes/patrol/sim/judge.h"

Verdict patrol_judge(const World *world) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  const Player *player = self->player;
  if (player->caught_by != NO_ENTITY)
    return (Verdict){OUTCOME_LOST, REASON_CAUGHT, player->caught_by};
  if (player->lost_by != NO_ENTITY)
    return (Verdict){OUTCOME_LOST, REASON_TRIGGER, player->lost_by};
  if (player->won_by != NO_ENTITY)
    return (Verdict){OUTCOME_WON, REASON_TRIGGER, player->won_by};

  if (factory_count_out(&self->treasures) == 0) {
    if (player->exit_count > 0 || player->crossed_exit)
      return (Verdict){OUTCOME_WON, REASON_EXIT, player->last_exit};
    if (!self->def.has_exit && self->def.treasures.count > 0)
      return (Verdict){OUTCOME_WON, REASON_TREASURES, self->def.player.id};
  }
  return (Verdict){OUTCOME_RUNNING, REASON_NONE, NO_ENTITY};
}
