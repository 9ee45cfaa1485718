/* Finding what is under the pointer, and where the pointer snaps to. */
#pragma once

#include "edit/editor.h"

#define PICK_PIXELS 6.0
#define ANGLE_STEP 15.0

/* The slots under a place, the likeliest first. With a kind, those of that kind, locked or not. */
GArray *pick_all(ProwlEditor *editor, Vec2 place, const Kind *kind);
int pick_first(ProwlEditor *editor, Vec2 place, const Kind *kind);

/* For a tool that has `wants`. What is locked may be picked by it, but not what is hidden. */
static inline gboolean pick_is_under_way(ProwlEditor *editor) {
  return prowl_editor_get_tool(editor)->info->class->wants != NULL;
}
gboolean pick_is_wanted(ProwlEditor *editor, const Entity *entity);
int pick_wanted(ProwlEditor *editor, Vec2 place);
/* Such a tool's `hover`. */
void pick_hover_wanted(Tool *tool, const Pointer *pointer);
/* Whether a place is on the line of an entity, as near as a click can tell. */
gboolean pick_is_on_line(ProwlEditor *editor, const Entity *entity, Vec2 place);

/* The slots whose shapes lie wholly in a box. */
GArray *pick_within(ProwlEditor *editor, Box box);

/* The nearest point of an entity, else of the grid. */
Vec2 snap_point(ProwlEditor *editor, const Pointer *pointer);
/* The same, but blind to the selection, which is what is being dragged. */
Vec2 snap_dragged_point(ProwlEditor *editor, const Pointer *pointer);
/* For the corner of a wall: the nearest corner of another, else the nearest wall, else the grid.
 * A tool that draws walls gets this from snap_point(). */
Vec2 snap_to_walls(ProwlEditor *editor, const Pointer *pointer, gboolean ignores_selection);
/* The next point of a line from `from`. With Shift, its angle is a multiple of ANGLE_STEP. */
Vec2 snap_next_point(ProwlEditor *editor, Vec2 from, const Pointer *pointer);
double snap_length(ProwlEditor *editor, double length, const Pointer *pointer);
double snap_angle(double degrees, const Pointer *pointer);
