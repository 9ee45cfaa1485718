/* The GL canvas that shows the level from above. It draws only when something has changed.
 *
 *   "crosshair-changed"  the keyboard's pointer has appeared, moved or gone;
 *   "pointer-moved"      either pointer has come to another place in the level, or gone;
 *   "message"            with a passing remark for the user. */
#pragma once

#include <gtk/gtk.h>

#include "app/page/page.h"
#include "render/problem-marks.h"

#define PROWL_TYPE_CANVAS (prowl_canvas_get_type())
G_DECLARE_FINAL_TYPE(ProwlCanvas, prowl_canvas, PROWL, CANVAS, GtkGLArea)

/* All three are NULL to show nothing. `state`, which may be NULL anyway, gives the viewport, and
 * takes it back when the editor is replaced. */
void prowl_canvas_set_editor(ProwlCanvas *self, ProwlEditor *editor, GSettings *settings,
                             ViewState *state);

/* Either may be NULL. They must last until they are replaced. */
void prowl_canvas_set_forecast(ProwlCanvas *self, const World *forecast);
const World *prowl_canvas_get_forecast(ProwlCanvas *self);
void prowl_canvas_set_last_run(ProwlCanvas *self, const Timeline *run);
void prowl_canvas_set_marks(ProwlCanvas *self, ProblemMarks marks);

/* The mark of the keyboard's pointer, or NULL. Setting it brings it into view. */
void prowl_canvas_set_crosshair(ProwlCanvas *self, const Vec2 *place);
const Vec2 *prowl_canvas_get_crosshair(ProwlCanvas *self);

/* The note whose card is at a point of the canvas, or NULL. */
const Entity *prowl_canvas_find_note(ProwlCanvas *self, Vec2 point);

const Viewport *prowl_canvas_get_view(ProwlCanvas *self);
void prowl_canvas_pan(ProwlCanvas *self, Vec2 pixels);
void prowl_canvas_zoom(ProwlCanvas *self, Vec2 point, double factor);
/* Moves the view only if the place is hard to see. */
void prowl_canvas_bring_into_view(ProwlCanvas *self, Vec2 place);
void prowl_canvas_zoom_to_level(ProwlCanvas *self);
void prowl_canvas_zoom_to_selection(ProwlCanvas *self);
