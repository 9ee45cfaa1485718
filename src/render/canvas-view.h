/* The level from above, as the editor shows it. */
#pragma once

#include "edit/editor.h"
#include "edit/viewport.h"
#include "model/drawing.h"
#include "model/surroundings.h"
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
  gboolean shows_light;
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

/* How far beyond its extent an entity may draw, in metres. */
double canvas_view_overhang(const CanvasView *canvas);
/* Whatever draws into the view reaches into this. */
Box canvas_view_reach(const CanvasView *canvas);

/* The entities that show in the view, as Visible, in the order of drawing. */
GArray *canvas_view_list_visible(const CanvasView *canvas);

/* The pieces of the entities round a region. */
Pieces *canvas_view_derive(const CanvasView *canvas, Box region);

/* The part of an entity's aura that is in the view or near it. */
Box canvas_view_aura(const CanvasView *canvas, const Entity *entity);
/* The darkness and the lamps of a region, without the solids. */
Surroundings *canvas_view_survey_lighting(const CanvasView *canvas, Box region);
/* All that decides what is seen and lit in a region. */
Surroundings *canvas_view_survey(const CanvasView *canvas, Box region);
/* What an entity senses at the start. FALSE if nothing, or if its cone is not to be drawn. */
gboolean canvas_view_find_sight(const CanvasView *canvas, const Entity *entity, Sight *sight);
