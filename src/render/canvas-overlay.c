#include "render/canvas-overlay.h"

#include "edit/handles.h"
#include "edit/picking.h"
#include "render/canvas-links.h"
#include "render/problem-marks.h"
#include "render/proof-marks.h"

#define GHOST_OPACITY 0.6

/* With more selected, the rings and outlines of their reach would hide the level. */
enum { MAX_WITH_REACH = 3 };

/* FALSE if it is in no wall. */
static gboolean draw_gap_halo(const CanvasView *canvas, const Entity *entity, Colour colour) {
  g_autoptr(Pieces) pieces = canvas_view_derive(canvas, entity_box(entity));
  const GArray *gaps = pieces_find(pieces, entity);
  for (guint i = 0; gaps && i < gaps->len; i++) {
    const Piece *gap = &g_array_index(gaps, Piece, i);
    painter_outline(canvas->painter, gap->line, FALSE, gap->thickness * canvas->view.zoom + 4,
                    colour_fade(colour, 0.45));
  }
  return gaps && gaps->len;
}

static void draw_halo(const CanvasView *canvas, const Entity *entity, double opacity) {
  Colour colour = colour_fade(canvas->palette->accent, opacity);
  double zoom = canvas->view.zoom;
  if (entity->kind->is_in_wall && draw_gap_halo(canvas, entity, colour))
    return;
  if (entity->kind->shape == SHAPE_POINT)
    painter_ring(canvas->painter, entity->position,
                 real_max(entity_icon_radius(entity) * zoom, SMALLEST_ICON_PIXELS) + 4, 2.5,
                 colour);
  else if (entity->kind->shape == SHAPE_POLYGON)
    painter_fill(canvas->painter, entity->points, colour_fade(colour, 0.1));
  gboolean is_line = entity->kind->shape == SHAPE_LINE;
  painter_outline(canvas->painter, entity->points, !is_line,
                  is_line ? entity->thickness * zoom + 2 : 3, colour);
}

/* In the dark its cone is short, so an outline shows what it would see if all were lit. */
static void draw_sight_in_light(const CanvasView *canvas, const Entity *entity) {
  Sight sight;
  Box aura = canvas_view_aura(canvas, entity);
  if (box_is_empty(aura) || !canvas_view_find_sight(canvas, entity, &sight))
    return;
  g_autoptr(Surroundings) surroundings = canvas_view_survey(canvas, aura);
  if (!lighting_has_dark(&surroundings->lighting))
    return;
  sight.dark_range = sight.range;
  Cone cone = surroundings_cone(surroundings, sight, entity->radius);
  for (int i = 0; i < cone.outlines.count; i++)
    painter_outline(canvas->painter, cone.outlines.items[i], TRUE, 1,
                    colour_mix(canvas->palette->paper, canvas->palette->orange, 0.6));
  cone_clear(&cone);
}

static void draw_reach(const CanvasView *canvas) {
  const Selection *selection = prowl_editor_get_selection(canvas->editor);
  Drawing drawing = canvas_view_drawing(canvas);
  if (selection_count(selection) > MAX_WITH_REACH)
    return;
  SELECTION_FOR_EACH (slot, selection) {
    const Entity *entity = level_get(drawing.level, slot);
    draw_sight_in_light(canvas, entity);
    if (entity->kind->draw_selected)
      entity->kind->draw_selected(&drawing, entity);
  }
}

/* What it would see, and where it would shine. */
static void draw_ghost_reach(const CanvasView *canvas, const Entity *ghost) {
  Box aura = canvas_view_aura(canvas, ghost);
  if (canvas->is_overview || box_is_empty(aura) ||
      !(ghost->kind->sight || ghost->kind->add_lighting))
    return;
  g_autoptr(Surroundings) surroundings = canvas_view_survey(canvas, aura);
  Lighting own = {0};
  Drawing drawing = canvas_view_drawing(canvas);
  if (ghost->kind->add_lighting)
    ghost->kind->add_lighting(ghost, &own);
  drawing_add_lighting(&drawing, &own, &surroundings->collision, canvas_view_reach(canvas));
  lighting_clear(&own);
  Sight sight;
  if (!canvas_view_find_sight(canvas, ghost, &sight))
    return;
  Cone cone = surroundings_cone(surroundings, sight, ghost->radius);
  drawing_add_cone(&drawing, &cone);
  cone_clear(&cone);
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
    draw_grip(canvas, handle->place, 0, 6, palette->paper);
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
  case HANDLE_LIGHT:
    painter_disc(painter, handle->place, 6, palette->paper);
    painter_ring(painter, handle->place, 5, 2.5,
                 handle->role == HANDLE_LIGHT ? palette->gold : palette->orange);
    break;
  case HANDLE_SWEEP:
    painter_disc(painter, handle->place, 6, palette->paper);
    painter_disc(painter, handle->place, 4.5, palette->red);
    break;
  }
}

static void draw_tape(const CanvasView *canvas, const GArray *tape) {
  Polygon line = {(Vec2 *)tape->data, (int)tape->len};
  painter_outline(canvas->painter, line, FALSE, 4, canvas->palette->paper);
  painter_outline(canvas->painter, line, FALSE, 2, canvas->palette->accent);
  for (int i = 0; i < line.count; i++) {
    painter_disc(canvas->painter, line.points[i], 4, canvas->palette->paper);
    painter_ring(canvas->painter, line.points[i], 3.5, 2, canvas->palette->accent);
  }
}

static void draw_sketch(const CanvasView *canvas) {
  const Sketch *sketch = prowl_editor_get_sketch(canvas->editor);
  Colour accent = canvas->palette->accent;
  Drawing detailed = canvas_view_drawing(canvas);
  detailed.is_overview = FALSE;
  canvas->painter->opacity = GHOST_OPACITY;
  for (guint i = 0; i < sketch->ghosts->len; i++)
    draw_ghost_reach(canvas, sketch->ghosts->pdata[i]);
  for (DrawPass pass = PASS_GROUND; pass <= PASS_BODY; pass++)
    for (guint i = 0; i < sketch->ghosts->len; i++)
      drawing_add_entity(&detailed, sketch->ghosts->pdata[i], pass);
  canvas->painter->opacity = 1;

  if (sketch->has_cut) {
    painter_line(canvas->painter, sketch->cut, sketch->cut_thickness * canvas->view.zoom + 2,
                 colour_fade(canvas->palette->paper, 0.9));
    painter_dashes(canvas->painter, sketch->cut, 2, accent);
  }
  if (!box_is_empty(sketch->marquee)) {
    Vec2 corners[4];
    box_corners(sketch->marquee, corners);
    painter_fill_box(canvas->painter,
                     box_intersection(sketch->marquee, viewport_box(&canvas->view)),
                     colour_fade(accent, 0.12));
    painter_outline(canvas->painter, (Polygon){corners, 4}, TRUE, 1, accent);
  }
  draw_tape(canvas, sketch->tape);
  if (sketch->has_snap)
    painter_disc(canvas->painter, sketch->snap, 4, accent);

  g_autoptr(GArray) handles = handles_list(canvas->editor);
  for (guint i = 0; i < handles->len; i++)
    draw_handle(canvas, &g_array_index(handles, Handle, i));
}

static void draw_emphasis(const CanvasView *canvas, int slot) {
  const Entity *entity = level_get(prowl_editor_get_level(canvas->editor), slot);
  gboolean is_hovered = slot == prowl_editor_get_sketch(canvas->editor)->hovered_slot;
  canvas_draw_links_from(canvas, entity);
  if (selection_has(prowl_editor_get_selection(canvas->editor), slot))
    draw_halo(canvas, entity, 1);
  else if (pick_is_wanted(canvas->editor, entity))
    draw_halo(canvas, entity, is_hovered ? 1 : 0.6);
  else if (is_hovered)
    draw_halo(canvas, entity, 0.5);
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

static void draw_watched_spot(const CanvasView *canvas, Vec2 spot) {
  painter_ring(canvas->painter, spot, 8, 5, canvas->palette->paper);
  painter_ring(canvas->painter, spot, 8, 2, canvas->palette->ink);
  for (int degrees = 0; degrees < 360; degrees += 90) {
    Vec2 arm = vec2_scale(angle_direction(degrees), 1 / canvas->view.zoom);
    painter_line(canvas->painter, (Segment){vec2_along(spot, arm, 4), vec2_along(spot, arm, 13)}, 2,
                 canvas->palette->ink);
  }
}

void canvas_draw_overlay(const CanvasView *canvas) {
  draw_reach(canvas);
  canvas_draw_selection_links(canvas);
  if (canvas_view_is_crowded(canvas)) {
    draw_overview_emphasis(canvas);
  } else {
    g_autoptr(GArray) visible = canvas_view_list_visible(canvas);
    for (guint i = 0; i < visible->len; i++)
      draw_emphasis(canvas, g_array_index(visible, Visible, i).slot);
  }
  if (canvas->last_run && game_has_walker(game_of(prowl_editor_get_level(canvas->editor)->mode)))
    draw_trail(canvas);
  if (canvas->marks && canvas->marks->proof)
    proof_marks_draw(canvas, canvas->marks->proof);
  if (canvas->marks)
    problem_marks_draw_problems(canvas);
  if (prowl_editor_get_watched_spot(canvas->editor))
    draw_watched_spot(canvas, *prowl_editor_get_watched_spot(canvas->editor));
  draw_sketch(canvas);
}
