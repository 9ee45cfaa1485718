#include "render/canvas-links.h"

#include "edit/links.h"

#define FAINT_OPACITY 0.4
#define STUB_PIXELS 26.0

/* The level is nowhere, so its own links are stubs with a ring at the start. */
static void draw_arrow(const CanvasView *canvas, const Entity *source, const Entity *target,
                       double opacity) {
  double pixel = 1 / canvas->view.zoom;
  double clearance = entity_icon_radius(target) + target->thickness + 3 * pixel;
  gboolean is_stub = source->kind->shape == SHAPE_NONE;
  Vec2 end = box_centre(entity_frame(target));
  Vec2 start = is_stub ? vec2_along(end, angle_direction(235), clearance + STUB_PIXELS * pixel)
                       : box_centre(entity_frame(source));
  Vec2 direction = vec2_unit(vec2_sub(end, start));
  Segment line = {start, vec2_along(end, direction, -clearance)};
  Colour colour = colour_fade(canvas->palette->purple, opacity);
  painter_dashes(canvas->painter, line, 1.5, colour);
  painter_chevron(canvas->painter, line.b, direction, 2, colour);
  painter_disc(canvas->painter, start, is_stub ? 5 : 3, colour);
  if (is_stub)
    painter_disc(canvas->painter, start, 2.5, canvas->palette->paper);
}

typedef struct {
  const CanvasView *canvas;
  const Entity *source;
} LinkSource;

static void draw_faint(const Field *field, const void *record, gint32 id, gpointer data) {
  const LinkSource *from = data;
  ProwlEditor *editor = from->canvas->editor;
  const Entity *target = level_get(prowl_editor_get_level(editor),
                                   prowl_document_find(prowl_editor_get_document(editor), id));
  if (target && !(field && field->flags & FIELD_ORIGIN) && target->kind->shape != SHAPE_POLYGON &&
      !prowl_editor_is_hidden(editor, target))
    draw_arrow(from->canvas, from->source, target, FAINT_OPACITY);
}

void canvas_draw_links_from(const CanvasView *canvas, const Entity *entity) {
  LinkSource source = {.canvas = canvas, .source = entity};
  entity_visit_links(entity, draw_faint, &source);
}

void canvas_draw_selection_links(const CanvasView *canvas) {
  const Level *level = prowl_editor_get_level(canvas->editor);
  g_autoptr(GArray) links = links_of_selection(canvas->editor);
  for (guint i = 0; i < links->len; i++) {
    const Link *link = &g_array_index(links, Link, i);
    const Entity *target = level_get(level, link->to);
    /* A thing stands in the region that it is tied to, so an arrow would point nowhere useful. */
    if (target->kind->shape != SHAPE_POLYGON || !link->field)
      draw_arrow(canvas, level_get(level, link->from), target, 1);
    else if (selection_has(prowl_editor_get_selection(canvas->editor), link->from))
      painter_hatch(canvas->painter, target->points, 45,
                    colour_fade(canvas->palette->accent, 0.14));
  }
}
