/* Short sounds, made from a few notes. */
#pragma once

#include "play/game.h"

enum { CUE_SAMPLE_RATE = 22050, MAX_CUES_AT_ONCE = 2 };

/* Mono float samples, or NULL for CUE_NONE. */
GBytes *cue_synthesise(Cue cue);

/* For an event of the world's last tick. */
Cue cue_for_event(const Game *game, const World *world, const Event *event);

/* Thins a crowd of events down to what an ear can tell apart. A zeroed one is ready. */
typedef struct {
  gboolean is_wanted[CUE_COUNT];
  gint64 busy_until[CUE_COUNT];
} CuePicker;

/* Picks the most urgent of the wanted cues, leaving out any that has only just begun, and forgets
 * the rest. `now` is in microseconds. */
int cue_picker_take(CuePicker *picker, gint64 now, Cue cues[MAX_CUES_AT_ONCE]);
