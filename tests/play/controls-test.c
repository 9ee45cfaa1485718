/* What the player presses and hears. */
#include <linux/input-event-codes.h>

#include "play/controls.h"
#include "play/cues.h"

/* X11's and Wayland's numbers, whatever the layout prints on the keys. */
enum { W = 25, A = 38, S = 39, D = 40, Q = 24, SPACE = 65 };
enum { UP = 111, LEFT = 113, RIGHT = 114, DOWN = 116 };

static void assert_moves(const HeldControls *controls, double x, double y) {
  g_assert_cmpfloat_with_epsilon(controls_input(controls).x, x * INPUT_FULL, 1);
  g_assert_cmpfloat_with_epsilon(controls_input(controls).y, y * INPUT_FULL, 1);
}

static void test_keys_go_by_place(void) {
  static const struct {
    guint keycode;
    double x, y;
  } keys[] = {{W, 0, 1},  {A, -1, 0},    {S, 0, -1},    {D, 1, 0},
              {UP, 0, 1}, {LEFT, -1, 0}, {DOWN, 0, -1}, {RIGHT, 1, 0}};
  for (int i = 0; i < COUNT_OF(keys); i++) {
    HeldControls controls = {0};
    g_assert_true(controls_set_key(&controls, keys[i].keycode, TRUE));
    /* On AZERTY this key says A. */
    g_assert_false(controls_set_key(&controls, Q, TRUE));
    assert_moves(&controls, keys[i].x, keys[i].y);
    g_assert_false(controls_input(&controls).sprint);
  }
}

static void test_keys_together(void) {
  static const guint keycodes[] = {W, UP, D, SPACE};
  HeldControls controls = {0};
  for (int i = 0; i < COUNT_OF(keycodes); i++)
    controls_set_key(&controls, keycodes[i], TRUE);
  controls_forget_taps(&controls);
  assert_moves(&controls, 1, 1);
  g_assert_true(controls_input(&controls).sprint);
  controls_set_key(&controls, W, FALSE);
  controls_set_key(&controls, A, TRUE);
  assert_moves(&controls, 0, 1);
}

static void test_tap_counts_once(void) {
  HeldControls controls = {0};
  controls_set_key(&controls, D, TRUE);
  controls_set_key(&controls, D, FALSE);
  assert_moves(&controls, 1, 0);
  controls_forget_taps(&controls);
  assert_moves(&controls, 0, 0);
}

static void test_repeat_is_no_tap(void) {
  HeldControls controls = {0};
  controls_set_key(&controls, D, TRUE);
  controls_forget_taps(&controls);
  controls_set_key(&controls, D, TRUE);
  controls_set_key(&controls, D, FALSE);
  assert_moves(&controls, 0, 0);
}

static void test_stick_dead_zone(void) {
  HeldControls controls = {0};
  controls_set_axis(&controls, ABS_X, 0.13);
  controls_set_axis(&controls, ABS_Y, -0.13);
  assert_moves(&controls, 0, 0);
  controls_set_axis(&controls, ABS_X, 0);
  controls_set_axis(&controls, ABS_Y, -0.6);
  assert_moves(&controls, 0, 0.5);
  controls_set_axis(&controls, ABS_X, 0.6);
  controls_set_axis(&controls, ABS_Y, 0.8);
  assert_moves(&controls, 0.6, -0.8);
}

static void test_pad_buttons(void) {
  HeldControls controls = {0};
  controls_set_button(&controls, BTN_DPAD_LEFT, TRUE);
  controls_set_button(&controls, BTN_DPAD_UP, TRUE);
  controls_set_button(&controls, BTN_SOUTH, TRUE);
  assert_moves(&controls, -1, 1);
  g_assert_true(controls_input(&controls).sprint);
  controls_set_button(&controls, BTN_DPAD_LEFT, FALSE);
  controls_set_button(&controls, BTN_SOUTH, FALSE);
  assert_moves(&controls, 0, 1);
  g_assert_false(controls_input(&controls).sprint);
}

/* From 0.2.11 on, libmanette reports both directions of an axis whenever it moves. */
static void test_pad_opposites(void) {
  static const struct {
    guint button, opposite;
    Vec2 move;
  } cases[] = {{BTN_DPAD_LEFT, BTN_DPAD_RIGHT, {-1, 0}},
               {BTN_DPAD_RIGHT, BTN_DPAD_LEFT, {1, 0}},
               {BTN_DPAD_DOWN, BTN_DPAD_UP, {0, -1}},
               {BTN_DPAD_UP, BTN_DPAD_DOWN, {0, 1}}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    HeldControls controls = {0};
    controls_set_button(&controls, cases[i].opposite, TRUE);
    controls_set_button(&controls, cases[i].button, TRUE);
    assert_moves(&controls, cases[i].move.x, cases[i].move.y);
    controls_set_button(&controls, cases[i].opposite, FALSE);
    assert_moves(&controls, cases[i].move.x, cases[i].move.y);
    controls_set_button(&controls, cases[i].button, FALSE);
    assert_moves(&controls, 0, 0);
  }
}

static void test_two_sprint_buttons(void) {
  HeldControls controls = {0};
  controls_set_button(&controls, BTN_SOUTH, TRUE);
  controls_set_button(&controls, BTN_TR2, FALSE);
  g_assert_true(controls_input(&controls).sprint);
}

static void assert_pleasant(GBytes *cue) {
  gsize count = g_bytes_get_size(cue) / sizeof(float);
  const float *samples = g_bytes_get_data(cue, NULL);
  g_assert_cmpuint(count, >, CUE_SAMPLE_RATE / 10);
  g_assert_cmpuint(count, <, CUE_SAMPLE_RATE);
  float peak = 0;
  for (gsize i = 0; i < count; i++) {
    g_assert_cmpfloat(fabsf(samples[i]), <=, 1);
    peak = fmaxf(peak, fabsf(samples[i]));
  }
  g_assert_cmpfloat(peak, >, 0.1);
  /* A sound that starts or stops away from zero clicks. */
  g_assert_cmpfloat(fabsf(samples[0]) + fabsf(samples[count - 1]), <, 0.001);
}

static void test_cues(void) {
  g_autoptr(GBytes) win = cue_for_win();
  assert_pleasant(win);
  g_assert_null(cue_for_tone(TONE_QUIET));
  for (Tone tone = TONE_NOTE; tone <= TONE_LOSS; tone++) {
    g_autoptr(GBytes) cue = cue_for_tone(tone);
    assert_pleasant(cue);
    g_assert_false(g_bytes_equal(cue, win));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/controls/keys-go-by-place", test_keys_go_by_place);
  g_test_add_func("/controls/keys-together", test_keys_together);
  g_test_add_func("/controls/tap-counts-once", test_tap_counts_once);
  g_test_add_func("/controls/repeat-is-no-tap", test_repeat_is_no_tap);
  g_test_add_func("/controls/stick-dead-zone", test_stick_dead_zone);
  g_test_add_func("/controls/pad-buttons", test_pad_buttons);
  g_test_add_func("/controls/pad-opposites", test_pad_opposites);
  g_test_add_func("/controls/two-sprint-buttons", test_two_sprint_buttons);
  g_test_add_func("/controls/cues", test_cues);
  return g_test_run();
}
