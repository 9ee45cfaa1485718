/* Short sounds, made from a few notes. */
#pragma once

#include "play/game.h"

enum { CUE_SAMPLE_RATE = 22050 };

/* Mono float samples, or NULL for a tone that is silent. */
GBytes *cue_for_tone(Tone tone);
GBytes *cue_for_win(void);
