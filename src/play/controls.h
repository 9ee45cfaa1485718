/* What the player holds down, on the keyboard and on a gamepad. */
#pragma once

#include <glib.h>

#include "sim/world.h"

/* How often the controls that act once have gone down. */
typedef struct {
  int uses, throws;
} Presses;

/* A zeroed one holds nothing. */
typedef struct {
  guint held, tapped; /* a bit for each key */
  guint buttons;      /* and for each button of the gamepad */
  Vec2 stick;         /* y is up */
  Presses presses;    /* not yet taken */
} HeldControls;

/* Keys go by their place and not their letter, so W A S D stay put on any layout. `keycode` is
 * the one of X11 and Wayland. FALSE if the game has no use for the key. */
gboolean controls_set_key(HeldControls *controls, guint keycode, gboolean is_down);

/* These take Linux's ABS_ and BTN_ codes. An axis runs from -1 to 1, with y down. */
void controls_set_axis(HeldControls *controls, guint axis, double value);
void controls_set_button(HeldControls *controls, guint button, gboolean is_down);

/* A key that went down and up again still counts until controls_forget_taps(). */
Input controls_input(const HeldControls *controls);
void controls_forget_taps(HeldControls *controls);

/* Each press is given once. A key that repeats while it is held is not pressed again. */
Presses controls_take_presses(HeldControls *controls);
