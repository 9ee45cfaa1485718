#include "play/controls.h"

#include <linux/input-event-codes.h>

/* X11 and Wayland number keys this much above Linux. */
enum { KEYCODE_OFFSET = 8 };

#define DEAD_ZONE 0.2

/* The first one sprints. */
static const struct {
  guint code;
  Vec2 direction;
} keys[] = {
    {KEY_SPACE, {0, 0}}, {KEY_W, {0, 1}},     {KEY_A, {-1, 0}},
    {KEY_S, {0, -1}},    {KEY_D, {1, 0}},     {KEY_UP, {0, 1}},
    {KEY_LEFT, {-1, 0}}, {KEY_DOWN, {0, -1}}, {KEY_RIGHT, {1, 0}},
};

/* Opposite directions are paired. With a press, libmanette may or may not send the other's release.
 */
static const struct {
  guint code;
  Vec2 direction;
  gboolean sprints;
} buttons[] = {
    {BTN_DPAD_UP, .direction = {0, 1}},
    {BTN_DPAD_DOWN, .direction = {0, -1}},
    {BTN_DPAD_LEFT, .direction = {-1, 0}},
    {BTN_DPAD_RIGHT, .direction = {1, 0}},
    {BTN_SOUTH, .sprints = TRUE},
    {BTN_TR, .sprints = TRUE},
    {BTN_TR2, .sprints = TRUE},
};

gboolean controls_set_key(HeldControls *controls, guint keycode, gboolean is_down) {
  for (int i = 0; i < COUNT_OF(keys); i++)
    if (keys[i].code + KEYCODE_OFFSET == keycode) {
      controls->tapped |= (is_down ? 1U << i : 0) & ~controls->held;
      controls->held = is_down ? controls->held | 1U << i : controls->held & ~(1U << i);
      return TRUE;
    }
  return FALSE;
}

void controls_set_axis(HeldControls *controls, guint axis, double value) {
  if (axis == ABS_X)
    controls->stick.x = value;
  else if (axis == ABS_Y)
    controls->stick.y = -value;
}

void controls_set_button(HeldControls *controls, guint button, gboolean is_down) {
  for (int i = 0; i < COUNT_OF(buttons); i++) {
    if (buttons[i].code != button)
      continue;
    guint opposite = buttons[i].sprints ? 0 : 1U << (i ^ 1);
    controls->buttons =
        is_down ? (controls->buttons | 1U << i) & ~opposite : controls->buttons & ~(1U << i);
  }
}

Input controls_input(const HeldControls *controls) {
  guint down = controls->held | controls->tapped;
  double tilt = real_clamp((vec2_length(controls->stick) - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1);
  Vec2 move = vec2_scale(vec2_unit(controls->stick), tilt);
  gboolean sprints = (down & 1U) != 0;
  for (int i = 0; i < COUNT_OF(buttons); i++)
    if (controls->buttons & 1U << i) {
      move = vec2_add(move, buttons[i].direction);
      sprints |= buttons[i].sprints;
    }
  for (int i = 0; i < COUNT_OF(keys); i++)
    if (down & 1U << i)
      move = vec2_add(move, keys[i].direction);
  Input input = input_from_move(vec2(real_clamp(move.x, -1, 1), real_clamp(move.y, -1, 1)));
  input.sprint = sprints;
  return input;
}

void controls_forget_taps(HeldControls *controls) {
  controls->tapped = 0;
}
