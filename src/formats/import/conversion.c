#include "formats/import/conversion.h"

/* A collision line has no width in its own editor, but must be seen here. */
#define LINE_THICKNESS 0.1

static gboolean is_a_line(MapShape shape) {
  return shape.points.count == 2 || (shape.form == FORM_LINE && shape.points.count > 2);
}

const Kind *kind_for_form(const ImportProfile *profile, const Kind *kind, MapShape shape) {
  if (!profile_is_terrain(profile, kind))
    return kind;
  return is_a_line(shape) ? profile->wall : profile->obstacle;
}

/* What has no area takes up a tile. */
static void outline_of(const Conversion *conversion, MapShape shape, Vec2 corners[4]) {
  Box box = polygon_box(shape.points);
  Box tile = box_around(box_centre(box), conversion->map->tile_size / 2);
  box_corners(shape.points.count < 3 ? box_union(box, tile) : box, corners);
}

static void rectangle_of(const Conversion *conversion, MapShape shape, Vec2 corners[4]) {
  if (shape.form == FORM_BOX && shape.points.count == 4)
    memcpy(corners, shape.points.points, 4 * sizeof(Vec2));
  else
    outline_of(conversion, shape, corners);
}

/* A solid that is a single segment is there to close a gap. */
static gboolean is_door(const Kind *kind) {
  return kind->is_solid && kind->shape == SHAPE_LINE &&
         record_type_find(&kind->type, "points")->max == 2;
}

void conversion_note_doorway(Conversion *conversion, Entity *entity, MapShape shape) {
  if (!is_door(entity->kind) || is_a_line(shape))
    return;
  Doorway doorway = {.door = entity};
  rectangle_of(conversion, shape, doorway.corners);
  array_push(&conversion->doorways, doorway);
}

Segment rectangle_chord(const Vec2 corners[4], int side, double depth) {
  g_assert(side == 0 || side == 1);
  return (Segment){tidy_point(vec2_lerp(corners[side], corners[(side + 3) % 4], depth)),
                   tidy_point(vec2_lerp(corners[side + 1], corners[side + 2], depth))};
}

/* Along the middle of a rectangle, the long way. A line's ends are round, so a thick one would
 * reach far beyond the rectangle. */
static void lay_across(const Conversion *conversion, Entity *entity, MapShape shape) {
  Vec2 c[4];
  rectangle_of(conversion, shape, c);
  int turn = vec2_distance(c[0], c[1]) < vec2_distance(c[1], c[2]);
  Segment chord = rectangle_chord(c, turn, 0.5);
  entity_set_points(entity, (Vec2[]){chord.a, chord.b}, 2);
  entity->thickness = MIN(entity->thickness, tidy(vec2_distance(c[turn + 1], c[turn + 2])));
}

static void shape_line(const Conversion *conversion, Entity *entity, MapShape shape) {
  Polygon points = shape.points;
  if (!is_a_line(shape))
    lay_across(conversion, entity, shape);
  else if (points.count > record_type_find(&entity->kind->type, "points")->max)
    entity_set_points(entity, (Vec2[]){points.points[0], points.points[points.count - 1]}, 2);
  else
    entity_set_points(entity, points.points, points.count);
  if (entity->kind == conversion->map->profile->wall)
    entity->thickness = LINE_THICKNESS;
}

Entity *entity_from_shape(Conversion *conversion, const Kind *kind, MapShape shape) {
  ImportContext *context = &conversion->context;
  const ImportProfile *profile = conversion->map->profile;
  Entity *entity = entity_new(kind_for_form(profile, kind, shape));
  Polygon points = shape.points;
  Vec2 corners[4];
  if (entity->kind->shape == SHAPE_LINE) {
    shape_line(conversion, entity, shape);
  } else if (entity->kind->shape == SHAPE_POLYGON) {
    outline_of(conversion, shape, corners);
    points = points.count < 3 ? (Polygon){corners, 4} : points;
    entity_set_points(entity, points.points, points.count);
  } else if (entity->kind->shape == SHAPE_POINT) {
    gboolean walks_it = profile->needs_route(entity) && shape.form >= FORM_POLYGON;
    entity->position =
        walks_it || shape.form == FORM_LINE ? points.points[0] : tidy_point(polygon_centre(points));
    if (walks_it)
      conversion_set_route(conversion, entity, shape);
    if (shape.form != FORM_POINT && record_type_find(&kind->type, "points"))
      entity_set_points(entity, points.points, points.count);
  }
  import_context_spend(context, COST_OBJECTS, 1);
  import_context_spend(context, COST_POINTS, entity->points.count);
  return entity;
}

void conversion_set_route(Conversion *conversion, Entity *entity, MapShape route) {
  ImportContext *context = &conversion->context;
  Polygon corners = route.points;
  Polygon steps = import_context_polygon(context, corners.count);
  Vec2 from = entity->position;
  steps.count = 0;
  for (int i = 0; i < corners.count; i++) {
    Vec2 to = corners.points[i];
    if (!vec2_equal(from, to))
      steps.points[steps.count++] = import_context_point(context, vec2_sub(to, from));
    from = to;
  }
  gboolean loops = route.form != FORM_LINE || vec2_equal(from, entity->position);
  conversion->map->profile->set_route(entity, steps, loops);
}

Entity *conversion_add(Conversion *conversion, const Kind *kind, MapShape shape) {
  Entity *entity = entity_from_shape(conversion, kind, shape);
  do
    entity->id = ++conversion->last_spare_id;
  while (g_hash_table_contains(conversion->taken_ids, GINT_TO_POINTER(entity->id)));
  record_clamp(&entity->kind->type, entity);
  level_append(conversion->level, entity);
  conversion_note_doorway(conversion, entity, shape);
  return entity;
}
