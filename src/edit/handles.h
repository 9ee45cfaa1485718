/* Handles: the grips on the canvas that reshape what is selected. */
#pragma once

#include "edit/handle.h"

/* How far a handle that is not on its point stands off from it. */
#define HANDLE_STANDOFF_PIXELS 20.0

/* The handles of the selection, or of the level's bounds when nothing is selected. */
GArray *handles_list(ProwlEditor *editor);
gboolean handles_find(ProwlEditor *editor, Vec2 place, Handle *found);

/* Each motion of a drag starts again from the original, so that no error builds up. */
ProwlDocument *drag_start_afresh(ProwlEditor *editor, const char *step_name);
/* One motion. If it is refused, the handle stays at the last place that was not, which starts as
 * NAN. */
void handle_drag(ProwlEditor *editor, const Handle *handle, const char *step_name,
                 const Pointer *pointer, Pointer *last_accepted);

/* Adds a corner handle for each point, and an insert handle on each edge that has room. */
typedef struct {
  gboolean is_closed, can_grow;
  gboolean (*drag)(ProwlEditor *editor, const Handle *handle, const Pointer *pointer);
  void (*remove)(ProwlEditor *editor, const Handle *handle);
} OutlineHandles;

void handles_add_outline(GArray *handles, Polygon outline, const OutlineHandles *def, double pixel);

/* Moves or inserts the handle's point in an outline whose points came from malloc(). */
void handle_reshape(ProwlEditor *editor, const Handle *handle, const Pointer *pointer,
                    Polygon *outline, gboolean is_closed);
void handle_remove_point(const Handle *handle, Polygon *outline);
