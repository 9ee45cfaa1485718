/* Which of the bot's skills a level calls for. It spends no work on the others. */
#pragma once

#include "modes/patrol/sim/state.h"

typedef struct {
  bool has_low_barriers;
  bool has_wired_pickups; /* some have triggers */
  /* Where and when to go matters more than dodging: there is darkness, a camera, a slow guard, a
   * low barrier, a switch, a timer or something to throw. */
  bool needs_stealth;
} LevelTraits;

LevelTraits level_traits_of(const PatrolWorld *patrol);
