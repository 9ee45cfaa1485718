/* The level from above, as the editor shows it. */
#pragma once

#include "edit/editor.h"
#include "edit/viewport.h"
#include "model/drawing.h"
#include "play/timeline.h"

/* With more entities in view, the canvas shows an overview. */
enum { MAX_IN_DETAIL = 2500 };

typedef struct ProblemMarks ProblemMarks;
typedef struct PicturePainter PicturePainter;

typedef struct {
  Painter2D *painter;
  ProwlEditor *editor;
  Viewport view;
  const Palette *palette;
  gboolean shows_grid, shows_vision;
  const World *forecast;          /* the level running by itself, or NULL */
  const Timeline *last_run;       /* or NULL */
  gboolean is_overview;           /* so much is in view that only the barest marks are drawn */
  const ProblemMarks *marks;      /* or NULL */
  const PicturePainter *pictures; /* or NULL */
} CanvasView;

Drawing canvas_view_drawing(const CanvasView *canvas);

/* Whether a cone of this range is worth drawing. */
static inline gboolean canvas_view_shows_sight(const CanvasView *canvas, double range) {
  return canvas->shows_vision && range * canvas->view.zoom >= SMALLEST_DETAIL_PIXELS;
}

/* Whether the view calls for an overview. */
gboolean canvas_view_is_crowded(const CanvasView *canvas);

typedef struct {
  int layer, slot;
} Visible;

/* Whatever draws into the view reaches into this. */
Box canvas_view_reach(const CanvasView *canvas);

/* The entities that show in the view, as Visible, in the order of drawing. */
GArray *canvas_view_list_visible(const CanvasView *canvas);

/* The pieces of the entities round a region. */
Pieces *canvas_view_derive(const CanvasView *canvas, Box region);

/* With what it sees. */
void canvas_view_draw_entity(const CanvasView *canvas, const Drawing *drawing, const Entity *entity,
                             DrawPass pass);
