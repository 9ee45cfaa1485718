/* Whether a replay still fits the level that it is played on. */
#pragma once

#include "io/replay-file.h"
#include "play/game.h"

enum { NO_TICK = -1 };

typedef struct {
  gboolean level_changed;
  int first_difference; /* the first tick whose state is not the recorded one, or NO_TICK */
  int rules_version;    /* the replay's */
} ReplayCheck;

PlayOptions replay_options(const Replay *replay);

ReplayCheck replay_check_begin(const Replay *replay, const Level *level);

/* Call at the start and after each tick. */
void replay_check_state(ReplayCheck *check, const Replay *replay, const World *world);

/* A sentence for the user, or NULL if all is well. */
char *replay_check_describe(const ReplayCheck *check);
