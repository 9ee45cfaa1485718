/* The level from above, as the editor shows it. */
#pragma once

#include "edit/editor.h"
#include "play/timeline.h"
#include "render/painter.h"
#include "render/palette.h"

typedef struct ProblemMarks ProblemMarks;

typedef struct {
  Painter2D *painter;
  ProwlEditor *editor;
  Viewport view;
  const Palette *palette;
  gboolean shows_grid, shows_vision;
  const World *forecast;     /* the level running by itself, or NULL */
  const Timeline *last_run;  /* or NULL */
  gboolean is_overview;      /* so much is in view that a mode should draw only the barest marks */
  const ProblemMarks *marks; /* or NULL */
} CanvasView;

/* How far beyond its extent an entity may draw in an overview. */
#define OVERVIEW_OVERHANG_PIXELS 4.0

/* Whether the view calls for an overview. */
gboolean canvas_view_is_crowded(const CanvasView *canvas);

/* These draw between painter_begin() and painter_finish(). The level's picture owes nothing to the
 * selection or the tool, which are in the overlay. */
void canvas_view_draw_level(const CanvasView *canvas);
void canvas_view_draw_overlay(const CanvasView *canvas);
