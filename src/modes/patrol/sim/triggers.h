/* Setting off triggers, waiting out their delays, and carrying out their effects.
 *
 * The only effect that sets off other triggers is the alarm's going on, and nothing turns it off
 * within a tick. So no chain is longer than two. */
#pragma once

#include "modes/patrol/sim/state.h"

/* False if the budget can't pay for a tick in which every trigger fires. */
MUST_CHECK bool triggers_init(PatrolWorld *self, WorkBudget *budget);

/* One owner's triggers, for something that has happened at the player's place. */
void triggers_set_off(PatrolWorld *self, Span triggers, TriggerMoment moment);
/* Of an owner's triggers, from 0, or NO_INDEX. */
int triggers_find(const PatrolDef *def, int32_t owner, int nth);
/* That one, as if what it waits for had happened. */
void triggers_set_off_one(PatrolWorld *self, int32_t owner, int nth);
/* Every owner's, for the start or the alarm. */
void triggers_set_off_all(PatrolWorld *self, TriggerMoment moment, Vec2 place);
/* Raises it, and sets off the triggers that wait for that. */
void triggers_raise_alarm(PatrolWorld *self, int32_t cause, Vec2 place);

/* A trigger that is set off again while it waits starts to wait afresh. */
void triggers_start_countdown(PatrolWorld *self, int trigger, Countdown countdown);
void triggers_fire_due(PatrolWorld *self);
