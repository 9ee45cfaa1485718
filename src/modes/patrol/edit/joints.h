/* Moving the points where walls meet, so that nothing tears. */
#pragma once

#include "edit/floor-plan.h"
#include "modes/patrol/edit/reshape.h"

/* Gives an entity the moves of its points. Where another's point lay on one of its edges and would
 * leave it, the edge gains a corner there. */
void joints_move(ProwlEditor *editor, Reshape *reshape, int slot, const Moves *moves);

/* For the handles on the points of a room or a drawn wall. */
gboolean joints_drag_corner(ProwlEditor *editor, const Handle *handle, const Pointer *pointer);
gboolean joints_drag_corner_alone(ProwlEditor *editor, const Handle *handle,
                                  const Pointer *pointer);
void joints_remove_corner(ProwlEditor *editor, const Handle *handle);

/* See FloorPlan. */
gboolean joints_pull(ProwlEditor *editor, const Selection *moving, Vec2 offset);
