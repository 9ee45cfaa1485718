/* Playing through libprowl. */
#pragma once

#include <glib.h>

#include "runtime/public.h"
#include "sim/world.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ProwlGame, prowl_game_close)

/* One tick of a replay that has no commands. */
void runtime_step(ProwlGame *game, Input input);
/* Walks, clicks and gives commands. */
void runtime_play_at_random(ProwlGame *game, GRand *rand, int ticks);
char *runtime_replay_text(const ProwlGame *game);
