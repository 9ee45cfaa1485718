/* What a simulated player has seen of the guards and cameras, and where they guess those are going.
 * This is all that they know of them. */
#pragma once

#include "modes/patrol/playtesters/persona.h"
#include "modes/patrol/playtesters/sightlines.h"
#include "modes/patrol/sim/watchers.h"

enum { FORESIGHT_STEPS = 10 };

typedef struct {
  Vec2 position, facing;
} Pose;

/* A watcher who is in mind. */
typedef struct {
  int watcher;
  bool is_chasing, is_watching, is_calm;
  double suspicion;
  bool is_understood; /* they have seen it repeat itself, or keep still for long */
  Sightlines *sightlines;
  Pose seen;
  Vec2 now; /* where it should be as the player's next key tells */
  Pose guessed[FORESIGHT_STEPS];
  Box reach; /* round all that it could touch, see or hear from those places */
} Guess;

typedef ARRAY(Guess) GuessList;

typedef struct Eyes Eyes;

Eyes *eyes_new(const PatrolWorld *patrol);
void eyes_free(Eyes *eyes);

/* Call before every tick whose number is a multiple of GLANCE_TICKS. */
void eyes_glance(Eyes *eyes);

/* Goes by the glances up to a tick. The guesses are for `start` seconds after it plus one step, two
 * steps and so on. */
void eyes_guess(Eyes *eyes, const Persona *persona, int tick, double start, double step,
                GuessList *guesses);

/* Whether the playtest's camera shows a place, in a window of 16:9. */
bool eyes_can_see(const PatrolWorld *patrol, Vec2 place);
