/* Finding a few small changes that bring a level's win rate to a target. */
#pragma once

#include "analysis/difficulty/estimate.h"

enum { MAX_TWEAKS = 5 };

typedef struct {
  double win_rate; /* before any change */
  /* Tweak, each on top of those before it. After each, the level is known to be winnable. There are
   * none if the rate is on target, or if nothing that was tried brings it nearer. */
  GArray *tweaks;
  gboolean is_on_target; /* within five points, in the end */
} Tuning;

/* `target` is from 0 to 1. It only reads the level, so any thread may call it. Here the options'
 * `progress` goes from 0 to 1000. */
Tuning *tuner_propose(const Level *level, double target, const EstimateOptions *options,
                      GError **error);
void tuning_free(Tuning *tuning);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tuning, tuning_free)

/* Makes the first `count` changes as one undo step, in a document that is as the level was. */
void tuning_apply(const Tuning *tuning, guint count, ProwlDocument *document);
