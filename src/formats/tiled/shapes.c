#include "formats/tiled/shapes.h"

enum { ROUND_CORNERS = 24 };

/* TMX has an empty element where JSON has true. */
static gboolean is_marked(JsonObject *json, const char *name) {
  return tree_object(json, name) || tree_flag(json, name);
}

static Polygon listed_points(ImportContext *context, JsonObject *json, const char *name) {
  const char *text = tree_text(json, name);
  gboolean is_text = json_node_get_value_type(tree_node(json, name)) == G_TYPE_STRING;
  int count = is_text ? 0 : tree_length(context, json, name);
  for (const char *c = text; *c; c++)
    count += *c == ',';
  import_context_spend(context, COST_PROPERTY_BYTES,
                       (double)strlen(text) / 4); /* templates repeat it */
  Polygon points = import_context_polygon(context, count);
  for (int i = 0; i < count && !context->error; i++) {
    char *end = NULL;
    if (!is_text) {
      points.points[i] = tree_pair(context, tree_item(context, json, name, i), "x", "y");
      continue;
    }
    points.points[i].x = g_ascii_strtod(text, &end);
    gboolean has_x = end > text && *end == ',';
    text = end + has_x;
    points.points[i].y = g_ascii_strtod(text, &end);
    if (!has_x || end == text || (i == count - 1 && end[strspn(end, " ")]))
      import_context_fail(context, _("point %d of “%s” is not two numbers"), i + 1, name);
    text = end;
  }
  return points;
}

/* An ellipse, or a capsule if the radii are less than half the size. */
static Polygon round_points(ImportContext *context, Vec2 size, Vec2 radii) {
  Polygon points = import_context_polygon(context, ROUND_CORNERS);
  Vec2 half = vec2_scale(size, 0.5);
  for (int i = 0; i < points.count; i++) {
    Vec2 way = angle_direction(360.0 * i / points.count);
    points.points[i] = vec2(half.x + way.x * radii.x + copysign(half.x - radii.x, way.x),
                            half.y + way.y * radii.y + copysign(half.y - radii.y, way.y));
  }
  return points;
}

static MapShape unplaced_shape(ImportContext *context, JsonObject *json, Vec2 size) {
  if (tree_node(json, "polygon"))
    return (MapShape){FORM_POLYGON, listed_points(context, json, "polygon")};
  if (tree_node(json, "polyline"))
    return (MapShape){FORM_LINE, listed_points(context, json, "polyline")};
  if (is_marked(json, "point") || (size.x == 0 && size.y == 0))
    return (MapShape){FORM_POINT, import_context_polygon(context, 1)};
  if (size.x == 0 || size.y == 0) {
    MapShape flat = {FORM_BOX, import_context_polygon(context, 2)};
    flat.points.points[1] = size;
    return flat;
  }
  double radius = MIN(size.x, size.y) / 2;
  if (is_marked(json, "ellipse"))
    return (MapShape){FORM_BOX, round_points(context, size, vec2_scale(size, 0.5))};
  if (is_marked(json, "capsule"))
    return (MapShape){FORM_BOX, round_points(context, size, vec2(radius, radius))};
  MapShape box = {FORM_BOX, import_context_polygon(context, 4)};
  box_corners(box_between(vec2(0, 0), size), box.points.points);
  return box;
}

MapShape tiled_shape(ImportContext *context, JsonObject *json, Vec2 size, Transform placing) {
  MapShape shape = unplaced_shape(context, json, size);
  for (int i = 0; i < shape.points.count; i++)
    shape.points.points[i] =
        import_context_point(context, transform_point(&placing, shape.points.points[i]));
  return shape;
}

/* With y downward, this turns clockwise. */
Transform tiled_object_frame(Vec2 position, double rotation) {
  return transform_after(transform_shift(position),
                         transform_turn(vec2(0, 0), fmod(rotation, 360)));
}
