/* The explorer's steps: a wait, a noise, a throw, or a walk to a place or a goal, drawn at random.
 */
#pragma once

#include "modes/patrol/bot/roadmap.h"
#include "modes/patrol/bot/search-monitor.h"

typedef struct {
  uint64_t seed;
  bool is_dash; /* it goes all the way to something that a win needs */
} Gambit;

typedef struct GambitPlayer GambitPlayer;

GambitPlayer *gambit_player_new(PatrolWorld *patrol, Roadmap *roadmap, SearchMonitor *monitor,
                                bool must_hide);
void gambit_player_free(GambitPlayer *player);

/* False if it ends badly. The same state and gambit always give the same inputs. They are added to
 * `inputs`, if given. */
bool gambit_play(GambitPlayer *player, Gambit gambit, GArray *inputs);
