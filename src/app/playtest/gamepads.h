/* Feeds every connected gamepad into a set of controls. */
#pragma once

#include <gtk/gtk.h>

#include "play/controls.h"

typedef struct Gamepads Gamepads;
typedef void (*GamepadFunc)(GtkWidget *view);

/* While `view` shows in the active window, Start activates its "win.pause" and Select its
 * "win.restart", and `changed` is called after any button. NULL in a build without gamepads. */
Gamepads *gamepads_new(HeldControls *controls, GtkWidget *view, GamepadFunc changed);
void gamepads_free(Gamepads *gamepads);
