#include "modes/patrol/sim/judge.h"

Verdict patrol_judge(const World *world) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  const Player *player = self->player;
  if (player->caught_by != NO_ENTITY)
    return (Verdict){.outcome = OUTCOME_LOST, .reason = REASON_CAUGHT, .entity = player->caught_by};
  if (player->triggered.outcome != OUTCOME_RUNNING)
    return player->triggered;

  if (self->tally->required_left == 0) {
    if (player->exit_count > 0 || player->crossed_exit)
      return (Verdict){.outcome = OUTCOME_WON, .reason = REASON_EXIT, .entity = player->last_exit};
    if (!self->def.has_exit && self->required_treasures > 0)
      return (Verdict){
          .outcome = OUTCOME_WON, .reason = REASON_TREASURES, .entity = self->def.player.id};
  }
  return (Verdict){.outcome = OUTCOME_RUNNING, .reason = REASON_NONE, .entity = NO_ENTITY};
}
