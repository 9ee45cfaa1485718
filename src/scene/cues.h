/* Short sounds, made from a few notes. */
#pragma once

#include "scene/hud.h"

enum { CUE_SAMPLE_RATE = 22050, MAX_CUES_AT_ONCE = 2 };

/* In mono. */
typedef ARRAY(float) Samples;

/* There are none for CUE_NONE. */
Samples cue_synthesise(Cue cue);

/* For an event of the world's last tick. */
Cue cue_for_event(const ModeHud *hud, const World *world, const Event *event);

/* Thins a crowd of events down to what an ear can tell apart. A zeroed one is ready. */
typedef struct {
  bool is_wanted[CUE_COUNT];
  int64_t busy_until[CUE_COUNT];
} CuePicker;

/* Picks the most urgent of the wanted cues, leaving out any that has only just begun, and forgets
 * the rest. `now` is in microseconds. */
int cue_picker_take(CuePicker *picker, int64_t now, Cue cues[MAX_CUES_AT_ONCE]);
