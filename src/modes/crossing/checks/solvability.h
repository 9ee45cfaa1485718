/* Whether a crossing can be solved, and in time. */
#pragma once

#include "analysis/search.h"
#include "modes/crossing/sim/crossing.h"

/* What the solver makes of a level. */
typedef struct {
  const char *code; /* of the problem; NULL if the best solution fits the countdown */
  gboolean is_proved_lost;
  char *sentence;
} Solvability;

/* Past the deadline, the time in the sentence is only the least that any run takes. */
Solvability crossing_solvability(const CrossingWorld *start, Deadline deadline);
