/* A pointer on the canvas that keys move and press, for building a level without a mouse. */
#pragma once

#include "app/canvas/canvas.h"

typedef struct {
  ProwlCanvas *canvas;
  ProwlEditor *editor;
  gboolean is_on;
  Pointer pointer;
  gboolean holds_space;
  gboolean keeps_line; /* a typed length has taken it off the grid, and a step must stay straight */
} KeyPointer;

/* It starts on the selection, or else in the middle of the view. */
void key_pointer_switch(KeyPointer *self, gboolean is_on);

/* Says whether the key was its own. */
gboolean key_pointer_press(KeyPointer *self, guint key, GdkModifierType modifiers,
                           gboolean is_double);
void key_pointer_release(KeyPointer *self, guint key);
/* Shows what the tool in hand would do at the pointer. */
void key_pointer_hover(KeyPointer *self);

/* Zero for a key that is no arrow. */
Vec2 arrow_direction(guint key);
