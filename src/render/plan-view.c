#include "render/plan-view.h"

#include "edit/inspect.h"
#include "render/look.h"
#include "render/review-marks.h"

#define FINEST_GRID_PIXELS 9.0
#define GHOST_OPACITY 0.6
/* How far an icon or an arrow may stick out of its entity's extent. */
#define OVERHANG_PIXELS 32.0
#define OVERHANG_METRES 1.5

enum { MOST_IN_DETAIL = 2500 };

static void draw_grid_lines(const PlanView *plan, double step, double opacity) {
  Box seen = box_grow(viewport_box(&plan->view), 2 / plan->view.zoom);
  Colour colour = colour_fade(plan->palette->ink, opacity);
  for (int i = (int)ceil(seen.min.x / step); i * step <= seen.max.x; i++)
    pen_line(plan->pen, (Segment){{i * step, seen.min.y}, {i * step, seen.max.y}}, 1, colour);
  for (int i = (int)ceil(seen.min.y / step); i * step <= seen.max.y; i++)
    pen_line(plan->pen, (Segment){{seen.min.x, i * step}, {seen.max.x, i * step}}, 1, colour);
}

static void draw_ground(const PlanView *plan) {
  Box bounds = level_settings(prowl_editor_get_level(plan->editor))->bounds;
  Box seen = viewport_box(&plan->view);
  if (!box_is_empty(bounds)) {
    const Box margins[] = {{seen.min, {bounds.min.x, seen.max.y}},
                           {{bounds.max.x, seen.min.y}, seen.max},
                           {seen.min, {seen.max.x, bounds.min.y}},
                           {{seen.min.x, bounds.max.y}, seen.max}};
    Vec2 corners[4];
    box_corners(bounds, corners);
    for (int i = 0; i < COUNT_OF(margins); i++)
      pen_fill_box(plan->pen, margins[i], plan->palette->outside);
    pen_outline(plan->pen, (Polygon){corners, 4}, TRUE, 1, colour_fade(plan->palette->ink, 0.45));
  }
  if (!plan->shows_grid)
    return;
  double step = prowl_editor_get_options(plan->editor)->grid_step;
  while (step * plan->view.zoom < FINEST_GRID_PIXELS)
    step = step < 1 ? 2 * step : 5 * step;
  draw_grid_lines(plan, step, 0.035);
  draw_grid_lines(plan, step < 1 ? 5 : 5 * step, 0.06);
}

static void draw_halo(const PlanView *plan, const Entity *entity, double opacity) {
  Colour colour = colour_fade(plan->palette->accent, opacity);
  double zoom = plan->view.zoom;
  if (entity->kind->shape == SHAPE_POINT)
    pen_ring(plan->pen, entity->position, real_max(entity->radius * zoom, SMALLEST_ICON_PIXELS) + 4,
             2.5, colour);
  else if (entity->kind->shape == SHAPE_POLYGON)
    pen_fill(plan->pen, entity->points, colour_fade(colour, 0.1));
  gboolean is_line = entity->kind->shape == SHAPE_LINE;
  pen_outline(plan->pen, entity->points, !is_line, is_line ? entity->thickness * zoom + 2 : 3,
              colour);
}

typedef struct {
  const PlanView *plan;
  const Entity *source;
  gboolean is_selected;
} LinkSource;

static void draw_link(const Field *field, const void *record, gint32 id, gpointer data) {
  const LinkSource *from = data;
  const PlanView *plan = from->plan;
  const Entity *target =
      level_get(prowl_editor_get_level(plan->editor),
                prowl_document_find(prowl_editor_get_document(plan->editor), id));
  if (!target || prowl_editor_has_filter(plan->editor, target->kind, FILTER_HIDDEN))
    return;
  /* A thing stands in the region that it is tied to, so an arrow would point nowhere useful. */
  if (target->kind->shape == SHAPE_POLYGON) {
    if (from->is_selected)
      pen_hatch(plan->pen, target->points, 45, colour_fade(plan->palette->accent, 0.14));
    return;
  }
  Segment line = {box_centre(entity_frame(from->source)), box_centre(entity_frame(target))};
  Vec2 direction = vec2_unit(vec2_sub(line.b, line.a));
  line.b =
      vec2_along(line.b, direction, -(target->radius + target->thickness + 3 / plan->view.zoom));
  Colour colour = colour_fade(plan->palette->purple, from->is_selected ? 1 : 0.55);
  pen_disc(plan->pen, line.a, 3, colour);
  pen_dashes(plan->pen, line, 1.5, colour);
  pen_chevron(plan->pen, line.b, direction, 2, colour);
}

static void draw_trail(const PlanView *plan) {
  const GArray *trail = timeline_trail(plan->last_run);
  const GArray *events = timeline_events(plan->last_run);
  const Game *game = game_of(prowl_editor_get_level(plan->editor)->mode);
  Vec2 from = g_array_index(trail, Vec2, 0);
  for (guint tick = 1; tick < trail->len; tick++) {
    Vec2 to = g_array_index(trail, Vec2, tick);
    if (vec2_distance(from, to) * plan->view.zoom >= 6) {
      pen_disc(plan->pen, to, 1.8, plan->palette->blue);
      from = to;
    }
  }
  for (guint i = 0; i < events->len; i++) {
    const Event *event = &g_array_index(events, Event, i);
    const EventType *type = game_find_event(game, event->name);
    double arm = 3.5 / plan->view.zoom;
    if (!type->marks_trail)
      continue;
    pen_disc(plan->pen, event->place, 8,
             type->tone == TONE_LOSS ? plan->palette->red : plan->palette->orange);
    if (type->tone == TONE_LOSS) {
      for (int side = -1; side <= 1; side += 2)
        pen_line(plan->pen,
                 (Segment){vec2_along(event->place, vec2(1, side), -arm),
                           vec2_along(event->place, vec2(1, side), arm)},
                 2, plan->palette->paper);
    } else {
      pen_line(plan->pen, (Segment){event->place, vec2_along(event->place, vec2(0, 1.1), arm)}, 2,
               plan->palette->paper);
      pen_disc(plan->pen, vec2_along(event->place, vec2(0, -1.1), arm), 1.3, plan->palette->paper);
    }
  }
}

/* A square or, at 0 degrees, a diamond. */
static void draw_grip(const PlanView *plan, Vec2 place, double degrees, double radius,
                      Colour fill) {
  Vec2 corners[4];
  for (int i = 0; i < 4; i++)
    corners[i] = vec2_along(place, angle_direction(degrees + 90 * i), radius / plan->view.zoom);
  pen_fill(plan->pen, (Polygon){corners, 4}, fill);
  pen_outline(plan->pen, (Polygon){corners, 4}, TRUE, 2, plan->palette->accent);
}

static void draw_handle(const PlanView *plan, const Handle *handle) {
  Pen *pen = plan->pen;
  const Palette *palette = plan->palette;
  double pixel = 1 / plan->view.zoom;
  switch (handle->role) {
  case HANDLE_CORNER:
    draw_grip(plan, handle->place, 45, 6, palette->paper);
    break;
  case HANDLE_SIZE:
    draw_grip(plan, handle->place, 0, 5, palette->accent);
    break;
  case HANDLE_INSERT:
    pen_disc(pen, handle->place, 5.5, palette->accent);
    for (int axis = 0; axis < 2; axis++)
      pen_line(pen,
               (Segment){vec2_along(handle->place, vec2(axis, !axis), -2.5 * pixel),
                         vec2_along(handle->place, vec2(axis, !axis), 2.5 * pixel)},
               1, palette->paper);
    break;
  case HANDLE_TURN:
    pen_disc(pen, handle->place, 6, palette->paper);
    pen_ring(pen, handle->place, 5.5, 2, palette->accent);
    pen_disc(pen, handle->place, 2, palette->accent);
    break;
  case HANDLE_RADIUS:
    pen_disc(pen, handle->place, 6, palette->paper);
    pen_ring(pen, handle->place, 5, 2.5, palette->orange);
    break;
  }
}

static void draw_sketch(const PlanView *plan, const Look *look) {
  const Sketch *sketch = prowl_editor_get_sketch(plan->editor);
  Colour accent = plan->palette->accent;
  PlanView detailed = *plan;
  detailed.is_overview = FALSE;
  pen_set_opacity(plan->pen, GHOST_OPACITY);
  for (PlanPass pass = PASS_GROUND; pass <= PASS_BODY; pass++)
    for (guint i = 0; i < sketch->ghosts->len; i++)
      look->draw_entity(&detailed, sketch->ghosts->pdata[i], pass);
  pen_set_opacity(plan->pen, 1);

  if (sketch->has_cut) {
    pen_line(plan->pen, sketch->cut, sketch->cut_thickness * plan->view.zoom + 2,
             colour_fade(plan->palette->paper, 0.9));
    pen_dashes(plan->pen, sketch->cut, 2, accent);
  }
  if (!box_is_empty(sketch->marquee)) {
    Vec2 corners[4];
    box_corners(sketch->marquee, corners);
    pen_fill_box(plan->pen, sketch->marquee, colour_fade(accent, 0.12));
    pen_outline(plan->pen, (Polygon){corners, 4}, TRUE, 1, accent);
  }
  if (sketch->has_snap)
    pen_disc(plan->pen, sketch->snap, 4, accent);

  g_autoptr(GArray) handles = handles_list(plan->editor);
  for (guint i = 0; i < handles->len; i++)
    draw_handle(plan, &g_array_index(handles, Handle, i));
}

typedef struct {
  int layer, slot;
} Visible;

static int compare_visible(gconstpointer first, gconstpointer second) {
  const Visible *a = first;
  const Visible *b = second;
  return a->layer != b->layer ? a->layer - b->layer : a->slot - b->slot;
}

static GArray *list_visible(const PlanView *plan) {
  const Level *level = prowl_editor_get_level(plan->editor);
  GArray *visible = g_array_new(FALSE, FALSE, sizeof(Visible));
  double overhang = plan->is_overview ? OVERVIEW_OVERHANG_PIXELS / plan->view.zoom
                                      : OVERHANG_PIXELS / plan->view.zoom + OVERHANG_METRES;
  GridQuery query = prowl_editor_query(plan->editor, box_grow(viewport_box(&plan->view), overhang));
  for (int slot = 0; grid_next(&query, &slot);) {
    Visible item = {mode_kind_index(level->mode, level_get(level, slot)->kind), slot};
    if (!prowl_editor_has_filter(plan->editor, level_get(level, slot)->kind, FILTER_HIDDEN))
      g_array_append_val(visible, item);
  }
  g_array_sort(visible, compare_visible);
  return visible;
}

static void draw_emphasis(const PlanView *plan, int slot) {
  const Entity *entity = level_get(prowl_editor_get_level(plan->editor), slot);
  LinkSource source = {plan, entity, selection_has(prowl_editor_get_selection(plan->editor), slot)};
  gboolean is_hovered = slot == prowl_editor_get_sketch(plan->editor)->hovered_slot;
  record_visit_links(&entity->kind->type, entity, draw_link, &source);
  if (source.is_selected)
    draw_halo(plan, entity, 1);
  else if (entity->kind == inspect_picked_kind(plan->editor))
    draw_halo(plan, entity, is_hovered ? 1 : 0.6);
  else if (is_hovered)
    draw_halo(plan, entity, 0.5);
}

gboolean plan_view_is_crowded(const PlanView *plan) {
  GridQuery query = prowl_editor_query(plan->editor, viewport_box(&plan->view));
  int count = 0;
  for (int slot = 0; count <= MOST_IN_DETAIL && grid_next(&query, &slot);)
    count++;
  return count > MOST_IN_DETAIL;
}

void plan_view_draw_level(const PlanView *plan) {
  const Level *level = prowl_editor_get_level(plan->editor);
  const Look *look = look_of(level->mode);
  g_autoptr(GArray) visible = list_visible(plan);
  g_autoptr(Level) whole = mode_complete_level(level);
  draw_ground(plan);
  if (plan->marks)
    review_marks_draw_shadings(plan);
  for (PlanPass pass = PASS_GROUND; pass <= PASS_BODY; pass++) {
    look_draw_supplied(plan, whole, pass);
    for (guint i = 0; i < visible->len; i++)
      look->draw_entity(plan, level_get(level, g_array_index(visible, Visible, i).slot), pass);
    if (plan->forecast)
      look->draw_forecast(plan, pass);
  }
}

/* A halo for each of thousands would hide the level, so they share a frame. */
static void draw_overview_emphasis(const PlanView *plan) {
  const Selection *selection = prowl_editor_get_selection(plan->editor);
  int hovered = prowl_editor_get_sketch(plan->editor)->hovered_slot;
  if (level_get(prowl_editor_get_level(plan->editor), hovered))
    draw_emphasis(plan, hovered);
  if (selection_count(selection) <= MOST_IN_DETAIL) {
    SELECTION_FOR_EACH (slot, selection)
      draw_emphasis(plan, slot);
    return;
  }
  Vec2 corners[4];
  box_corners(prowl_editor_get_selection_frame(plan->editor), corners);
  pen_outline(plan->pen, (Polygon){corners, 4}, TRUE, 3, plan->palette->accent);
}

void plan_view_draw_overlay(const PlanView *plan) {
  if (plan_view_is_crowded(plan)) {
    draw_overview_emphasis(plan);
  } else {
    g_autoptr(GArray) visible = list_visible(plan);
    for (guint i = 0; i < visible->len; i++)
      draw_emphasis(plan, g_array_index(visible, Visible, i).slot);
  }
  if (plan->last_run && game_has_walker(game_of(prowl_editor_get_level(plan->editor)->mode)))
    draw_trail(plan);
  if (plan->marks)
    review_marks_draw_problems(plan);
  draw_sketch(plan, look_of(prowl_editor_get_level(plan->editor)->mode));
}
