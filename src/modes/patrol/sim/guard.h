/* A guard's mind, as a finite state machine: what it senses, and the state that this puts it in. */
#pragma once

#include "modes/patrol/sim/state.h"

void guard_spawn(PatrolWorld *self);
void guards_watch(PatrolWorld *self);
void guard_action_ended(PatrolWorld *self, int guard);
void guard_alert(PatrolWorld *self, int guard);
void guard_wake(PatrolWorld *self, int guard);
/* Call after the guards have moved. */
void guards_resolve_contacts(PatrolWorld *self);
/* Starts the action that the guard's state calls for. */
void guard_carry_on(PatrolWorld *self, int guard);
