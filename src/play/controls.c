#include "play/controls.h"

#include <linux/input-event-codes.h>

/* X11 and Wayland number keys this much above Linux. */
enum { KEYCODE_OFFSET = 8 };

#define DEAD_ZONE 0.2

typedef enum { ROLE_MOVE, ROLE_SPRINT, ROLE_CROUCH, ROLE_USE, ROLE_THROW } Role;

typedef struct {
  guint code;
  Role role;
  Vec2 direction;
} Binding;

/* Shift doesn't crouch, since it types the playtest's + on many layouts. */
static const Binding keys[] = {
    {KEY_W, .direction = {0, 1}},     {KEY_A, .direction = {-1, 0}},
    {KEY_S, .direction = {0, -1}},    {KEY_D, .direction = {1, 0}},
    {KEY_UP, .direction = {0, 1}},    {KEY_LEFT, .direction = {-1, 0}},
    {KEY_DOWN, .direction = {0, -1}}, {KEY_RIGHT, .direction = {1, 0}},
    {KEY_SPACE, .role = ROLE_SPRINT}, {KEY_C, .role = ROLE_CROUCH},
    {KEY_E, .role = ROLE_USE},        {KEY_F, .role = ROLE_THROW},
};

/* Opposite directions are paired. With a press, libmanette may or may not send the other's release.
 */
static const Binding buttons[] = {
    {BTN_DPAD_UP, .direction = {0, 1}},    {BTN_DPAD_DOWN, .direction = {0, -1}},
    {BTN_DPAD_LEFT, .direction = {-1, 0}}, {BTN_DPAD_RIGHT, .direction = {1, 0}},
    {BTN_SOUTH, .role = ROLE_SPRINT},      {BTN_TR, .role = ROLE_SPRINT},
    {BTN_TR2, .role = ROLE_SPRINT},        {BTN_EAST, .role = ROLE_CROUCH},
    {BTN_TL, .role = ROLE_CROUCH},         {BTN_TL2, .role = ROLE_CROUCH},
    {BTN_WEST, .role = ROLE_USE},          {BTN_NORTH, .role = ROLE_THROW},
};

static void count_press(HeldControls *controls, Role role) {
  controls->presses.uses += role == ROLE_USE;
  controls->presses.throws += role == ROLE_THROW;
}

gboolean controls_set_key(HeldControls *controls, guint keycode, gboolean is_down) {
  for (int i = 0; i < COUNT_OF(keys); i++) {
    if (keys[i].code + KEYCODE_OFFSET != keycode)
      continue;
    if (is_down && !(controls->held & 1U << i)) {
      controls->tapped |= 1U << i;
      count_press(controls, keys[i].role);
    }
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
    if (is_down && !(controls->buttons & 1U << i))
      count_press(controls, buttons[i].role);
    guint opposite = buttons[i].role == ROLE_MOVE ? 1U << (i ^ 1) : 0;
    controls->buttons =
        is_down ? (controls->buttons | 1U << i) & ~opposite : controls->buttons & ~(1U << i);
  }
}

Input controls_input(const HeldControls *controls) {
  guint down = controls->held | controls->tapped;
  double tilt = real_clamp((vec2_length(controls->stick) - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1);
  Vec2 move = vec2_scale(vec2_unit(controls->stick), tilt);
  guint roles = 0;
  for (int i = 0; i < COUNT_OF(buttons); i++)
    if (controls->buttons & 1U << i) {
      move = vec2_add(move, buttons[i].direction);
      roles |= 1U << buttons[i].role;
    }
  for (int i = 0; i < COUNT_OF(keys); i++)
    if (down & 1U << i) {
      move = vec2_add(move, keys[i].direction);
      roles |= 1U << keys[i].role;
    }
  Input input = input_from_move(vec2(real_clamp(move.x, -1, 1), real_clamp(move.y, -1, 1)));
  input.sprint = roles & 1U << ROLE_SPRINT;
  input.crouch = roles & 1U << ROLE_CROUCH;
  return input;
}

void controls_forget_taps(HeldControls *controls) {
  controls->tapped = 0;
}

Presses controls_take_presses(HeldControls *controls) {
  Presses presses = controls->presses;
  controls->presses = (Presses){0};
  return presses;
}
