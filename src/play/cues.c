#include "play/cues.h"

enum { MAX_NOTES = 4 };

#define LOUDNESS 0.22
#define ATTACK_SECONDS 0.004

typedef struct {
  double spacing;    /* seconds from one note to the next */
  double brightness; /* the share of the third harmonic */
  int count;
  int semitones[MAX_NOTES]; /* above the A at 440 Hz */
} Tune;

static GBytes *synthesise(const Tune *tune) {
  int note_length = (int)(3 * tune->spacing * CUE_SAMPLE_RATE);
  int gap = (int)(tune->spacing * CUE_SAMPLE_RATE);
  gsize length = (gsize)gap * (tune->count - 1) + note_length;
  float *samples = g_new0(float, length);
  for (int note = 0; note < tune->count; note++)
    for (int i = 0; i < note_length; i++) {
      double seconds = (double)i / CUE_SAMPLE_RATE;
      double phase = 2 * G_PI * 440 * exp2(tune->semitones[note] / 12.0) * seconds;
      double envelope = real_min(seconds / ATTACK_SECONDS, 1) * pow(1 - (double)i / note_length, 3);
      samples[note * gap + i] +=
          (float)(LOUDNESS * envelope * (sin(phase) + tune->brightness * sin(3 * phase)));
    }
  return g_bytes_new_take(samples, length * sizeof(float));
}

GBytes *cue_for_tone(Tone tone) {
  static const Tune tunes[] = {
      [TONE_NOTE] = {0.06, 0.2, 2, {-9, -5}},
      [TONE_GAIN] = {0.07, 0.1, 2, {14, 19}},
      [TONE_RELIEF] = {0.09, 0, 2, {7, 3}},
      [TONE_ALARM] = {0.06, 0.45, 3, {8, 14, 14}},
      [TONE_LOSS] = {0.14, 0.4, 4, {-2, -5, -8, -14}},
  };
  return tone == TONE_QUIET ? NULL : synthesise(&tunes[tone]);
}

GBytes *cue_for_win(void) {
  return synthesise(
      &(Tune){.spacing = 0.12, .brightness = 0.15, .count = 4, .semitones = {3, 7, 10, 15}});
}
