/* The patrol mode's entities on the canvas. Each kind has a shape of its own as well as a colour.
 */
#include "modes/patrol/model/route.h"
#include "modes/patrol/render/renderer.h"

/* Details smaller than this are not worth their cost. */
#define SMALLEST_DETAIL_PIXELS 12.0

/* A small drawing: points in units of an icon's radius, with x along its heading. */
typedef struct {
  const CanvasView *canvas;
  Vec2 centre, axis;
  double radius; /* in pixels */
} Icon;

static Icon icon_at(const CanvasView *canvas, Vec2 centre, double radius, Vec2 facing) {
  double pixels = real_max(radius * canvas->view.zoom, SMALLEST_ICON_PIXELS);
  return (Icon){canvas, centre, vec2_scale(facing, pixels / canvas->view.zoom), pixels};
}

static Vec2 icon_point(const Icon *icon, double x, double y) {
  return vec2_add(icon->centre, vec2_rotate(vec2(x, y), icon->axis));
}

static void icon_shape(const Icon *icon, const Vec2 *points, int count, Colour colour) {
  Vec2 placed[8];
  for (int i = 0; i < count; i++)
    placed[i] = icon_point(icon, points[i].x, points[i].y);
  painter_fill(icon->canvas->painter, (Polygon){placed, count}, colour);
  painter_outline(icon->canvas->painter, (Polygon){placed, count}, TRUE, 1, colour);
}

static void icon_line(const Icon *icon, Vec2 from, Vec2 to, double width, Colour colour) {
  painter_line(icon->canvas->painter,
               (Segment){icon_point(icon, from.x, from.y), icon_point(icon, to.x, to.y)},
               width * icon->radius, colour);
}

static void draw_player(const Icon *icon) {
  static const Vec2 arrow[] = {{0.62, 0}, {-0.42, 0.46}, {-0.16, 0}, {-0.42, -0.46}};
  painter_disc(icon->canvas->painter, icon->centre, icon->radius, icon->canvas->palette->blue);
  icon_shape(icon, arrow, COUNT_OF(arrow), icon->canvas->palette->paper);
}

static void draw_guard(const Icon *icon, gboolean is_asleep) {
  static const Vec2 shield[] = {{1.25, 0}, {0.25, 0.9}, {-0.85, 0.9}, {-0.85, -0.9}, {0.25, -0.9}};
  const Palette *palette = icon->canvas->palette;
  icon_shape(icon, shield, COUNT_OF(shield), palette->red);
  if (is_asleep)
    icon_line(icon, vec2(0, -0.4), vec2(0, 0.4), 0.25, palette->paper);
  else
    painter_disc(icon->canvas->painter, icon->centre, 0.34 * icon->radius, palette->paper);
}

static void draw_treasure(const Icon *icon) {
  static const Vec2 gem[] = {{0, -1}, {1, 0.25}, {0.55, 0.8}, {-0.55, 0.8}, {-1, 0.25}};
  icon_shape(icon, gem, COUNT_OF(gem), icon->canvas->palette->gold);
  icon_line(icon, vec2(-0.7, 0.25), vec2(0.7, 0.25), 0.12, icon->canvas->palette->paper);
}

static void draw_key(const Icon *icon) {
  Colour colour = icon->canvas->palette->orange;
  painter_ring(icon->canvas->painter, icon_point(icon, -0.55, 0), 0.42 * icon->radius,
               0.3 * icon->radius, colour);
  icon_line(icon, vec2(-0.1, 0), vec2(1, 0), 0.3, colour);
  icon_line(icon, vec2(0.95, 0), vec2(0.95, -0.45), 0.28, colour);
  icon_line(icon, vec2(0.5, 0), vec2(0.5, -0.35), 0.24, colour);
}

static void draw_marker(const Icon *icon) {
  static const Vec2 flag[] = {{0, 2.2}, {1.5, 1.65}, {0, 1.1}};
  Colour colour = icon->canvas->palette->purple;
  painter_disc(icon->canvas->painter, icon->centre, 3, colour);
  icon_line(icon, vec2(0, 0), vec2(0, 2.2), 0.3, colour);
  icon_shape(icon, flag, COUNT_OF(flag), colour);
}

static void draw_cone(const CanvasView *canvas, Cone cone) {
  Colour colour = canvas->palette->orange;
  for (int i = 0; i < cone.triangles.count; i++) {
    const Vec2 *corners = cone.triangles.items[i].corners;
    painter_triangle(canvas->painter, corners[0], corners[1], corners[2],
                     colour_fade(colour, 0.12));
  }
  /* Opaque, since its many short pieces overlap. */
  Colour paper = canvas->palette->paper;
  Colour edge = {(guint8)((colour.red + 2 * paper.red) / 3),
                 (guint8)((colour.green + 2 * paper.green) / 3),
                 (guint8)((colour.blue + 2 * paper.blue) / 3), 0xff};
  for (int i = 0; i < cone.outlines.count; i++)
    painter_outline(canvas->painter, cone.outlines.items[i], TRUE, 1, edge);
  cone_clear(&cone);
}

static gboolean shows_sight(const CanvasView *canvas, double range) {
  return canvas->shows_vision && range * canvas->view.zoom >= SMALLEST_DETAIL_PIXELS;
}

/* What a guard sees at the start, among the solids that are near enough to matter. */
static void draw_first_sight(const CanvasView *canvas, const GuardEntity *guard) {
  const Level *level = prowl_editor_get_level(canvas->editor);
  const Entity *area =
      level_get(level, prowl_document_find(prowl_editor_get_document(canvas->editor), guard->area));
  Sight sight = {guard->entity.position, angle_direction(guard->entity.heading),
                 guard->params.sense_radius, guard->params.field_of_view,
                 area && area->kind == &area_kind ? &area->points : NULL};
  CollisionWorld collision = {0};
  GridQuery query = prowl_editor_query(
      canvas->editor, box_around(sight.eye, sight.range + 2 * guard->entity.radius));
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *solid = level_get(level, slot);
    if (solid->kind == &obstacle_kind)
      collision_add_block(&collision, solid->points);
    else if (solid->kind == &area_kind && ((const AreaEntity *)solid)->cover)
      collision_add_cover(&collision, solid->points);
    else if (solid->kind->is_solid &&
             !(solid->kind == &door_kind && ((const DoorEntity *)solid)->open))
      collision_add_wall(&collision, solid->points, solid->thickness);
  }
  if (!box_is_empty(level_settings(level)->bounds))
    collision_set_bounds(&collision, level_settings(level)->bounds);
  sight.eye = collision_nearest_room(&collision, sight.eye, guard->entity.radius);
  draw_cone(canvas, cone_new(&sight, &collision));
  collision_clear(&collision);
}

static void draw_stops(const CanvasView *canvas, const Route *route, Polygon corners) {
  for (int i = 0; route->type == ROUTE_PATH && i < route->stops.count && i < corners.count; i++) {
    const Stop *stop = (Stop *)route->stops.items + i;
    if (stop->wait > 0)
      painter_ring(canvas->painter, corners.points[i], 6, 1.5, canvas->palette->red);
    if (stop->wait > 0 && !isnan(stop->facing))
      painter_chevron(
          canvas->painter,
          vec2_along(corners.points[i], angle_direction(stop->facing), 15 / canvas->view.zoom),
          angle_direction(stop->facing), 2, canvas->palette->orange);
  }
}

static void draw_route(const CanvasView *canvas, const GuardEntity *guard) {
  const Route *route = &guard->route;
  Polygon corners =
      guard_route_corners(guard, level_settings(prowl_editor_get_level(canvas->editor))->seed);
  Colour colour = canvas->palette->red;
  for (int i = 0; corners.count > 1 && i < corners.count - !route_is_closed(route); i++) {
    Segment edge = polygon_edge(corners, i);
    (route->type == ROUTE_RANDOM ? painter_dashes : painter_line)(canvas->painter, edge, 1.5,
                                                                  colour);
    if (vec2_distance(edge.a, edge.b) * canvas->view.zoom < 2 * SMALLEST_DETAIL_PIXELS)
      continue;
    painter_disc(canvas->painter, edge.b, 2.5, colour);
    painter_chevron(canvas->painter, vec2_lerp(edge.a, edge.b, 0.74), vec2_sub(edge.b, edge.a), 2,
                    colour);
    if (!route_is_closed(route))
      painter_chevron(canvas->painter, vec2_lerp(edge.a, edge.b, 0.26), vec2_sub(edge.a, edge.b), 2,
                      colour);
  }
  draw_stops(canvas, route, corners);
  free(corners.points);
}

static void draw_sweep(const CanvasView *canvas, const GuardEntity *guard) {
  enum { PIECES = 16 };
  Vec2 arc[PIECES + 1];
  double radius = guard->entity.radius + 14 / canvas->view.zoom;
  for (int i = 0; i <= PIECES; i++)
    arc[i] = vec2_along(
        guard->entity.position,
        angle_direction(guard->entity.heading + guard->route.sweep * ((double)i / PIECES - 0.5)),
        radius);
  painter_outline(canvas->painter, (Polygon){arc, PIECES + 1}, FALSE, 1.5, canvas->palette->red);
  painter_chevron(canvas->painter, arc[0], vec2_sub(arc[0], arc[2]), 1.5, canvas->palette->red);
  painter_chevron(canvas->painter, arc[PIECES], vec2_sub(arc[PIECES], arc[PIECES - 2]), 1.5,
                  canvas->palette->red);
}

static gboolean shows_future(const CanvasView *canvas) {
  return canvas->forecast && canvas->forecast->status->tick > 0;
}

static void draw_guard_ground(const CanvasView *canvas, const GuardEntity *guard) {
  if (shows_sight(canvas, guard->params.sense_radius) && !guard->asleep && !shows_future(canvas))
    draw_first_sight(canvas, guard);
  if (shows_sight(canvas, guard->params.hearing_radius) && !shows_future(canvas))
    for (int degrees = 0; degrees < 360; degrees += 5)
      painter_disc(canvas->painter,
                   vec2_along(guard->entity.position, angle_direction(degrees),
                              guard->params.hearing_radius),
                   1, colour_fade(canvas->palette->orange, 0.6));
  if (guard->route.type == ROUTE_NONE && guard->route.sweep > 0)
    draw_sweep(canvas, guard);
  draw_route(canvas, guard);
}

/* A treasure field's edge is a string of beads. */
static void draw_studs(const CanvasView *canvas, Segment edge) {
  enum { MAX_STUDS = 200, SPACING_PIXELS = 36 };
  int count = (int)real_clamp(vec2_distance(edge.a, edge.b) * canvas->view.zoom / SPACING_PIXELS, 1,
                              MAX_STUDS);
  for (int i = 0; i < count; i++)
    painter_disc(canvas->painter, vec2_lerp(edge.a, edge.b, (double)i / count), 2,
                 canvas->palette->gold);
}

static void draw_ground(const CanvasView *canvas, const Entity *entity) {
  const Palette *palette = canvas->palette;
  Painter2D *painter = canvas->painter;
  if (entity->kind == &guard_kind) {
    draw_guard_ground(canvas, (const GuardEntity *)entity);
  } else if (entity->kind == &area_kind && ((const AreaEntity *)entity)->cover) {
    painter_fill(painter, entity->points, colour_fade(palette->green, 0.14));
    painter_hatch(painter, entity->points, 135, colour_fade(palette->green, 0.5));
    painter_dashed_outline(painter, entity->points, 1.5, palette->green);
  } else if (entity->kind == &area_kind) {
    painter_fill(painter, entity->points, colour_fade(palette->teal, 0.06));
    painter_dashed_outline(painter, entity->points, 1, colour_fade(palette->teal, 0.7));
  } else if (entity->kind == &field_kind) {
    painter_outline(painter, entity->points, TRUE, 1, colour_fade(palette->gold, 0.8));
    for (int i = 0; i < entity->points.count; i++)
      draw_studs(canvas, polygon_edge(entity->points, i));
  } else if (entity->kind == &exit_kind) {
    painter_fill(painter, entity->points, colour_fade(palette->green, 0.3));
    painter_outline(painter, entity->points, TRUE, 3, palette->green);
    painter_ring(painter, polygon_centre(entity->points), 7, 2, palette->green);
    painter_disc(painter, polygon_centre(entity->points), 3, palette->green);
  } else if (entity->kind == &marker_kind) {
    painter_dashed_outline(painter, entity->points, 1.5, palette->purple);
  }
}

static void draw_door(const CanvasView *canvas, const DoorEntity *door) {
  Segment line = polygon_edge(door->entity.points, 0);
  double width = real_max(door->entity.thickness * canvas->view.zoom, 5);
  Vec2 middle = vec2_lerp(line.a, line.b, 0.5);
  painter_line(canvas->painter, line, width, canvas->palette->brown);
  if (door->open) {
    painter_line(canvas->painter, line, width - 3, canvas->palette->paper);
    return;
  }
  painter_disc(canvas->painter, middle, width / 2 + 3, canvas->palette->brown);
  painter_disc(canvas->painter, middle, width / 4 + 1, canvas->palette->paper);
}

static void draw_body(const CanvasView *canvas, const Entity *entity) {
  const Kind *kind = entity->kind;
  gboolean turns = kind == &player_kind || kind == &guard_kind;
  Icon icon = icon_at(canvas, entity->position, entity->radius,
                      turns ? angle_direction(entity->heading) : vec2(1, 0));
  if (kind == &wall_kind) {
    painter_outline(canvas->painter, entity->points, FALSE,
                    real_max(entity->thickness * canvas->view.zoom, 1.5), canvas->palette->solid);
  } else if (kind == &obstacle_kind) {
    painter_fill(canvas->painter, entity->points, canvas->palette->solid_fill);
    painter_hatch(canvas->painter, entity->points, 45, colour_fade(canvas->palette->solid, 0.45));
    painter_outline(canvas->painter, entity->points, TRUE, 2, canvas->palette->solid);
  } else if (kind == &door_kind) {
    draw_door(canvas, (const DoorEntity *)entity);
  } else if (kind == &guard_kind && shows_future(canvas)) {
    painter_ring(canvas->painter, entity->position, icon.radius * 0.7, 1.5, canvas->palette->red);
  } else if (kind == &guard_kind) {
    draw_guard(&icon, ((const GuardEntity *)entity)->asleep);
  } else if (kind == &player_kind) {
    draw_player(&icon);
  } else if (kind == &treasure_kind) {
    draw_treasure(&icon);
  } else if (kind == &key_kind) {
    draw_key(&icon);
  } else if (kind == &marker_kind) {
    draw_marker(&icon);
  }
}

/* Solids, and a dot for whatever stands somewhere. The player and the exits must stay easy to find.
 */
static void draw_in_overview(const CanvasView *canvas, const Entity *entity) {
  const Palette *palette = canvas->palette;
  const Kind *kind = entity->kind;
  double zoom = canvas->view.zoom;
  if (kind == &obstacle_kind || kind == &exit_kind)
    painter_fill(canvas->painter, entity->points,
                 kind == &exit_kind ? palette->green : palette->solid);
  else if (kind->is_solid)
    painter_outline(canvas->painter, entity->points, FALSE, entity->thickness * zoom,
                    kind == &door_kind ? palette->brown : palette->solid);
  else if (kind == &player_kind)
    painter_disc(canvas->painter, entity->position, 3, palette->blue);
  else if (kind == &guard_kind || kind == &treasure_kind || kind == &key_kind)
    painter_disc(canvas->painter, entity->position, real_clamp(0.6 * zoom, 0.5, 2),
                 kind == &guard_kind ? palette->red : palette->gold);
}

void patrol_draw_entity(const CanvasView *canvas, const Entity *entity, CanvasPass pass) {
  if (!canvas->is_overview)
    (pass == PASS_GROUND ? draw_ground : draw_body)(canvas, entity);
  else if (pass == PASS_BODY)
    draw_in_overview(canvas, entity);
}

/* Where the present seed puts each field's treasures. */
static void draw_scattered(const CanvasView *canvas, const PatrolWorld *world) {
  ProwlDocument *document = prowl_editor_get_document(canvas->editor);
  GridQuery query =
      grid_query(&world->treasure_grid, box_grow(viewport_box(&canvas->view),
                                                 2 * SMALLEST_ICON_PIXELS / canvas->view.zoom));
  painter_set_opacity(canvas->painter, 0.55);
  for (int i = 0; grid_next(&query, &i);) {
    const PickupDef *treasure = &world->def.treasures.items[i];
    const Entity *source =
        level_get(prowl_document_get_level(document), prowl_document_find(document, treasure->id));
    Icon icon = icon_at(canvas, treasure->position, 0.7 * treasure->radius, vec2(1, 0));
    if (source && source->kind == &field_kind)
      draw_treasure(&icon);
  }
  painter_set_opacity(canvas->painter, 1);
}

void patrol_draw_forecast(const CanvasView *canvas, CanvasPass pass) {
  const PatrolWorld *world = (const PatrolWorld *)canvas->forecast;
  if (pass == PASS_GROUND && !prowl_editor_has_filter(canvas->editor, &field_kind, FILTER_HIDDEN))
    draw_scattered(canvas, world);
  if (!shows_future(canvas) || prowl_editor_has_filter(canvas->editor, &guard_kind, FILTER_HIDDEN))
    return;
  for (int i = 0; i < world->def.guards.count; i++) {
    Sight sight = patrol_guard_sight(world, i);
    Icon icon = icon_at(canvas, sight.eye, world->def.guards.items[i].radius, sight.facing);
    gboolean is_asleep = patrol_guard(world, i)->state == GUARD_ASLEEP;
    if (!box_overlaps(viewport_box(&canvas->view),
                      box_around(sight.eye, sight.range + 2 * icon.radius / canvas->view.zoom)))
      continue;
    if (pass == PASS_BODY)
      draw_guard(&icon, is_asleep);
    else if (shows_sight(canvas, sight.range) && !is_asleep)
      draw_cone(canvas, cone_new(&sight, &world->collision));
  }
}
