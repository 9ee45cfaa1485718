#include "scene/cues.h"

#include <string.h>

#include "scene/joint.h"

enum { MAX_NOTES = 6 };

#define LOUDNESS 0.22
#define ATTACK_SECONDS 0.004
#define MIN_GAP 90000 /* microseconds */

typedef struct {
  double spacing;    /* seconds from one note to the next */
  double brightness; /* the share of the third harmonic */
  int count;
  int semitones[MAX_NOTES]; /* above the A at 440 Hz */
  double glide;             /* the share by which each note's pitch rises as it fades */
} Tune;

static Samples synthesise(const Tune *tune) {
  int note_length = (int)(3 * tune->spacing * CUE_SAMPLE_RATE);
  int gap = (int)(tune->spacing * CUE_SAMPLE_RATE);
  int length = gap * (tune->count - 1) + note_length;
  float *samples = mem_alloc(length, sizeof(float));
  for (int note = 0; note < tune->count; note++)
    for (int i = 0; i < note_length; i++) {
      double seconds = (double)i / CUE_SAMPLE_RATE;
      double phase = 2 * PI * 440 * exp2(tune->semitones[note] / 12.0) * seconds *
                     (1 + tune->glide * i / note_length / 2);
      double envelope = real_min(seconds / ATTACK_SECONDS, 1) * pow(1 - (double)i / note_length, 3);
      samples[note * gap + i] +=
          (float)(LOUDNESS * envelope * (sin(phase) + tune->brightness * sin(3 * phase)));
    }
  return (Samples){samples, length, length};
}

Samples cue_synthesise(Cue cue) {
  static const Tune tunes[CUE_COUNT] = {
      [CUE_NOTE] = {.spacing = 0.06, .brightness = 0.2, .count = 2, .semitones = {-9, -5}},
      [CUE_POWER_UP] =
          {.spacing = 0.15, .brightness = 0.5, .count = 1, .semitones = {-17}, .glide = 2},
      [CUE_POWER_DOWN] =
          {.spacing = 0.18, .brightness = 0.5, .count = 1, .semitones = {-5}, .glide = -0.9},
      [CUE_CLICK] = {.spacing = 0.026, .brightness = 0.8, .count = 2, .semitones = {22, 10}},
      [CUE_CLATTER] = {.spacing = 0.035,
                       .brightness = 0.6,
                       .count = 5,
                       .semitones = {27, 21, 26, 20, 25}},
      [CUE_RELIEF] = {.spacing = 0.09, .count = 2, .semitones = {7, 3}},
      [CUE_ALL_CLEAR] = {.spacing = 0.14, .count = 3, .semitones = {10, 7, 3}},
      [CUE_SUSPICION] =
          {.spacing = 0.11, .brightness = 0.25, .count = 2, .semitones = {-2, -1}, .glide = 0.5},
      [CUE_GAIN] = {.spacing = 0.07, .brightness = 0.1, .count = 2, .semitones = {14, 19}},
      [CUE_SPOTTED] = {.spacing = 0.06, .brightness = 0.45, .count = 3, .semitones = {8, 14, 14}},
      [CUE_SIREN] = {.spacing = 0.12,
                     .brightness = 0.55,
                     .count = 6,
                     .semitones = {12, 6, 12, 6, 12, 6}},
      [CUE_LOSS] = {.spacing = 0.14, .brightness = 0.4, .count = 4, .semitones = {-2, -5, -8, -14}},
      [CUE_WIN] = {.spacing = 0.12, .brightness = 0.15, .count = 4, .semitones = {3, 7, 10, 15}},
  };
  return cue == CUE_NONE ? (Samples){0} : synthesise(&tunes[cue]);
}

Cue cue_for_event(const ModeHud *hud, const World *world, const Event *event) {
  static const Cue of_tone[] = {
      [TONE_QUIET] = CUE_NONE,    [TONE_NOTE] = CUE_NOTE,     [TONE_GAIN] = CUE_GAIN,
      [TONE_RELIEF] = CUE_RELIEF, [TONE_ALARM] = CUE_SPOTTED, [TONE_LOSS] = CUE_LOSS};
  if (strcmp(event->name, EVENT_GAME_OVER) == 0)
    return world->status->verdict.outcome == OUTCOME_WON ? CUE_WIN : CUE_LOSS;
  const EventType *type = hud_find_event(hud, event->name);
  return type->cue != CUE_NONE ? type->cue : of_tone[type->tone];
}

int cue_picker_take(CuePicker *picker, int64_t now, Cue cues[MAX_CUES_AT_ONCE]) {
  int count = 0;
  for (Cue cue = CUE_COUNT - 1; cue > CUE_NONE; cue--) {
    if (picker->is_wanted[cue] && count < MAX_CUES_AT_ONCE && now >= picker->busy_until[cue]) {
      picker->busy_until[cue] = now + MIN_GAP;
      cues[count++] = cue;
    }
    picker->is_wanted[cue] = false;
  }
  return count;
}
