/* Sliding an opening or a door along its wall, and resizing it by its ends. */
#pragma once

#include "edit/floor-plan.h"

/* The drag of a handle whose anchor is the fitting's middle. */
gboolean fitting_slide(ProwlEditor *editor, const Handle *handle, const Pointer *pointer);
/* As a step of its own. FALSE if it lies in no wall. */
gboolean fitting_nudge(ProwlEditor *editor, int slot, Vec2 offset);
/* Replaces the handles of one that lies in a wall. */
void fitting_set_handles(ProwlEditor *editor, int slot, GArray *handles);
