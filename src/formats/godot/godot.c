/* A level as a 2D scene for Godot. */
#include "formats/baked/bake.h"
#include "formats/godot/tscn.h"
#include "formats/scene.h"

#define THINNEST_DRAWN 0.05

enum { POOL_SIDES = 24 };

static void begin_collider(Tscn *scene, const SceneNode *node, const char *name, const char *type,
                           const char *path) {
  tscn_begin_node(scene, name, type, path, NULL);
  if (entity_is_open(node->entity) || !(entity_mask(node->entity) & MASK_MOVEMENT))
    g_string_append(scene->nodes, "disabled = true\n");
}

static guint32 colour_of(const Entity *entity) {
  Material material;
  return entity->kind->material && entity->kind->material(entity, &material)
             ? material.colour
             : kind_rgb(entity->kind);
}

static void add_segment(Tscn *scene, Segment line, double thickness) {
  if (thickness == 0) {
    tscn_begin_resource(scene, "shape", "SegmentShape2D");
    tscn_vector(scene->resources, "a", line.a);
    tscn_vector(scene->resources, "b", line.b);
    return;
  }
  /* A capsule stands upright. Its height takes in the round ends only from Godot 4 on. */
  tscn_place(scene, vec2_lerp(line.a, line.b, 0.5), tidy(angle_of(vec2_sub(line.b, line.a)) - 90));
  tscn_begin_resource(scene, "shape", "CapsuleShape2D");
  tscn_length(scene->resources, "radius", thickness / 2);
  tscn_length(scene->resources, "height",
              vec2_distance(line.a, line.b) + (scene->is_godot_3 ? 0 : thickness));
}

static void add_line(Tscn *scene, const SceneNode *node, const char *path) {
  for (int i = 0; i < entity_edge_count(node->entity); i++) {
    g_autofree char *name = g_strdup_printf("Shape%d", i + 1);
    begin_collider(scene, node, name, "CollisionShape2D", path);
    add_segment(scene, polygon_edge(node->points, i), node->entity->thickness);
  }
  tscn_begin_node(scene, "Look", "Line2D", path, NULL);
  tscn_points(scene, "points", node->points);
  tscn_length(scene->nodes, "width", real_max(node->entity->thickness, THINNEST_DRAWN));
  tscn_colour(scene, "default_color", colour_of(node->entity),
              entity_is_open(node->entity) ? 0.3 : 1);
  g_string_append(scene->nodes, "joint_mode = 2\nbegin_cap_mode = 2\nend_cap_mode = 2\n");
}

static void add_fill(Tscn *scene, const char *path, Polygon outline, guint32 colour,
                     double opacity) {
  tscn_begin_node(scene, "Look", "Polygon2D", path, NULL);
  tscn_colour(scene, "color", colour, opacity);
  tscn_points(scene, "polygon", outline);
}

static void add_pool(Tscn *scene, const SceneNode *node, const char *path) {
  Vec2 rim[POOL_SIDES];
  for (int i = 0; i < POOL_SIDES; i++)
    rim[i] = vec2_scale(angle_direction(360.0 * i / POOL_SIDES), node->light_range);
  add_fill(scene, path, (Polygon){rim, POOL_SIDES}, kind_rgb(node->entity->kind), 0.15);
}

static const char *node_type(const Tscn *scene, const SceneNode *node) {
  const Kind *kind = node->entity->kind;
  if (kind->shape == SHAPE_NONE)
    return "Node2D";
  if (kind->is_solid)
    return "StaticBody2D";
  if (kind->shape != SHAPE_POINT || kind->is_pickup)
    return "Area2D";
  return scene->is_godot_3 ? "Position2D" : "Marker2D";
}

static void add_node(void *data, const SceneNode *node) {
  Tscn *scene = data;
  const Kind *kind = node->entity->kind;
  g_autofree char *path = g_strconcat(kind->name, "/", node->name, NULL);
  tscn_begin_node(scene, node->name, node_type(scene, node), kind->name, kind->name);
  tscn_place(scene, node->origin, node->heading);
  tscn_metadata(scene, node->entity);

  if (kind->shape == SHAPE_LINE) {
    add_line(scene, node, path);
  } else if (kind->shape == SHAPE_POLYGON) {
    begin_collider(scene, node, "Shape", "CollisionPolygon2D", path);
    tscn_points(scene, "polygon", node->points);
    add_fill(scene, path, node->points, colour_of(node->entity), kind->is_solid ? 1 : 0.15);
  } else if (kind->shape == SHAPE_POINT && (kind->is_solid || kind->is_pickup)) {
    begin_collider(scene, node, "Shape", "CollisionShape2D", path);
    tscn_begin_resource(scene, "shape", "CircleShape2D");
    tscn_length(scene->resources, "radius", node->entity->radius);
  } else if (node->light_range > 0) {
    add_pool(scene, node, path);
  } else if (node->points.count >= 3) {
    add_fill(scene, path, node->points, kind_rgb(kind), 0.15);
  }
  if (node->route.count) {
    tscn_begin_node(scene, "Route", "Path2D", path, NULL);
    tscn_curve(scene, node->route);
  }
}

static void begin_kind(void *scene, const Kind *kind) {
  tscn_begin_node(scene, kind->name, "Node2D", ".", NULL);
}

static void add_root(Tscn *scene, const Level *level) {
  tscn_begin_node(scene, SCENE_ROOT_NAME, "Node2D", NULL, level->mode->name);
  tscn_metadata(scene, level_get(level, SETTINGS_SLOT));

  Vec2 corners[4];
  box_corners(level_bounds(level), corners);
  tscn_begin_node(scene, "Bounds", "StaticBody2D", ".", NULL);
  tscn_begin_node(scene, "Shape", "CollisionPolygon2D", "Bounds", NULL);
  g_string_append(scene->nodes, "build_mode = 1\n"); /* only its edges are solid */
  tscn_points(scene, "polygon", (Polygon){corners, 4});
  add_fill(scene, "Bounds", (Polygon){corners, 4}, colour_to_rgb(palette_get(FALSE, FALSE)->paper),
           1);
}

GBytes *export_godot(ExportJob *job, GError **error) {
  static const SceneVisitor visitor = {.begin_kind = begin_kind, .add_node = add_node};
  g_autoptr(Level) level = level_bake(job, error);
  if (!level)
    return NULL;
  Tscn scene = {job->for_godot_3, g_string_new(NULL), g_string_new(NULL), 0};
  add_root(&scene, level);
  GBytes *bytes = scene_visit(level, job, &visitor, &scene, error) ? tscn_to_bytes(&scene) : NULL;
  tscn_clear(&scene);
  scene_add_notes(job);
  return bytes;
}
