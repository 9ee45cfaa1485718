/* A level as a 3D model. A node comes after its children, since it must name their numbers. */
#include "base/mem.h"
#include "formats/baked/bake.h"
#include "formats/gltf/glb.h"
#include "formats/scene.h"
#include "io/json-text.h"
#include "io/record-writer.h"

#define WALL_HEIGHT 2.0
#define THINNEST_WALL 0.02
#define LAYER_HEIGHT 0.005 /* flat things lie this far apart, so that they don't flicker */

enum { NONE = -1, POINTS_PER_END = 5 };

typedef struct {
  Glb glb;
  const char *kind_name; /* of the kind being written; NULL before the first */
  int material;          /* of that kind, once it has needed one */
  double flat_height;
  GString *members, *groups; /* lists of node numbers */
} Writer;

static void list_last_node(GString *list, const Glb *glb) {
  g_string_append_printf(list, "%s%d", list->len ? ", " : "", glb->nodes.count - 1);
}

static int finish_mesh(Writer *writer, const SceneNode *node) {
  const Kind *kind = node->entity->kind;
  if (writer->material == NONE)
    writer->material = glb_add_material(&writer->glb, kind->name, kind_rgb(kind),
                                        kind->is_solid || kind->route ? 1 : 0.3);
  return glb_finish_mesh(&writer->glb, node->name, writer->material);
}

static void add_capsule(Glb *glb, Segment line, double radius, double height) {
  Vec2 points[2 * POINTS_PER_END];
  Vec2 along = vec2_equal(line.a, line.b) ? vec2(1, 0) : vec2_unit(vec2_sub(line.b, line.a));
  for (int i = 0; i < POINTS_PER_END; i++) {
    Vec2 spoke = vec2_rotate(along, angle_direction(180.0 * i / (POINTS_PER_END - 1) - 90));
    points[i] = vec2_along(line.b, spoke, radius);
    points[POINTS_PER_END + i] = vec2_along(line.a, spoke, -radius);
  }
  glb_add_prism(glb, (Polygon){points, COUNT_OF(points)}, height);
}

static int add_mesh(Writer *writer, const SceneNode *node) {
  const Entity *entity = node->entity;
  gboolean stands = entity->kind->is_solid; /* an open door too, since it may shut */
  if (entity->kind->shape == SHAPE_LINE && node->points.count >= 2) {
    for (int i = 0; i < entity_edge_count(entity); i++)
      add_capsule(&writer->glb, polygon_edge(node->points, i),
                  real_max(entity->thickness, THINNEST_WALL) / 2,
                  stands ? WALL_HEIGHT : writer->flat_height);
  } else if (node->points.count < 3) {
    return NONE;
  } else if (stands) {
    glb_add_prism(&writer->glb, node->points, WALL_HEIGHT);
  } else {
    glb_add_flat(&writer->glb, node->points, writer->flat_height);
  }
  return finish_mesh(writer, node);
}

static void append_place(GString *out, Vec2 origin, double heading) {
  json_text_number(g_string_append(out, ", \"translation\": ["), origin.x);
  json_text_number(g_string_append(out, ", 0, "), 0 - origin.y);
  g_string_append_c(out, ']');
  if (heading == 0)
    return;
  Vec2 half = angle_direction(heading / 2);
  json_text_number(g_string_append(out, ", \"rotation\": [0, "), half.y);
  json_text_number(g_string_append(out, ", 0, "), half.x);
  g_string_append_c(out, ']');
}

static void end_with_members(GString *out, const Entity *entity) {
  record_write_members(out, &entity->kind->type, entity, ", ", NULL);
  g_string_append(out, "}}");
}

static void add_node(void *data, const SceneNode *node) {
  Writer *writer = data;
  Glb *glb = &writer->glb;
  glb->origin = node->origin;
  if (node->route.count) {
    /* Importers number the names that repeat, in an order that any edit may change. */
    g_autofree char *name = g_strconcat(node->name, " route", NULL);
    glb_add_line(glb, node->route, writer->flat_height);
    int line = finish_mesh(writer, node);
    g_string_append_printf(glb_list_add(&glb->nodes, name), ", \"mesh\": %d}", line);
  }
  int mesh = add_mesh(writer, node);
  GString *out = glb_list_add(&glb->nodes, node->name);
  append_place(out, node->origin, node->heading);
  if (mesh != NONE)
    g_string_append_printf(out, ", \"mesh\": %d", mesh);
  if (node->route.count)
    g_string_append_printf(out, ", \"children\": [%d]", glb->nodes.count - 2);
  g_string_append_printf(out, ", \"extras\": {\"id\": %d, \"kind\": \"%s\"", node->entity->id,
                         node->entity->kind->name);
  end_with_members(out, node->entity);
  list_last_node(writer->members, glb);
}

static void end_kind(Writer *writer) {
  if (!writer->kind_name)
    return;
  g_string_append_printf(glb_list_add(&writer->glb.nodes, writer->kind_name),
                         ", \"children\": [%s]}", writer->members->str);
  list_last_node(writer->groups, &writer->glb);
  g_string_truncate(writer->members, 0);
}

static void begin_kind(void *data, const Kind *kind) {
  Writer *writer = data;
  end_kind(writer);
  writer->kind_name = kind->name;
  writer->material = NONE;
  writer->flat_height += LAYER_HEIGHT;
}

static void add_floor(Writer *writer, Box bounds) {
  Glb *glb = &writer->glb;
  Vec2 corners[4];
  box_corners(bounds, corners);
  glb_add_flat(glb, (Polygon){corners, 4}, 0);
  int mesh = glb_finish_mesh(glb, "Floor", glb_add_material(glb, "floor", 0xd5d2cc, 1));
  g_string_append_printf(glb_list_add(&glb->nodes, "Floor"), ", \"mesh\": %d}", mesh);
  list_last_node(writer->groups, glb);
}

static GBytes *finish(Writer *writer, const Level *level, GError **error) {
  const Entity *settings = level_get(level, SETTINGS_SLOT);
  end_kind(writer);
  GString *out = glb_list_add(&writer->glb.nodes, SCENE_ROOT_NAME);
  g_string_append_printf(out, ", \"children\": [%s], \"extras\": {\"mode\": \"%s\"",
                         writer->groups->str, level->mode->name);
  end_with_members(out, settings);
  GBytes *bytes = glb_to_bytes(&writer->glb);
  if (!bytes)
    g_set_error_literal(error, PROWL_EXPORT_ERROR, 0,
                        _("The model is larger than the 4 GiB that glTF can hold"));
  return bytes;
}

GBytes *export_gltf(ExportJob *job, GError **error) {
  static const SceneVisitor visitor = {.begin_kind = begin_kind, .add_node = add_node};
  g_autoptr(Level) level = level_bake(job, error);
  if (!level)
    return NULL;
  g_autoptr(GString) members = g_string_new(NULL);
  g_autoptr(GString) groups = g_string_new(NULL);
  Writer writer = {.members = members, .groups = groups};
  glb_init(&writer.glb);
  add_floor(&writer, level_bounds(level));
  GBytes *bytes =
      scene_visit(level, job, &visitor, &writer, error) ? finish(&writer, level, error) : NULL;
  glb_clear(&writer.glb);
  scene_add_notes(job);
  return bytes;
}
