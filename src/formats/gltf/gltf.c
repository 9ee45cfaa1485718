/* A level as a 3D model. A node comes after its children, since it must name their numbers. */
#include "base/mem.h"
#include "formats/baked/bake.h"
#include "formats/gltf/glb.h"
#include "formats/scene.h"
#include "io/json-text.h"
#include "io/record-writer.h"

#define THINNEST_WALL 0.02
#define LAYER_HEIGHT 0.005 /* flat things lie this far apart, so that they don't flicker */

#define LAMP_HEIGHT 1.9

enum { NONE = -1 };

typedef struct {
  Glb glb;
  const char *kind_name; /* of the kind being written; NULL before the first */
  double flat_height;
  GHashTable *materials;     /* a name and a colour → one more than its number */
  GHashTable *models;        /* Model → one more than its mesh's number */
  GString *members, *groups; /* lists of node numbers */
} Writer;

static void list_last_node(GString *list, const Glb *glb) {
  g_string_append_printf(list, "%s%d", list->len ? ", " : "", glb->nodes.count - 1);
}

static int find_material(Writer *writer, const Material *material) {
  char *key = g_strdup_printf("%s %06x", material->name, material->colour);
  int number = GPOINTER_TO_INT(g_hash_table_lookup(writer->materials, key)) - 1;
  if (number == NONE)
    number = glb_add_material(&writer->glb, material);
  g_hash_table_insert(writer->materials, key, GINT_TO_POINTER(number + 1));
  return number;
}

/* FALSE if it has no look of its own, and then the material is its kind's. */
static gboolean get_material(const Entity *entity, Material *material) {
  const Kind *kind = entity->kind;
  if (kind->material && kind->material(entity, material))
    return TRUE;
  *material = (Material){.name = kind->name,
                         .colour = kind_rgb(kind),
                         .opacity = kind->is_solid || kind->route ? 1 : 0.3,
                         .roughness = 1};
  return FALSE;
}

static int add_mesh(Writer *writer, const SceneNode *node, const Material *material) {
  const Entity *entity = node->entity;
  gboolean stands = entity->kind->is_solid; /* an open door too, since it may shut */
  double height = scene_height(entity);
  Vec2 points[CAPSULE_POINTS];
  if (entity->kind->shape == SHAPE_LINE && node->points.count >= 2) {
    for (int i = 0; i < entity_edge_count(entity); i++)
      glb_add_prism(&writer->glb,
                    capsule_outline(polygon_edge(node->points, i),
                                    real_max(entity->thickness, THINNEST_WALL) / 2, points),
                    stands ? height : writer->flat_height);
  } else if (node->points.count < 3) {
    return NONE;
  } else if (stands) {
    glb_add_prism(&writer->glb, node->points, height);
  } else {
    /* A floor lies under the sheets, and a smaller one on a larger. */
    double area = fabs(polygon_signed_area(node->points));
    glb_add_flat(&writer->glb, node->points,
                 material->opacity < 1 ? writer->flat_height
                                       : LAYER_HEIGHT * (0.2 + 60 / (area + 100)));
  }
  return glb_finish_mesh(&writer->glb, node->name, find_material(writer, material));
}

static int find_model(Writer *writer, const Model *model) {
  int mesh = GPOINTER_TO_INT(g_hash_table_lookup(writer->models, model)) - 1;
  for (const ModelPart *part = model->parts; mesh == NONE; part++) {
    int material = find_material(
        writer,
        &(Material){.name = model->name, .colour = part->colour, .opacity = 1, .roughness = 1});
    glb_add_part(&writer->glb, part);
    if (part[1].prism.sides)
      glb_finish_primitive(&writer->glb, material);
    else
      mesh = glb_finish_mesh(&writer->glb, model->name, material);
  }
  g_hash_table_insert(writer->models, (gpointer)model, GINT_TO_POINTER(mesh + 1));
  return mesh;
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

static void add_furnishings(Writer *writer, const SceneNode *node, GString *children) {
  g_autoptr(GArray) things = node->entity->kind->furnish(node->entity);
  for (guint i = 0; i < things->len; i++) {
    const Furnishing *thing = &g_array_index(things, Furnishing, i);
    g_autofree char *name = g_strdup_printf("%s cover %u", node->name, i + 1);
    int mesh = find_model(writer, thing->model);
    GString *out = glb_list_add(&writer->glb.nodes, name);
    append_place(out, tidy_point(vec2_sub(thing->place, node->origin)), thing->heading);
    for (int axis = 0; axis < 3; axis++)
      json_text_number(g_string_append(out, axis ? ", " : ", \"scale\": ["), tidy(thing->scale));
    g_string_append_printf(out, "], \"mesh\": %d}", mesh);
    list_last_node(children, &writer->glb);
  }
}

/* It hangs above the floor, and so must reach further than its radius does on the ground. */
static void add_lamp(Writer *writer, const SceneNode *node, GString *children) {
  g_autofree char *name = g_strconcat(node->name, " lamp", NULL);
  int light =
      glb_add_light(&writer->glb, name, tidy(vec2_length(vec2(node->light_range, LAMP_HEIGHT))));
  GString *out = glb_list_add(&writer->glb.nodes, name);
  json_text_number(g_string_append(out, ", \"translation\": [0, "), LAMP_HEIGHT);
  g_string_append_printf(out, ", 0], \"extensions\": {\"KHR_lights_punctual\": {\"light\": %d}}}",
                         light);
  list_last_node(children, &writer->glb);
}

static void add_node(void *data, const SceneNode *node) {
  Writer *writer = data;
  Glb *glb = &writer->glb;
  g_autoptr(GString) children = g_string_new(NULL);
  Material material;
  if (get_material(node->entity, &material) && node->entity->kind->furnish)
    add_furnishings(writer, node, children);
  if (node->light_range > 0)
    add_lamp(writer, node, children);
  glb->origin = node->origin;
  if (node->route.count) {
    /* Importers number the names that repeat, in an order that any edit may change. */
    g_autofree char *name = g_strconcat(node->name, " route", NULL);
    glb_add_line(glb, node->route, writer->flat_height);
    int line = glb_finish_mesh(glb, node->name, find_material(writer, &material));
    g_string_append_printf(glb_list_add(&glb->nodes, name), ", \"mesh\": %d}", line);
    list_last_node(children, glb);
  }
  int mesh = add_mesh(writer, node, &material);
  GString *out = glb_list_add(&glb->nodes, node->name);
  append_place(out, node->origin, node->heading);
  if (mesh != NONE)
    g_string_append_printf(out, ", \"mesh\": %d", mesh);
  if (children->len)
    g_string_append_printf(out, ", \"children\": [%s]", children->str);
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
  writer->flat_height += LAYER_HEIGHT;
}

static void add_floor(Writer *writer, Box bounds) {
  Glb *glb = &writer->glb;
  Vec2 corners[4];
  box_corners(bounds, corners);
  glb_add_flat(glb, (Polygon){corners, 4}, 0);
  int mesh = glb_finish_mesh(
      glb, "Floor",
      find_material(
          writer, &(Material){.name = "floor", .colour = 0xd5d2cc, .opacity = 1, .roughness = 1}));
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
  g_autoptr(GHashTable) materials = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) models = g_hash_table_new(NULL, NULL);
  Writer writer = {.materials = materials, .models = models, .members = members, .groups = groups};
  glb_init(&writer.glb);
  add_floor(&writer, level_bounds(level));
  GBytes *bytes =
      scene_visit(level, job, &visitor, &writer, error) ? finish(&writer, level, error) : NULL;
  glb_clear(&writer.glb);
  scene_add_notes(job);
  return bytes;
}
