/* The patrol mode's entities on the canvas. Each kind has a shape of its own as well as a colour.
 */
#include "model/patrol/route.h"
#include "render/patrol/look.h"

/* Details smaller than this are not worth their cost. */
#define SMALLEST_DETAIL_PIXELS 12.0

/* A small drawing: points in units of an icon's radius, with x along its heading. */
typedef struct {
  const PlanView *plan;
  Vec2 centre, axis;
  double radius; /* in pixels */
} Icon;

static Icon icon_at(const PlanView *plan, Vec2 centre, double radius, Vec2 facing) {
  double pixels = real_max(radius * plan->view.zoom, SMALLEST_ICON_PIXELS);
  return (Icon){plan, centre, vec2_scale(facing, pixels / plan->view.zoom), pixels};
}

static Vec2 icon_point(const Icon *icon, double x, double y) {
  return vec2_add(icon->centre, vec2_rotate(vec2(x, y), icon->axis));
}

static void icon_shape(const Icon *icon, const Vec2 *points, int count, Colour colour) {
  Vec2 placed[8];
  for (int i = 0; i < count; i++)
    placed[i] = icon_point(icon, points[i].x, points[i].y);
  pen_fill(icon->plan->pen, (Polygon){placed, count}, colour);
  pen_outline(icon->plan->pen, (Polygon){placed, count}, TRUE, 1, colour);
}

static void icon_line(const Icon *icon, Vec2 from, Vec2 to, double width, Colour colour) {
  pen_line(icon->plan->pen,
           (Segment){icon_point(icon, from.x, from.y), icon_point(icon, to.x, to.y)},
           width * icon->radius, colour);
}

static void draw_player(const Icon *icon) {
  static const Vec2 arrow[] = {{0.62, 0}, {-0.42, 0.46}, {-0.16, 0}, {-0.42, -0.46}};
  pen_disc(icon->plan->pen, icon->centre, icon->radius, icon->plan->palette->blue);
  icon_shape(icon, arrow, COUNT_OF(arrow), icon->plan->palette->paper);
}

static void draw_guard(const Icon *icon, gboolean is_asleep) {
  static const Vec2 shield[] = {{1.25, 0}, {0.25, 0.9}, {-0.85, 0.9}, {-0.85, -0.9}, {0.25, -0.9}};
  const Palette *palette = icon->plan->palette;
  icon_shape(icon, shield, COUNT_OF(shield), palette->red);
  if (is_asleep)
    icon_line(icon, vec2(0, -0.4), vec2(0, 0.4), 0.25, palette->paper);
  else
    pen_disc(icon->plan->pen, icon->centre, 0.34 * icon->radius, palette->paper);
}

static void draw_treasure(const Icon *icon) {
  static const Vec2 gem[] = {{0, -1}, {1, 0.25}, {0.55, 0.8}, {-0.55, 0.8}, {-1, 0.25}};
  icon_shape(icon, gem, COUNT_OF(gem), icon->plan->palette->gold);
  icon_line(icon, vec2(-0.7, 0.25), vec2(0.7, 0.25), 0.12, icon->plan->palette->paper);
}

static void draw_key(const Icon *icon) {
  Colour colour = icon->plan->palette->orange;
  pen_ring(icon->plan->pen, icon_point(icon, -0.55, 0), 0.42 * icon->radius, 0.3 * icon->radius,
           colour);
  icon_line(icon, vec2(-0.1, 0), vec2(1, 0), 0.3, colour);
  icon_line(icon, vec2(0.95, 0), vec2(0.95, -0.45), 0.28, colour);
  icon_line(icon, vec2(0.5, 0), vec2(0.5, -0.35), 0.24, colour);
}

static void draw_marker(const Icon *icon) {
  static const Vec2 flag[] = {{0, 2.2}, {1.5, 1.65}, {0, 1.1}};
  Colour colour = icon->plan->palette->purple;
  pen_disc(icon->plan->pen, icon->centre, 3, colour);
  icon_line(icon, vec2(0, 0), vec2(0, 2.2), 0.3, colour);
  icon_shape(icon, flag, COUNT_OF(flag), colour);
}

static void draw_cone(const PlanView *plan, Cone cone) {
  Colour colour = plan->palette->orange;
  for (int i = 0; i < cone.triangles.count; i++) {
    const Vec2 *corners = cone.triangles.items[i].corners;
    pen_triangle(plan->pen, corners[0], corners[1], corners[2], colour_fade(colour, 0.12));
  }
  /* Opaque, since its many short pieces overlap. */
  Colour paper = plan->palette->paper;
  Colour edge = {(guint8)((colour.red + 2 * paper.red) / 3),
                 (guint8)((colour.green + 2 * paper.green) / 3),
                 (guint8)((colour.blue + 2 * paper.blue) / 3), 0xff};
  for (int i = 0; i < cone.outlines.count; i++)
    pen_outline(plan->pen, cone.outlines.items[i], TRUE, 1, edge);
  cone_clear(&cone);
}

static gboolean shows_sight(const PlanView *plan, double range) {
  return plan->shows_vision && range * plan->view.zoom >= SMALLEST_DETAIL_PIXELS;
}

/* What a guard sees at the start, among the solids that are near enough to matter. */
static void draw_first_sight(const PlanView *plan, const GuardEntity *guard) {
  const Level *level = prowl_editor_get_level(plan->editor);
  const Entity *area =
      level_get(level, prowl_document_find(prowl_editor_get_document(plan->editor), guard->area));
  Sight sight = {guard->entity.position, angle_direction(guard->entity.heading),
                 guard->sense_radius, guard->field_of_view,
                 area && area->kind == &area_kind ? &area->points : NULL};
  Map map = {0};
  g_autoptr(GArray) covers = g_array_new(FALSE, FALSE, sizeof(Polygon));
  GridQuery query = prowl_editor_query(
      plan->editor, box_around(sight.eye, sight.range + 2 * guard->entity.radius));
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *solid = level_get(level, slot);
    if (solid->kind == &obstacle_kind)
      map_add_block(&map, solid->points);
    else if (solid->kind == &area_kind && ((const AreaEntity *)solid)->cover)
      g_array_append_val(covers, solid->points);
    else if (solid->kind->is_solid &&
             !(solid->kind == &door_kind && ((const DoorEntity *)solid)->open))
      map_add_wall(&map, solid->points, solid->thickness);
  }
  if (!box_is_empty(level_settings(level)->bounds))
    map_set_bounds(&map, level_settings(level)->bounds);
  sight.eye = map_nearest_room(&map, sight.eye, guard->entity.radius);
  draw_cone(plan, cone_new(&sight, &map, (const Polygon *)covers->data, (int)covers->len));
  map_clear(&map);
}

static void draw_stops(const PlanView *plan, const Route *route, Polygon corners) {
  for (int i = 0; route->type == ROUTE_PATH && i < route->stops.count && i < corners.count; i++) {
    const Stop *stop = (Stop *)route->stops.items + i;
    if (stop->wait > 0)
      pen_ring(plan->pen, corners.points[i], 6, 1.5, plan->palette->red);
    if (stop->wait > 0 && !isnan(stop->facing))
      pen_chevron(
          plan->pen,
          vec2_along(corners.points[i], angle_direction(stop->facing), 15 / plan->view.zoom),
          angle_direction(stop->facing), 2, plan->palette->orange);
  }
}

static void draw_route(const PlanView *plan, const GuardEntity *guard) {
  const Route *route = &guard->route;
  Polygon corners =
      guard_route_corners(guard, level_settings(prowl_editor_get_level(plan->editor))->seed);
  Colour colour = plan->palette->red;
  for (int i = 0; corners.count > 1 && i < corners.count - !route_is_closed(route); i++) {
    Segment edge = polygon_edge(corners, i);
    (route->type == ROUTE_RANDOM ? pen_dashes : pen_line)(plan->pen, edge, 1.5, colour);
    if (vec2_distance(edge.a, edge.b) * plan->view.zoom < 2 * SMALLEST_DETAIL_PIXELS)
      continue;
    pen_disc(plan->pen, edge.b, 2.5, colour);
    pen_chevron(plan->pen, vec2_lerp(edge.a, edge.b, 0.74), vec2_sub(edge.b, edge.a), 2, colour);
    if (!route_is_closed(route))
      pen_chevron(plan->pen, vec2_lerp(edge.a, edge.b, 0.26), vec2_sub(edge.a, edge.b), 2, colour);
  }
  draw_stops(plan, route, corners);
  free(corners.points);
}

static void draw_sweep(const PlanView *plan, const GuardEntity *guard) {
  enum { PIECES = 16 };
  Vec2 arc[PIECES + 1];
  double radius = guard->entity.radius + 14 / plan->view.zoom;
  for (int i = 0; i <= PIECES; i++)
    arc[i] = vec2_along(
        guard->entity.position,
        angle_direction(guard->entity.heading + guard->route.sweep * ((double)i / PIECES - 0.5)),
        radius);
  pen_outline(plan->pen, (Polygon){arc, PIECES + 1}, FALSE, 1.5, plan->palette->red);
  pen_chevron(plan->pen, arc[0], vec2_sub(arc[0], arc[2]), 1.5, plan->palette->red);
  pen_chevron(plan->pen, arc[PIECES], vec2_sub(arc[PIECES], arc[PIECES - 2]), 1.5,
              plan->palette->red);
}

static gboolean shows_future(const PlanView *plan) {
  return plan->forecast && plan->forecast->status->tick > 0;
}

static void draw_guard_ground(const PlanView *plan, const GuardEntity *guard) {
  if (shows_sight(plan, guard->sense_radius) && !guard->asleep && !shows_future(plan))
    draw_first_sight(plan, guard);
  if (shows_sight(plan, guard->hearing_radius) && !shows_future(plan))
    for (int degrees = 0; degrees < 360; degrees += 5)
      pen_disc(plan->pen,
               vec2_along(guard->entity.position, angle_direction(degrees), guard->hearing_radius),
               1, colour_fade(plan->palette->orange, 0.6));
  if (guard->route.type == ROUTE_NONE && guard->route.sweep > 0)
    draw_sweep(plan, guard);
  draw_route(plan, guard);
}

/* A treasure field's edge is a string of beads. */
static void draw_studs(const PlanView *plan, Segment edge) {
  enum { MOST_STUDS = 200, SPACING_PIXELS = 36 };
  int count = (int)real_clamp(vec2_distance(edge.a, edge.b) * plan->view.zoom / SPACING_PIXELS, 1,
                              MOST_STUDS);
  for (int i = 0; i < count; i++)
    pen_disc(plan->pen, vec2_lerp(edge.a, edge.b, (double)i / count), 2, plan->palette->gold);
}

static void draw_ground(const PlanView *plan, const Entity *entity) {
  const Palette *palette = plan->palette;
  Pen *pen = plan->pen;
  if (entity->kind == &guard_kind) {
    draw_guard_ground(plan, (const GuardEntity *)entity);
  } else if (entity->kind == &area_kind && ((const AreaEntity *)entity)->cover) {
    pen_fill(pen, entity->points, colour_fade(palette->green, 0.14));
    pen_hatch(pen, entity->points, 135, colour_fade(palette->green, 0.5));
    pen_dashed_outline(pen, entity->points, 1.5, palette->green);
  } else if (entity->kind == &area_kind) {
    pen_fill(pen, entity->points, colour_fade(palette->teal, 0.06));
    pen_dashed_outline(pen, entity->points, 1, colour_fade(palette->teal, 0.7));
  } else if (entity->kind == &field_kind) {
    pen_outline(pen, entity->points, TRUE, 1, colour_fade(palette->gold, 0.8));
    for (int i = 0; i < entity->points.count; i++)
      draw_studs(plan, polygon_edge(entity->points, i));
  } else if (entity->kind == &exit_kind) {
    pen_fill(pen, entity->points, colour_fade(palette->green, 0.3));
    pen_outline(pen, entity->points, TRUE, 3, palette->green);
    pen_ring(pen, polygon_centre(entity->points), 7, 2, palette->green);
    pen_disc(pen, polygon_centre(entity->points), 3, palette->green);
  } else if (entity->kind == &marker_kind) {
    pen_dashed_outline(pen, entity->points, 1.5, palette->purple);
  }
}

static void draw_door(const PlanView *plan, const DoorEntity *door) {
  Segment line = polygon_edge(door->entity.points, 0);
  double width = real_max(door->entity.thickness * plan->view.zoom, 5);
  Vec2 middle = vec2_lerp(line.a, line.b, 0.5);
  pen_line(plan->pen, line, width, plan->palette->brown);
  if (door->open) {
    pen_line(plan->pen, line, width - 3, plan->palette->paper);
    return;
  }
  pen_disc(plan->pen, middle, width / 2 + 3, plan->palette->brown);
  pen_disc(plan->pen, middle, width / 4 + 1, plan->palette->paper);
}

static void draw_body(const PlanView *plan, const Entity *entity) {
  const Kind *kind = entity->kind;
  gboolean turns = kind == &player_kind || kind == &guard_kind;
  Icon icon = icon_at(plan, entity->position, entity->radius,
                      turns ? angle_direction(entity->heading) : vec2(1, 0));
  if (kind == &wall_kind) {
    pen_outline(plan->pen, entity->points, FALSE,
                real_max(entity->thickness * plan->view.zoom, 1.5), plan->palette->solid);
  } else if (kind == &obstacle_kind) {
    pen_fill(plan->pen, entity->points, plan->palette->solid_fill);
    pen_hatch(plan->pen, entity->points, 45, colour_fade(plan->palette->solid, 0.45));
    pen_outline(plan->pen, entity->points, TRUE, 2, plan->palette->solid);
  } else if (kind == &door_kind) {
    draw_door(plan, (const DoorEntity *)entity);
  } else if (kind == &guard_kind && shows_future(plan)) {
    pen_ring(plan->pen, entity->position, icon.radius * 0.7, 1.5, plan->palette->red);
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
static void draw_in_overview(const PlanView *plan, const Entity *entity) {
  const Palette *palette = plan->palette;
  const Kind *kind = entity->kind;
  double zoom = plan->view.zoom;
  if (kind == &obstacle_kind || kind == &exit_kind)
    pen_fill(plan->pen, entity->points, kind == &exit_kind ? palette->green : palette->solid);
  else if (kind->is_solid)
    pen_outline(plan->pen, entity->points, FALSE, entity->thickness * zoom,
                kind == &door_kind ? palette->brown : palette->solid);
  else if (kind == &player_kind)
    pen_disc(plan->pen, entity->position, 3, palette->blue);
  else if (kind == &guard_kind || kind == &treasure_kind || kind == &key_kind)
    pen_disc(plan->pen, entity->position, real_clamp(0.6 * zoom, 0.5, 2),
             kind == &guard_kind ? palette->red : palette->gold);
}

void patrol_draw_entity(const PlanView *plan, const Entity *entity, PlanPass pass) {
  if (!plan->is_overview)
    (pass == PASS_GROUND ? draw_ground : draw_body)(plan, entity);
  else if (pass == PASS_BODY)
    draw_in_overview(plan, entity);
}

/* Where the present seed puts each field's treasures. */
static void draw_scattered(const PlanView *plan, const PatrolWorld *world) {
  ProwlDocument *document = prowl_editor_get_document(plan->editor);
  GridQuery query =
      grid_query(&world->treasure_grid,
                 box_grow(viewport_box(&plan->view), 2 * SMALLEST_ICON_PIXELS / plan->view.zoom));
  pen_set_opacity(plan->pen, 0.55);
  for (int i = 0; grid_next(&query, &i);) {
    const PickupPlan *treasure = &world->plan.treasures.items[i];
    const Entity *source =
        level_get(prowl_document_get_level(document), prowl_document_find(document, treasure->id));
    Icon icon = icon_at(plan, treasure->position, 0.7 * treasure->radius, vec2(1, 0));
    if (source && source->kind == &field_kind)
      draw_treasure(&icon);
  }
  pen_set_opacity(plan->pen, 1);
}

void patrol_draw_forecast(const PlanView *plan, PlanPass pass) {
  const PatrolWorld *world = (const PatrolWorld *)plan->forecast;
  if (pass == PASS_GROUND && !prowl_editor_has_filter(plan->editor, &field_kind, FILTER_HIDDEN))
    draw_scattered(plan, world);
  if (!shows_future(plan) || prowl_editor_has_filter(plan->editor, &guard_kind, FILTER_HIDDEN))
    return;
  for (int i = 0; i < world->plan.guards.count; i++) {
    Sight sight = patrol_guard_sight(world, i);
    Icon icon = icon_at(plan, sight.eye, world->plan.guards.items[i].radius, sight.facing);
    gboolean is_asleep = patrol_guard(world, i)->state == GUARD_ASLEEP;
    if (!box_overlaps(viewport_box(&plan->view),
                      box_around(sight.eye, sight.range + 2 * icon.radius / plan->view.zoom)))
      continue;
    if (pass == PASS_BODY)
      draw_guard(&icon, is_asleep);
    else if (shows_sight(plan, sight.range) && !is_asleep)
      draw_cone(plan, patrol_cone(world, &sight));
  }
}
