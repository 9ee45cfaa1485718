/* Dragging a wall square to itself. */
#pragma once

#include "edit/floor-plan.h"

/* The drags of a handle whose index is an edge, and whose anchor is an end of it. The second leaves
 * behind whatever it is joined to. */
gboolean wall_drag(ProwlEditor *editor, const Handle *handle, const Pointer *pointer);
gboolean wall_drag_alone(ProwlEditor *editor, const Handle *handle, const Pointer *pointer);

/* Whether a drawn wall meets anything that would tear if it were moved whole. */
gboolean wall_is_joined(ProwlEditor *editor, int slot);
