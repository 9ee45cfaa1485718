/* What the level's running world adds to the canvas. */
#include "modes/patrol/model/guard-drawing.h"
#include "modes/patrol/model/kinds.h"
#include "modes/patrol/render/renderer.h"

/* Where the present seed puts each field's treasures. */
static void draw_scattered(const CanvasView *canvas, const Drawing *drawing,
                           const PatrolWorld *world) {
  ProwlDocument *document = prowl_editor_get_document(canvas->editor);
  GridQuery query =
      grid_query(&world->treasure_grid, box_grow(viewport_box(&canvas->view),
                                                 2 * SMALLEST_ICON_PIXELS / canvas->view.zoom));
  g_autoptr(Entity) ghost = entity_new(&treasure_kind);
  canvas->painter->opacity = 0.55;
  for (int i = 0; grid_next(&query, &i);) {
    const PickupDef *treasure = &world->def.treasures.items[i];
    const Entity *source = level_get(drawing->level, prowl_document_find(document, treasure->id));
    ghost->position = treasure->position;
    ghost->radius = 0.7 * treasure->radius;
    if (source && source->kind->scatter_count && !prowl_editor_is_hidden(canvas->editor, source))
      drawing_add_entity(drawing, ghost, PASS_BODY);
  }
  canvas->painter->opacity = 1;
}

static void draw_guard(const CanvasView *canvas, const Drawing *drawing, const PatrolWorld *world,
                       int guard, DrawPass pass) {
  Sight sight = patrol_guard_sight(world, guard);
  double radius =
      real_max(world->def.guards.items[guard].radius, SMALLEST_ICON_PIXELS / canvas->view.zoom);
  gboolean is_asleep = patrol_guard(world, guard)->state == GUARD_ASLEEP;
  if (!box_overlaps(viewport_box(&canvas->view), box_around(sight.eye, sight.range + 2 * radius)))
    return;
  const Entity *entity =
      level_get(drawing->level, prowl_document_find(prowl_editor_get_document(canvas->editor),
                                                    world->def.guards.items[guard].id));
  if (entity && prowl_editor_is_hidden(canvas->editor, entity))
    return;
  if (pass == PASS_BODY) {
    Icon icon = icon_at(canvas->painter, sight.eye, radius, angle_of(sight.facing));
    guard_draw_icon(&icon, canvas->palette, is_asleep);
  } else if (canvas_view_shows_sight(canvas, sight.range) && !is_asleep) {
    Cone cone = cone_new(&sight, &world->collision);
    drawing_add_cone(drawing, &cone);
    cone_clear(&cone);
  }
}

void patrol_draw_forecast(const CanvasView *canvas, DrawPass pass) {
  const PatrolWorld *world = (const PatrolWorld *)canvas->forecast;
  Drawing drawing = canvas_view_drawing(canvas);
  if (pass == PASS_GROUND)
    draw_scattered(canvas, &drawing, world);
  if (pass == PASS_ROUTES || !drawing.shows_future)
    return;
  for (int i = 0; i < world->def.guards.count; i++)
    draw_guard(canvas, &drawing, world, i, pass);
}
