/* A simulated player's keys. They go down late, by a time that varies, and never in quick
 * succession. */
#pragma once

#include "modes/patrol/playtesters/tactics.h"

/* A zeroed one holds nothing. */
typedef struct {
  Input held, next;
  bool is_busy; /* with `next` */
  int32_t due_tick, free_tick;
} Hands;

/* Where the keys that are down will have taken the player by the time that a new one tells. */
Pose hands_expect(const Hands *hands, const Roadmap *roadmap, const Persona *persona);
/* The keys that come nearest to a move from there. */
Input hands_steer(const Hands *hands, const Roadmap *roadmap, Pose from, Move move);

/* Does nothing if that is what they hold already. */
void hands_reach_for(Hands *hands, Persona *persona, int32_t tick, Input input);
Input hands_take_input(Hands *hands, int32_t tick);
