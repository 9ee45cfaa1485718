/* What the player presses and hears. */
#include <linux/input-event-codes.h>

#include "play/controls.h"
#include "scene/cues.h"
#include "support/levels.h"

/* X11's and Wayland's numbers, whatever the layout prints on the keys. */
enum { W = 25, A = 38, S = 39, D = 40, Q = 24, C = 54, E = 26, F = 41, SPACE = 65 };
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

static void test_crouch_is_held(void) {
  HeldControls controls = {0};
  g_assert_true(controls_set_key(&controls, C, TRUE));
  controls_forget_taps(&controls);
  g_assert_true(controls_input(&controls).crouch);
  g_assert_false(controls_input(&controls).sprint);
  controls_set_key(&controls, C, FALSE);
  g_assert_false(controls_input(&controls).crouch);
  controls_set_button(&controls, BTN_EAST, TRUE);
  controls_set_button(&controls, BTN_TL2, FALSE);
  g_assert_true(controls_input(&controls).crouch);
}

static void test_each_press_counts_once(void) {
  HeldControls controls = {0};
  for (int repeat = 0; repeat < 3; repeat++) {
    controls_set_key(&controls, E, TRUE);
    controls_set_button(&controls, BTN_NORTH, TRUE);
  }
  controls_set_key(&controls, E, FALSE);
  controls_set_key(&controls, E, TRUE);
  controls_set_button(&controls, BTN_WEST, TRUE);
  controls_set_key(&controls, F, TRUE);
  controls_forget_taps(&controls);
  g_assert_false(input_acts_once(controls_input(&controls)));
  Presses presses = controls_take_presses(&controls);
  g_assert_cmpint(presses.uses, ==, 3);
  g_assert_cmpint(presses.throws, ==, 2);
  presses = controls_take_presses(&controls);
  g_assert_cmpint(presses.uses + presses.throws, ==, 0);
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
  g_autoptr(GPtrArray) sounds = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
  g_assert_cmpint(cue_synthesise(CUE_NONE).count, ==, 0);
  for (Cue cue = CUE_NONE + 1; cue < CUE_COUNT; cue++) {
    Samples samples = cue_synthesise(cue);
    GBytes *sound = g_bytes_new_take(samples.items, samples.count * sizeof(float));
    assert_pleasant(sound);
    g_assert_false(g_ptr_array_find_with_equal_func(sounds, sound, g_bytes_equal, NULL));
    g_ptr_array_add(sounds, sound);
  }
}

static void test_stealth_events_sound_distinct(void) {
  static const char *const names[] = {
      EVENT_GUARD_SUSPICIOUS, EVENT_ALARM_RAISED, EVENT_ALARM_ENDED,  EVENT_SWITCH_USED,
      EVENT_DECOY_THROWN,     EVENT_TURNED_ON,    EVENT_TURNED_OFF,   EVENT_PLAYER_SPOTTED,
      EVENT_PLAYER_ESCAPED,   EVENT_DOOR_OPENED,  EVENT_KEY_COLLECTED};
  g_autoptr(Trial) trial = trial_new("", FAR_PLAYER);
  gboolean is_taken[CUE_COUNT] = {[CUE_NONE] = TRUE};
  for (int i = 0; i < COUNT_OF(names); i++) {
    Cue cue =
        cue_for_event(game_of(trial->level->mode)->hud, trial->world, &(Event){.name = names[i]});
    g_assert_false(is_taken[cue]);
    is_taken[cue] = TRUE;
  }
}

static void test_a_crowd_makes_two_cues(void) {
  CuePicker picker = {.is_wanted = {[CUE_NOTE] = TRUE, [CUE_SPOTTED] = TRUE, [CUE_SIREN] = TRUE}};
  Cue cues[MAX_CUES_AT_ONCE];
  g_assert_cmpint(cue_picker_take(&picker, 0, cues), ==, 2);
  g_assert_cmpint(cues[0], ==, CUE_SIREN);
  g_assert_cmpint(cues[1], ==, CUE_SPOTTED);
  picker.is_wanted[CUE_SPOTTED] = TRUE;
  g_assert_cmpint(cue_picker_take(&picker, G_TIME_SPAN_SECOND / 60, cues), ==, 0);
  g_assert_cmpint(cue_picker_take(&picker, G_TIME_SPAN_SECOND, cues), ==, 0);
  picker.is_wanted[CUE_SPOTTED] = TRUE;
  g_assert_cmpint(cue_picker_take(&picker, G_TIME_SPAN_SECOND, cues), ==, 1);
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
  g_test_add_func("/controls/crouch-is-held", test_crouch_is_held);
  g_test_add_func("/controls/each-press-counts-once", test_each_press_counts_once);
  g_test_add_func("/controls/cues", test_cues);
  g_test_add_func("/controls/stealth-events-sound-distinct", test_stealth_events_sound_distinct);
  g_test_add_func("/controls/a-crowd-makes-two-cues", test_a_crowd_makes_two_cues);
  return g_test_run();
}
