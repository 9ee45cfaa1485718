#include "render/canvas-level.h"

#include "render/mode-renderer.h"
#include "render/problem-marks.h"

#define FINEST_GRID_PIXELS 9.0
#define SUPPLIED_OPACITY 0.45

static void draw_grid_lines(const CanvasView *canvas, double step, double opacity) {
  Box seen = box_grow(viewport_box(&canvas->view), 2 / canvas->view.zoom);
  Colour colour = colour_fade(canvas->palette->ink, opacity);
  for (int i = (int)ceil(seen.min.x / step); i * step <= seen.max.x; i++)
    painter_line(canvas->painter, (Segment){{i * step, seen.min.y}, {i * step, seen.max.y}}, 1,
                 colour);
  for (int i = (int)ceil(seen.min.y / step); i * step <= seen.max.y; i++)
    painter_line(canvas->painter, (Segment){{seen.min.x, i * step}, {seen.max.x, i * step}}, 1,
                 colour);
}

static void draw_ground(const CanvasView *canvas) {
  Box bounds = level_settings(prowl_editor_get_level(canvas->editor))->bounds;
  Box seen = viewport_box(&canvas->view);
  if (!box_is_empty(bounds)) {
    const Box margins[] = {{seen.min, {bounds.min.x, seen.max.y}},
                           {{bounds.max.x, seen.min.y}, seen.max},
                           {seen.min, {seen.max.x, bounds.min.y}},
                           {{seen.min.x, bounds.max.y}, seen.max}};
    Vec2 corners[4];
    box_corners(bounds, corners);
    for (int i = 0; i < COUNT_OF(margins); i++)
      painter_fill_box(canvas->painter, box_intersection(margins[i], seen),
                       canvas->palette->outside);
    painter_outline(canvas->painter, (Polygon){corners, 4}, TRUE, 1,
                    colour_fade(canvas->palette->ink, 0.45));
  }
  if (!canvas->shows_grid)
    return;
  double step = prowl_editor_get_options(canvas->editor)->grid_step;
  while (step * canvas->view.zoom < FINEST_GRID_PIXELS)
    step = step < 1 ? 2 * step : 5 * step;
  draw_grid_lines(canvas, step, 0.035);
  draw_grid_lines(canvas, step < 1 ? 5 : 5 * step, 0.06);
}

void canvas_draw_lighting(const CanvasView *canvas, ConeStore *cones) {
  const ModeRenderer *renderer = mode_renderer_of(prowl_editor_get_level(canvas->editor)->mode);
  Drawing drawing = canvas_view_drawing(canvas);
  if (!canvas->is_overview && !drawing.shows_future)
    cone_store_fill(cones, canvas);
  if (!canvas->shows_light)
    return;
  if (drawing.shows_future && renderer->draw_future_lighting) {
    renderer->draw_future_lighting(canvas);
    return;
  }
  Box reach = canvas_view_reach(canvas);
  g_autoptr(Surroundings) surroundings = canvas_view_survey_lighting(canvas, reach);
  if (canvas->is_overview) {
    drawing_add_lighting(&drawing, &surroundings->lighting, &surroundings->collision, reach);
  } else {
    drawing_add_darkness(&drawing, &surroundings->lighting, reach);
    cone_store_draw_pools(cones, canvas);
  }
}

void canvas_draw_level(const CanvasView *canvas, ConeStore *cones) {
  const Level *level = prowl_editor_get_level(canvas->editor);
  const ModeRenderer *renderer = mode_renderer_of(level->mode);
  g_autoptr(GArray) visible = canvas_view_list_visible(canvas);
  g_autoptr(Level) whole = level_completed(level);
  Drawing drawing = canvas_view_drawing(canvas);
  g_autoptr(Pieces) pieces =
      canvas->is_overview ? NULL : canvas_view_derive(canvas, canvas_view_reach(canvas));
  drawing.pieces = pieces;
  draw_ground(canvas);
  if (canvas->marks)
    problem_marks_draw_shadings(canvas);
  if (renderer->draw_backdrop)
    renderer->draw_backdrop(canvas, whole);
  for (DrawPass pass = PASS_GROUND; pass <= PASS_BODY; pass++) {
    canvas->painter->opacity = SUPPLIED_OPACITY;
    for (int slot = level_slot_count(level); slot < level_slot_count(whole); slot++)
      drawing_add_entity(&drawing, level_get(whole, slot), pass);
    canvas->painter->opacity = 1;
    for (guint i = 0; i < visible->len; i++) {
      const Entity *entity = level_get(level, g_array_index(visible, Visible, i).slot);
      if (pass == PASS_GROUND)
        cone_store_draw_sight(cones, canvas, g_array_index(visible, Visible, i).slot);
      drawing_add_entity(&drawing, entity, pass);
    }
    if (canvas->forecast)
      renderer->draw_forecast(canvas, pass);
  }
}
