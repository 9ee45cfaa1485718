/* What the level's running world adds to the canvas. */
#include "model/look.h"
#include "modes/patrol/model/guard-drawing.h"
#include "modes/patrol/model/kinds.h"
#include "modes/patrol/model/watcher-drawing.h"
#include "modes/patrol/scene/scene.h"
#include "render/mode-renderer.h"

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

static const Entity *entity_with_id(const CanvasView *canvas, gint32 id) {
  return level_get(prowl_editor_get_level(canvas->editor),
                   prowl_document_find(prowl_editor_get_document(canvas->editor), id));
}

static gboolean is_shown(const CanvasView *canvas, gint32 id, const Sight *sight, double radius) {
  double reach = sight->range + 2 * real_max(radius, SMALLEST_ICON_PIXELS / canvas->view.zoom);
  if (!box_overlaps(viewport_box(&canvas->view), box_around(sight->eye, reach)))
    return FALSE;
  const Entity *entity = entity_with_id(canvas, id);
  return !entity || !prowl_editor_is_hidden(canvas->editor, entity);
}

static void draw_cone(const CanvasView *canvas, const Drawing *drawing, const Sight *sight) {
  if (!canvas_view_shows_sight(canvas, sight->range))
    return;
  Cone cone = cone_new(sight, &((const PatrolWorld *)canvas->forecast)->collision);
  drawing_add_cone(drawing, &cone);
  cone_clear(&cone);
}

static void draw_guard(const CanvasView *canvas, const Drawing *drawing, const PatrolWorld *world,
                       int guard, DrawPass pass) {
  const GuardDef *def = &world->def.guards.items[guard];
  Sight sight = patrol_guard_sight(world, guard);
  gboolean is_asleep = patrol_guard(world, guard)->state == GUARD_ASLEEP;
  if (!is_shown(canvas, def->id, &sight, def->radius))
    return;
  Icon icon = icon_at(canvas->painter, sight.eye, def->radius, angle_of(sight.facing));
  if (pass == PASS_BODY)
    guard_draw_icon(drawing, &icon, entity_with_id(canvas, def->id), is_asleep);
  else if (!is_asleep)
    draw_cone(canvas, drawing, &sight);
}

static void draw_camera(const CanvasView *canvas, const Drawing *drawing, const PatrolWorld *world,
                        int camera, DrawPass pass) {
  Sight sight = patrol_camera_sight(world, camera);
  gboolean is_on = patrol_camera_is_on(world, camera);
  if (!is_shown(canvas, world->def.cameras.items[camera].id, &sight, camera_kind.icon_radius))
    return;
  Icon icon = icon_at(canvas->painter, sight.eye, camera_kind.icon_radius, angle_of(sight.facing));
  if (pass == PASS_BODY)
    camera_draw_icon(drawing, &icon, entity_with_id(canvas, world->def.cameras.items[camera].id),
                     is_on);
  else if (is_on)
    draw_cone(canvas, drawing, &sight);
}

static void draw_future_lighting(const CanvasView *canvas) {
  const PatrolWorld *world = (const PatrolWorld *)canvas->forecast;
  Drawing drawing = canvas_view_drawing(canvas);
  drawing_add_lighting(&drawing, &world->lighting, &world->collision, canvas_view_reach(canvas));
}

static void draw_forecast(const CanvasView *canvas, DrawPass pass) {
  const PatrolWorld *world = (const PatrolWorld *)canvas->forecast;
  Drawing drawing = canvas_view_drawing(canvas);
  if (pass == PASS_GROUND)
    draw_scattered(canvas, &drawing, world);
  if (pass == PASS_ROUTES || !drawing.shows_future)
    return;
  for (int i = 0; !canvas->is_overview && i < world->def.cameras.count; i++)
    draw_camera(canvas, &drawing, world, i, pass);
  for (int i = 0; i < world->def.guards.count; i++)
    draw_guard(canvas, &drawing, world, i, pass);
}

static void build_actor(Mesh *mesh, const Entity *entity) {
  TypeLook look = entity_look(entity);
  patrol_build_actor(mesh, entity->kind == &player_kind,
                     (Look){.colour = look.colour, .outfit = look.outfit});
}

const ModeRenderer patrol_renderer = {.scene = &patrol_scene,
                                      .draw_forecast = draw_forecast,
                                      .draw_future_lighting = draw_future_lighting,
                                      .build_actor = build_actor};
