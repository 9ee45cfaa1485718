/* Commands on the whole selection. A room takes along what is in it. Each is one undo step. */
#pragma once

#include "edit/editor.h"

typedef enum { AXIS_X, AXIS_Y } Axis;

/* Openings and doors that are left on no wall go too. */
void arrange_delete(ProwlEditor *editor);
/* The same for a cut, which also takes what is in the rooms. */
void arrange_delete_with_contents(ProwlEditor *editor);
void arrange_nudge(ProwlEditor *editor, Vec2 offset);
void arrange_rotate(ProwlEditor *editor, double degrees);
void arrange_flip(ProwlEditor *editor, Axis axis);

/* `share` is 0 for the low edges, 0.5 for the centres and 1 for the high edges. */
void arrange_align(ProwlEditor *editor, Axis axis, double share);

/* Spaces the centres evenly between the outermost two. */
void arrange_distribute(ProwlEditor *editor, Axis axis);

gboolean arrange_can_run(ProwlEditor *editor, const EntityCommand *command);
/* The reason why it was refused, or NULL. */
const char *arrange_run(ProwlEditor *editor, const EntityCommand *command);
