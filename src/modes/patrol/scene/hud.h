/* What the HUD and the end card say about a patrol game. */
#pragma once

#include "modes/patrol/sim/state.h"
#include "scene/hud.h"

extern const ModeHud patrol_hud;

/* Until the first of some triggers' delays runs out, or 0 if none is running. */
int patrol_countdown_ticks(const PatrolWorld *self, Span triggers);
