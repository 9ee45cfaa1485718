/* What a simulated player does next. They imagine a few moves against their guesses, and take the
 * one that best trades risk for progress. */
#pragma once

#include "modes/patrol/playtesters/wayfinder.h"

typedef enum { GAIT_WALK, GAIT_SPRINT, GAIT_CROUCH } Gait;

typedef struct {
  const Roadmap *roadmap;
  const Persona *persona;
  const GuessList *guesses;
  const Way *onward, *back; /* both start where the player expects to be */
  double step;              /* the seconds between guesses */
  double eagerness;         /* the risk that full progress is worth */
  bool is_hurried;
  Vec2 heading; /* the way that they are going, or zero */
} Situation;

typedef struct {
  bool moves;
  Vec2 towards;
  Gait gait;
  int held_up_by; /* the watcher who keeps them from walking on, or NO_INDEX */
  bool is_onward;
  bool is_cornered; /* a chaser bars their way */
} Move;

Move tactics_choose(const Situation *situation);

/* A place to throw at that should draw a guard off the way. False if there is none. */
bool tactics_aim_decoy(const Situation *situation, int guard, Vec2 *aim);

double gait_speed(const PlayerParams *params, Gait gait);
