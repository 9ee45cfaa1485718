#include "render/canvas-view.h"

#include "edit/inspect.h"
#include "render/mode-renderer.h"
#include "render/problem-marks.h"

#define FINEST_GRID_PIXELS 9.0
#define GHOST_OPACITY 0.6
/* How far an icon or an arrow may stick out of its entity's extent. */
#define OVERHANG_PIXELS 32.0
#define OVERHANG_METRES 1.5

enum { MAX_IN_DETAIL = 2500 };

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
      painter_fill_box(canvas->painter, margins[i], canvas->palette->outside);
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

static void draw_halo(const CanvasView *canvas, const Entity *entity, double opacity) {
  Colour colour = colour_fade(canvas->palette->accent, opacity);
  double zoom = canvas->view.zoom;
  if (entity->kind->shape == SHAPE_POINT)
    painter_ring(canvas->painter, entity->position,
                 real_max(entity->radius * zoom, SMALLEST_ICON_PIXELS) + 4, 2.5, colour);
  else if (entity->kind->shape == SHAPE_POLYGON)
    painter_fill(canvas->painter, entity->points, colour_fade(colour, 0.1));
  gboolean is_line = entity->kind->shape == SHAPE_LINE;
  painter_outline(canvas->painter, entity->points, !is_line,
                  is_line ? entity->thickness * zoom + 2 : 3, colour);
}

typedef struct {
  const CanvasView *canvas;
  const Entity *source;
  gboolean is_selected;
} LinkSource;

static void draw_link(const Field *field, const void *record, gint32 id, gpointer data) {
  const LinkSource *from = data;
  const CanvasView *canvas = from->canvas;
  const Entity *target =
      level_get(prowl_editor_get_level(canvas->editor),
                prowl_document_find(prowl_editor_get_document(canvas->editor), id));
  if (!target || prowl_editor_has_filter(canvas->editor, target->kind, FILTER_HIDDEN))
    return;
  /* A thing stands in the region that it is tied to, so an arrow would point nowhere useful. */
  if (target->kind->shape == SHAPE_POLYGON) {
    if (from->is_selected)
      painter_hatch(canvas->painter, target->points, 45,
                    colour_fade(canvas->palette->accent, 0.14));
    return;
  }
  Segment line = {box_centre(entity_frame(from->source)), box_centre(entity_frame(target))};
  Vec2 direction = vec2_unit(vec2_sub(line.b, line.a));
  line.b =
      vec2_along(line.b, direction, -(target->radius + target->thickness + 3 / canvas->view.zoom));
  Colour colour = colour_fade(canvas->palette->purple, from->is_selected ? 1 : 0.55);
  painter_disc(canvas->painter, line.a, 3, colour);
  painter_dashes(canvas->painter, line, 1.5, colour);
  painter_chevron(canvas->painter, line.b, direction, 2, colour);
}

static void draw_trail(const CanvasView *canvas) {
  const GArray *trail = timeline_trail(canvas->last_run);
  const GArray *events = timeline_events(canvas->last_run);
  const Game *game = game_of(prowl_editor_get_level(canvas->editor)->mode);
  Vec2 from = g_array_index(trail, Vec2, 0);
  for (guint tick = 1; tick < trail->len; tick++) {
    Vec2 to = g_array_index(trail, Vec2, tick);
    if (vec2_distance(from, to) * canvas->view.zoom >= 6) {
      painter_disc(canvas->painter, to, 1.8, canvas->palette->blue);
      from = to;
    }
  }
  for (guint i = 0; i < events->len; i++) {
    const Event *event = &g_array_index(events, Event, i);
    const EventType *type = game_find_event(game, event->name);
    double arm = 3.5 / canvas->view.zoom;
    if (!type->marks_trail)
      continue;
    painter_disc(canvas->painter, event->place, 8,
                 type->tone == TONE_LOSS ? canvas->palette->red : canvas->palette->orange);
    if (type->tone == TONE_LOSS) {
      for (int side = -1; side <= 1; side += 2)
        painter_line(canvas->painter,
                     (Segment){vec2_along(event->place, vec2(1, side), -arm),
                               vec2_along(event->place, vec2(1, side), arm)},
                     2, canvas->palette->paper);
    } else {
      painter_line(canvas->painter,
                   (Segment){event->place, vec2_along(event->place, vec2(0, 1.1), arm)}, 2,
                   canvas->palette->paper);
      painter_disc(canvas->painter, vec2_along(event->place, vec2(0, -1.1), arm), 1.3,
                   canvas->palette->paper);
    }
  }
}

/* A square or, at 0 degrees, a diamond. */
static void draw_grip(const CanvasView *canvas, Vec2 place, double degrees, double radius,
                      Colour fill) {
  Vec2 corners[4];
  for (int i = 0; i < 4; i++)
    corners[i] = vec2_along(place, angle_direction(degrees + 90 * i), radius / canvas->view.zoom);
  painter_fill(canvas->painter, (Polygon){corners, 4}, fill);
  painter_outline(canvas->painter, (Polygon){corners, 4}, TRUE, 2, canvas->palette->accent);
}

static void draw_handle(const CanvasView *canvas, const Handle *handle) {
  Painter2D *painter = canvas->painter;
  const Palette *palette = canvas->palette;
  double pixel = 1 / canvas->view.zoom;
  switch (handle->role) {
  case HANDLE_CORNER:
    draw_grip(canvas, handle->place, 45, 6, palette->paper);
    break;
  case HANDLE_SIZE:
    draw_grip(canvas, handle->place, 0, 5, palette->accent);
    break;
  case HANDLE_INSERT:
    painter_disc(painter, handle->place, 5.5, palette->accent);
    for (int axis = 0; axis < 2; axis++)
      painter_line(painter,
                   (Segment){vec2_along(handle->place, vec2(axis, !axis), -2.5 * pixel),
                             vec2_along(handle->place, vec2(axis, !axis), 2.5 * pixel)},
                   1, palette->paper);
    break;
  case HANDLE_TURN:
    painter_disc(painter, handle->place, 6, palette->paper);
    painter_ring(painter, handle->place, 5.5, 2, palette->accent);
    painter_disc(painter, handle->place, 2, palette->accent);
    break;
  case HANDLE_RADIUS:
    painter_disc(painter, handle->place, 6, palette->paper);
    painter_ring(painter, handle->place, 5, 2.5, palette->orange);
    break;
  }
}

static void draw_sketch(const CanvasView *canvas, const ModeRenderer *renderer) {
  const Sketch *sketch = prowl_editor_get_sketch(canvas->editor);
  Colour accent = canvas->palette->accent;
  CanvasView detailed = *canvas;
  detailed.is_overview = FALSE;
  painter_set_opacity(canvas->painter, GHOST_OPACITY);
  for (CanvasPass pass = PASS_GROUND; pass <= PASS_BODY; pass++)
    for (guint i = 0; i < sketch->ghosts->len; i++)
      renderer->draw_entity(&detailed, sketch->ghosts->pdata[i], pass);
  painter_set_opacity(canvas->painter, 1);

  if (sketch->has_cut) {
    painter_line(canvas->painter, sketch->cut, sketch->cut_thickness * canvas->view.zoom + 2,
                 colour_fade(canvas->palette->paper, 0.9));
    painter_dashes(canvas->painter, sketch->cut, 2, accent);
  }
  if (!box_is_empty(sketch->marquee)) {
    Vec2 corners[4];
    box_corners(sketch->marquee, corners);
    painter_fill_box(canvas->painter, sketch->marquee, colour_fade(accent, 0.12));
    painter_outline(canvas->painter, (Polygon){corners, 4}, TRUE, 1, accent);
  }
  if (sketch->has_snap)
    painter_disc(canvas->painter, sketch->snap, 4, accent);

  g_autoptr(GArray) handles = handles_list(canvas->editor);
  for (guint i = 0; i < handles->len; i++)
    draw_handle(canvas, &g_array_index(handles, Handle, i));
}

typedef struct {
  int layer, slot;
} Visible;

static int compare_visible(gconstpointer first, gconstpointer second) {
  const Visible *a = first;
  const Visible *b = second;
  return a->layer != b->layer ? a->layer - b->layer : a->slot - b->slot;
}

static GArray *list_visible(const CanvasView *canvas) {
  const Level *level = prowl_editor_get_level(canvas->editor);
  GArray *visible = g_array_new(FALSE, FALSE, sizeof(Visible));
  double overhang = canvas->is_overview ? OVERVIEW_OVERHANG_PIXELS / canvas->view.zoom
                                        : OVERHANG_PIXELS / canvas->view.zoom + OVERHANG_METRES;
  GridQuery query =
      prowl_editor_query(canvas->editor, box_grow(viewport_box(&canvas->view), overhang));
  for (int slot = 0; grid_next(&query, &slot);) {
    Visible item = {mode_kind_index(level->mode, level_get(level, slot)->kind), slot};
    if (!prowl_editor_has_filter(canvas->editor, level_get(level, slot)->kind, FILTER_HIDDEN))
      g_array_append_val(visible, item);
  }
  g_array_sort(visible, compare_visible);
  return visible;
}

static void draw_emphasis(const CanvasView *canvas, int slot) {
  const Entity *entity = level_get(prowl_editor_get_level(canvas->editor), slot);
  LinkSource source = {canvas, entity,
                       selection_has(prowl_editor_get_selection(canvas->editor), slot)};
  gboolean is_hovered = slot == prowl_editor_get_sketch(canvas->editor)->hovered_slot;
  record_visit_links(&entity->kind->type, entity, draw_link, &source);
  if (source.is_selected)
    draw_halo(canvas, entity, 1);
  else if (entity->kind == inspect_picked_kind(canvas->editor))
    draw_halo(canvas, entity, is_hovered ? 1 : 0.6);
  else if (is_hovered)
    draw_halo(canvas, entity, 0.5);
}

gboolean canvas_view_is_crowded(const CanvasView *canvas) {
  GridQuery query = prowl_editor_query(canvas->editor, viewport_box(&canvas->view));
  int count = 0;
  for (int slot = 0; count <= MAX_IN_DETAIL && grid_next(&query, &slot);)
    count++;
  return count > MAX_IN_DETAIL;
}

void canvas_view_draw_level(const CanvasView *canvas) {
  const Level *level = prowl_editor_get_level(canvas->editor);
  const ModeRenderer *renderer = mode_renderer_of(level->mode);
  g_autoptr(GArray) visible = list_visible(canvas);
  g_autoptr(Level) whole = mode_complete_level(level);
  draw_ground(canvas);
  if (canvas->marks)
    problem_marks_draw_shadings(canvas);
  for (CanvasPass pass = PASS_GROUND; pass <= PASS_BODY; pass++) {
    mode_renderer_draw_supplied(canvas, whole, pass);
    for (guint i = 0; i < visible->len; i++)
      renderer->draw_entity(canvas, level_get(level, g_array_index(visible, Visible, i).slot),
                            pass);
    if (canvas->forecast)
      renderer->draw_forecast(canvas, pass);
  }
}

/* A halo for each of thousands would hide the level, so they share a frame. */
static void draw_overview_emphasis(const CanvasView *canvas) {
  const Selection *selection = prowl_editor_get_selection(canvas->editor);
  int hovered = prowl_editor_get_sketch(canvas->editor)->hovered_slot;
  if (level_get(prowl_editor_get_level(canvas->editor), hovered))
    draw_emphasis(canvas, hovered);
  if (selection_count(selection) <= MAX_IN_DETAIL) {
    SELECTION_FOR_EACH (slot, selection)
      draw_emphasis(canvas, slot);
    return;
  }
  Vec2 corners[4];
  box_corners(prowl_editor_get_selection_frame(canvas->editor), corners);
  painter_outline(canvas->painter, (Polygon){corners, 4}, TRUE, 3, canvas->palette->accent);
}

void canvas_view_draw_overlay(const CanvasView *canvas) {
  if (canvas_view_is_crowded(canvas)) {
    draw_overview_emphasis(canvas);
  } else {
    g_autoptr(GArray) visible = list_visible(canvas);
    for (guint i = 0; i < visible->len; i++)
      draw_emphasis(canvas, g_array_index(visible, Visible, i).slot);
  }
  if (canvas->last_run && game_has_walker(game_of(prowl_editor_get_level(canvas->editor)->mode)))
    draw_trail(canvas);
  if (canvas->marks)
    problem_marks_draw_problems(canvas);
  draw_sketch(canvas, mode_renderer_of(prowl_editor_get_level(canvas->editor)->mode));
}
