/* Who a simulated player is. docs/difficulty.md states the model, and these are its numbers. */
#pragma once

#include "analysis/difficulty/playtesting.h"
#include "base/rng.h"

enum {
  GLANCE_TICKS = 6,    /* from one look at the screen to the next */
  MIN_HOLD_TICKS = 8,  /* from one change of input to the next */
  MAX_MEMORY = 400,    /* glances */
  MAX_PERCEPTION = 18, /* ticks */
};

typedef struct {
  /* A reaction is the wait for a glance, then perception, and then the hand's delay, which is
   * anything from 0 to its most. That spread is the mistiming. */
  int perception_ticks, max_hand_ticks;
  double foresight; /* seconds that they think ahead */
  int memory;       /* glances in which they can see a patrol repeat */
  double caution;   /* about 1; it widens their berth, and weighs risk against progress */
  double patience;  /* seconds of being held up before they start to take chances */
  bool uses_tools;  /* decoys, and switches that make it dark */
  uint64_t taste;   /* which ways and goals they favour */
  Rng rng;
} Persona;

/* Players of the same number are alike but for their skill. */
Persona persona_new(double seed, Skill skill, int number);
