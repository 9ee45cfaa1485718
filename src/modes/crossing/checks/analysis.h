/* The parts of the river crossing's analysis. */
#pragma once

#include "modes/crossing/bot/autoplay.h"
#include "modes/crossing/play/builder.h"

/* What the solver makes of a level. */
typedef struct {
  const char *code; /* of the problem; NULL if the best solution fits the countdown */
  gboolean is_proved_lost;
  char *sentence;
} Solvability;

/* solvability.c. Past the deadline, the time in the sentence is only the least that any run takes.
 */
Solvability crossing_solvability(const CrossingWorld *start, Deadline deadline);

/* graph.c: the states by their distance from the start, and a best path from the world's. */
Diagram *crossing_draw_states(const CrossingWorld *world);

/* layout.c */
void crossing_check_layout(CheckContext *context);
