/* A guard's mind, as a finite state machine. What it senses is in senses.h. */
#pragma once

#include "modes/patrol/sim/state.h"

void guard_spawn(PatrolWorld *self);
void guard_enter_state(PatrolWorld *self, int guard, GuardState state, Vec2 target);
/* Starts the action that the guard's state calls for. */
void guard_carry_on(PatrolWorld *self, int guard);
void guard_action_ended(PatrolWorld *self, int guard);
/* To its route, or to the search while it answers the alarm. */
void guard_go_back_to_work(PatrolWorld *self, int guard);

void guard_wake(PatrolWorld *self, int guard);
/* Wakes it, and sends it to a place unless it is chasing. */
void guard_alert(PatrolWorld *self, int guard, Vec2 place);
void guard_answer_alarm(PatrolWorld *self, int guard);
void guard_stand_down(PatrolWorld *self, int guard);

/* Call after it has moved. */
void guard_resolve_contact(PatrolWorld *self, int guard);
void guards_resolve_contacts(PatrolWorld *self);
