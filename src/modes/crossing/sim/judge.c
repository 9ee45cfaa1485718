#include "modes/crossing/sim/judge.h"

static void count_in(Party *party, const CrossingWorld *self, int body) {
  party->priests += crossing_is_priest(self, body);
  party->devils += !crossing_is_priest(self, body);
}

Party crossing_count_side(const CrossingWorld *self, Side side) {
  Party party = {0, 0};
  for (int body = FIRST_FIGURE; body < self->world.actor_count; body++)
    if (self->figures[body].side == (int32_t)side)
      count_in(&party, self, body);
  return party;
}

Party crossing_count_aboard(const CrossingWorld *self) {
  Party party = {0, 0};
  for (int body = FIRST_FIGURE; body < self->world.actor_count; body++)
    if (self->figures[body].seat != ASHORE)
      count_in(&party, self, body);
  return party;
}

static bool all_have_landed(const CrossingWorld *self) {
  for (int body = FIRST_FIGURE; body < self->world.actor_count; body++)
    if ((crossing_is_priest(self, body) || self->def.puzzle.goal == GOAL_EVERYONE) &&
        (self->figures[body].side != SIDE_FAR || self->figures[body].seat != ASHORE))
      return false;
  return true;
}

/* The banks' counts change only when the boat arrives, so only then can they lose the game. */
Verdict crossing_judge(const World *world) {
  const CrossingWorld *self = (const CrossingWorld *)world;
  if (!party_is_safe(crossing_count_side(self, SIDE_START)) ||
      !party_is_safe(crossing_count_side(self, SIDE_FAR)))
    return (Verdict){.outcome = OUTCOME_LOST, .reason = REASON_BANK, .entity = NO_ENTITY};
  if (self->def.puzzle.safe_boat && self->ferry->mover == BOAT &&
      !party_is_safe(crossing_count_aboard(self)))
    return (Verdict){.outcome = OUTCOME_LOST, .reason = REASON_BOAT, .entity = NO_ENTITY};
  int limit = crossing_tick_limit(&self->def);
  if (limit && world->status->tick >= limit)
    return (Verdict){.outcome = OUTCOME_LOST, .reason = REASON_TIME, .entity = NO_ENTITY};
  return (Verdict){.outcome = all_have_landed(self) ? OUTCOME_WON : OUTCOME_RUNNING,
                   .reason = REASON_ACROSS,
                   .entity = NO_ENTITY};
}

int crossing_clock(const World *world) {
  int limit = crossing_tick_limit(&((const CrossingWorld *)world)->def);
  int tick = world->status->tick;
  return limit ? (tick < limit ? limit - tick : 0) + TICKS_PER_SECOND - 1 : tick;
}
