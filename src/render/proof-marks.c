#include "render/proof-marks.h"

#include "play/game.h"

/* In pixels. */
#define PATH_STEP 3.0
#define ARROW_SPACING 90.0
#define CROSS_ARM 4.0
#define STOP_RADIUS 10.0
#define ICON_RADIUS 10.0
#define RING_MARGIN 7.0

static void draw_dot(const CanvasView *canvas, Vec2 place, double radius, Colour colour) {
  painter_disc(canvas->painter, place, radius + 1.5, canvas->palette->paper);
  painter_disc(canvas->painter, place, radius, colour);
}

static void draw_arrows(const CanvasView *canvas, Polygon path) {
  double since_arrow = ARROW_SPACING / 2;
  for (int i = 0; i + 1 < path.count; i++) {
    Vec2 step = vec2_sub(path.points[i + 1], path.points[i]);
    since_arrow += vec2_length(step) * canvas->view.zoom;
    if (since_arrow < ARROW_SPACING)
      continue;
    since_arrow = 0;
    painter_chevron(canvas->painter, path.points[i + 1], vec2_unit(step), 2,
                    canvas->palette->green);
  }
}

static void draw_path(const CanvasView *canvas, const GArray *trail) {
  g_autofree Vec2 *points = g_new(Vec2, trail->len);
  Polygon path = {points, 0};
  for (guint tick = 0; tick < trail->len; tick++) {
    Vec2 place = g_array_index(trail, Vec2, tick);
    if (tick == 0 || vec2_distance(points[path.count - 1], place) * canvas->view.zoom >= PATH_STEP)
      points[path.count++] = place;
  }
  if (path.count < 2)
    return;
  painter_outline(canvas->painter, path, FALSE, 5, canvas->palette->paper);
  painter_outline(canvas->painter, path, FALSE, 2, canvas->palette->green);
  draw_arrows(canvas, path);
  draw_dot(canvas, points[path.count - 1], 4, canvas->palette->green);
}

/* Rings a figure or traces a shape, and ties it to the place where the bot was stopped. */
static void draw_culprit(const CanvasView *canvas, const Entity *entity, Vec2 place) {
  Colour ink = canvas->palette->red;
  if (entity->kind->shape != SHAPE_POINT) {
    painter_outline(canvas->painter, entity->points, entity->kind->shape == SHAPE_POLYGON, 3, ink);
    return;
  }
  double radius = real_max(entity->radius * canvas->view.zoom, ICON_RADIUS) + RING_MARGIN;
  Vec2 away = vec2_sub(place, entity->position);
  painter_ring(canvas->painter, entity->position, radius, 2.5, ink);
  if (vec2_length(away) * canvas->view.zoom > radius)
    painter_dashes(
        canvas->painter,
        (Segment){vec2_along(entity->position, vec2_unit(away), radius / canvas->view.zoom), place},
        2, ink);
}

static void draw_obstruction(const CanvasView *canvas, Obstruction obstruction) {
  int slot = prowl_document_find(prowl_editor_get_document(canvas->editor), obstruction.entity);
  if (obstruction.entity != NO_ENTITY && slot != NO_SLOT)
    draw_culprit(canvas, level_get(prowl_editor_get_level(canvas->editor), slot),
                 obstruction.place);
  draw_dot(canvas, obstruction.place, STOP_RADIUS, canvas->palette->red);
  double arm = CROSS_ARM / canvas->view.zoom;
  for (int side = -1; side <= 1; side += 2)
    painter_line(canvas->painter,
                 (Segment){vec2_along(obstruction.place, vec2(1, side), -arm),
                           vec2_along(obstruction.place, vec2(1, side), arm)},
                 2, canvas->palette->paper);
}

void proof_marks_draw(const CanvasView *canvas, const Solution *proof) {
  if (proof->trail && game_has_walker(game_of(prowl_editor_get_level(canvas->editor)->mode)))
    draw_path(canvas, proof->trail);
  if (proof->obstruction.kind != OBSTRUCTION_NONE)
    draw_obstruction(canvas, proof->obstruction);
}
