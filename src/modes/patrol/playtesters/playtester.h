/* One simulated player's run: forwards, once, with no knowledge of what is to come. */
#pragma once

#include "modes/patrol/bot/roadmap.h"
#include "modes/patrol/bot/search-monitor.h"
#include "modes/patrol/playtesters/persona.h"

/* Plays the roadmap's world, which hasn't ticked, until the game ends or the player gives up. */
void playtester_play(PatrolWorld *patrol, Roadmap *roadmap, SearchMonitor *monitor, Persona persona,
                     TestRun *run);

/* As for Playtesting. */
void playtester_observe(TestRun *run, const World *world);
