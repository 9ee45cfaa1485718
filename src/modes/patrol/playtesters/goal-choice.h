/* What a simulated player sets out to do next. */
#pragma once

#include "modes/patrol/bot/goals.h"
#include "modes/patrol/playtesters/persona.h"

void goal_start_field_at_player(DistanceField *field);

/* Uses the field as working memory. False if nothing that is worth doing can be got to. */
bool goal_choose(DistanceField *field, SearchMonitor *monitor, const Persona *persona, Goal *goal);
