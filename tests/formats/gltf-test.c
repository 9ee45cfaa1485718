/* Khronos's validator judges the models, and their triangles are measured. */
#include "exports.h"

enum { JSON_LENGTH_AT = 12, JSON_AT = 20, CHUNK_HEADER = 8 };

typedef struct {
  GBytes *file;
  JsonObject *json;
  const char *buffer;
} Gltf;

static void model_clear(Gltf *model) {
  g_bytes_unref(model->file);
  json_object_unref(model->json);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Gltf, model_clear)

static Gltf model_of(const Level *level) {
  g_autofree char *path = export_level_as("gltf", level);
  GBytes *file = read_bytes(path);
  const char *data = g_bytes_get_data(file, NULL);
  guint32 length = *(const guint32 *)(data + JSON_LENGTH_AT);
  g_autoptr(JsonNode) json = parse_json(data + JSON_AT, length);
  return (Gltf){file, json_node_dup_object(json), data + JSON_AT + length + CHUNK_HEADER};
}

static JsonObject *item(const Gltf *model, const char *list, gint64 index) {
  return json_array_get_object_element(json_object_get_array_member(model->json, list),
                                       (guint)index);
}

static JsonObject *node_named(const Gltf *model, const char *name) {
  for (guint i = 0; i < json_array_get_length(json_object_get_array_member(model->json, "nodes"));
       i++)
    if (g_str_equal(json_object_get_string_member(item(model, "nodes", i), "name"), name))
      return item(model, "nodes", i);
  g_error("there is no node %s", name);
}

static const void *data_of(const Gltf *model, JsonObject *accessor) {
  JsonObject *view = item(model, "bufferViews", json_object_get_int_member(accessor, "bufferView"));
  return model->buffer + json_object_get_int_member_with_default(view, "byteOffset", 0) +
         json_object_get_int_member(accessor, "byteOffset");
}

/* The floats of one vertex. */
static const float *attribute(const Gltf *model, JsonObject *part, const char *name,
                              guint32 vertex) {
  JsonObject *accessor =
      item(model, "accessors",
           json_object_get_int_member(json_object_get_object_member(part, "attributes"), name));
  JsonObject *view = item(model, "bufferViews", json_object_get_int_member(accessor, "bufferView"));
  return (const float *)((const char *)data_of(model, accessor) +
                         vertex * json_object_get_int_member(view, "byteStride"));
}

typedef struct {
  double volume;      /* negative if the faces look inwards */
  double upward_area; /* too large if triangles overlap or spill out */
} Measures;

/* On the way, it asserts that each normal is its face's, and that no texture is stretched or
 * mirrored. */
static Measures measure(const Gltf *model, const char *name) {
  JsonObject *mesh =
      item(model, "meshes", json_object_get_int_member(node_named(model, name), "mesh"));
  JsonObject *part =
      json_array_get_object_element(json_object_get_array_member(mesh, "primitives"), 0);
  JsonObject *triangles = item(model, "accessors", json_object_get_int_member(part, "indices"));
  const guint32 *indices = data_of(model, triangles);
  Measures measures = {0};
  for (gint64 i = 0; i < json_object_get_int_member(triangles, "count"); i += 3) {
    const float *a = attribute(model, part, "POSITION", indices[i]);
    const float *b = attribute(model, part, "POSITION", indices[i + 1]);
    const float *c = attribute(model, part, "POSITION", indices[i + 2]);
    Vec2 uv[3];
    for (int corner = 0; corner < 3; corner++) {
      const float *pair = attribute(model, part, "TEXCOORD_0", indices[i + corner]);
      uv[corner] = vec2(pair[0], -pair[1]);
    }
    double area = polygon_signed_area((Polygon){uv, 3});
    for (int axis = 0; axis < 3; axis++) {
      int u = (axis + 1) % 3;
      int v = (axis + 2) % 3;
      double facing = ((b[u] - a[u]) * (c[v] - a[v]) - (b[v] - a[v]) * (c[u] - a[u])) / 2;
      for (int corner = 0; corner < 3; corner++)
        g_assert_cmpfloat_with_epsilon(
            area * attribute(model, part, "NORMAL", indices[i + corner])[axis], facing, 1e-4);
      if (axis == 1) {
        measures.upward_area += real_max(facing, 0);
        measures.volume += facing * (a[1] + b[1] + c[1]) / 3;
      }
    }
    g_assert_cmpfloat(area, >=, 0);
  }
  return measures;
}

static double component(JsonObject *node, const char *member, guint index) {
  return json_array_get_double_element(json_object_get_array_member(node, member), index);
}

static void test_validator(void) {
  if (!have_node_package("gltf-validator"))
    return;
  g_autoptr(GPtrArray) levels = bundled_levels();
  g_ptr_array_add(levels, awkward_level());
  g_ptr_array_add(levels, furnished_level());
  g_ptr_array_add(levels, level_new(mode_at(0)));
  g_ptr_array_add(levels, test_level("", "{'id': 1, 'kind': 'obstacle', 'points': [[99999.1, 0], "
                                         "[0.1, 1e-9], [0.1, 1e-9], [5, -5], [5, 5]]}"));
  const char *script = g_test_get_filename(G_TEST_DIST, "formats", "validate-gltf.js", NULL);
  for (guint i = 0; i < levels->len; i++) {
    g_autofree char *path = export_level_as("gltf", levels->pdata[i]);
    g_autofree char *output = NULL;
    int status = run_program((const char *[]){"node", script, path, NULL}, &output);
    g_assert_cmpstr(output, ==, "");
    g_assert_cmpint(status, ==, 0);
  }
}

static void test_nodes(void) {
  g_autoptr(Level) level = awkward_level();
  g_auto(Gltf) model = model_of(level);
  static const char *const names[] = {AWKWARD_NAMES};
  static const char *const nodes[] = {"treasure 7", "area 4", "guard 5", "obstacle 3"};
  for (int i = 0; i < COUNT_OF(names); i++) {
    JsonObject *extras = json_object_get_object_member(node_named(&model, nodes[i]), "extras");
    g_assert_cmpstr(json_object_get_string_member(extras, "name"), ==, names[i]);
  }
  g_assert_true(json_object_has_member(node_named(&model, "guard 5 route"), "mesh"));
  /* At (3, -2), facing north: a quarter turn about y takes x to -z. */
  JsonObject *guard = node_named(&model, "guard 5");
  assert_near(component(guard, "translation", 0), 3);
  assert_near(component(guard, "translation", 2), 2);
  assert_near(component(guard, "rotation", 1), sqrt(0.5));
  assert_near(component(guard, "rotation", 3), sqrt(0.5));
  assert_near(
      json_object_get_double_member(json_object_get_object_member(guard, "extras"), "speed"), 1.5);
  assert_near(measure(&model, "Floor").upward_area, 20 * 10);
  /* A 4 m by 0.4 m slab, and an octagon of radius 0.2 m split between its ends. */
  assert_near(measure(&model, "wall 2").volume, 2 * (1.6 + 2 * G_SQRT2 * 0.04));
  /* It starts open, and is 2 m by 0.3 m. */
  assert_near(measure(&model, "door 9").volume, 2 * (0.6 + 2 * G_SQRT2 * 0.0225));
}

/* Combs of random teeth, in both windings. Each tooth is 1 m wide on a spine 1 m thick. */
static void test_concave_obstacles(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  for (int round = 0; round < 20; round++) {
    int teeth = g_rand_int_range(rand, 2, 12);
    int mirror = round % 2 ? 1 : -1;
    double area = 2 * teeth;
    g_autoptr(GString) json = g_string_new("{'id': 1, 'kind': 'obstacle', 'points': [[0, 0]");
    for (int x = 0; x < 2 * teeth; x++) {
      int top = x % 2 ? 1 : g_rand_int_range(rand, 1, 9);
      area += top - 1;
      g_string_append_printf(json, ", [%d, %d], [%d, %d]", mirror * x, top, mirror * (x + 1), top);
    }
    g_string_append_printf(json, ", [%d, 0]]}", mirror * 2 * teeth);
    g_autoptr(Level) level = test_level("", json->str);
    g_auto(Gltf) model = model_of(level);
    assert_near(measure(&model, "obstacle 1").upward_area, area);
    assert_near(measure(&model, "obstacle 1").volume, 2 * area);
  }
}

static JsonObject *material_of(const Gltf *model, const char *name) {
  JsonObject *mesh =
      item(model, "meshes", json_object_get_int_member(node_named(model, name), "mesh"));
  JsonObject *part =
      json_array_get_object_element(json_object_get_array_member(mesh, "primitives"), 0);
  return item(model, "materials", json_object_get_int_member(part, "material"));
}

static double height_of(const Gltf *model, const char *name) {
  Measures measures = measure(model, name);
  return measures.volume / measures.upward_area;
}

static void test_looks(void) {
  g_autoptr(Level) level = furnished_level();
  g_auto(Gltf) model = model_of(level);
  g_assert_cmpfloat_with_epsilon(height_of(&model, "entity 2 wall 1"), 3, 1e-4);
  g_assert_cmpfloat_with_epsilon(height_of(&model, "entity 3 wall 1"), 3, 1e-4);
  g_assert_cmpfloat_with_epsilon(height_of(&model, "wall 6"), 0.6, 1e-4);
  g_assert_cmpfloat_with_epsilon(height_of(&model, "obstacle 7"), 0.5, 1e-4);
  g_assert_cmpstr(
      json_object_get_string_member(material_of(&model, "entity 3 wall 1"), "alphaMode"), ==,
      "BLEND");
  JsonObject *floor = material_of(&model, "area 2");
  g_assert_cmpstr(json_object_get_string_member(floor, "name"), ==, "wood");
  /* The blue of 0x5a7aa8, without sRGB's curve. */
  g_assert_cmpfloat_with_epsilon(
      component(json_object_get_object_member(floor, "pbrMetallicRoughness"), "baseColorFactor", 2),
      0.3916, 1e-4);
  /* 0.9 m by 1.6 m has room for two things. */
  g_assert_cmpuint(json_array_get_length(
                       json_object_get_array_member(node_named(&model, "area 10"), "children")),
                   ==, 2);
  const char *crate = json_object_get_string_member(material_of(&model, "area 10 cover 1"), "name");
  g_assert_true(g_strv_contains((const char *[]){"crate", "stack", "barrel", NULL}, crate));
}

static void test_security(void) {
  g_autoptr(Level) level = test_level(
      "", "{'id': 1, 'kind': 'light', 'position': [3, 4], 'radius': 18}, {'id': 2, 'kind': "
          "'light', 'position': [0, 0], 'on': false},"
          "{'id': 3, 'kind': 'obstacle', 'points': [[0, 0], [2, 0], [0, 2]], 'barrier': 'low'},"
          "{'id': 4, 'kind': 'door', 'points': [[5, 0], [7, 0]], 'barrier': 'glass'},"
          "{'id': 5, 'kind': 'camera', 'position': [9, 0]}");
  g_auto(Gltf) model = model_of(level);
  JsonObject *extension = json_object_get_object_member(
      json_object_get_object_member(model.json, "extensions"), "KHR_lights_punctual");
  JsonArray *lights = json_object_get_array_member(extension, "lights");
  g_assert_cmpuint(json_array_get_length(lights), ==, 1);
  assert_near(json_object_get_double_member(json_array_get_object_element(lights, 0), "range"),
              18.1); /* from 1.9 m up */
  g_assert_true(json_object_has_member(node_named(&model, "light 1 lamp"), "extensions"));
  g_assert_cmpfloat_with_epsilon(height_of(&model, "obstacle 3"), 0.6, 1e-4);
  g_assert_cmpstr(json_object_get_string_member(material_of(&model, "door 4"), "alphaMode"), ==,
                  "BLEND");
  JsonObject *camera = json_object_get_object_member(node_named(&model, "camera 5"), "extras");
  g_assert_cmpint(json_object_get_int_member(camera, "field_of_view"), ==, 60);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/gltf/validator", test_validator);
  g_test_add_func("/gltf/nodes", test_nodes);
  g_test_add_func("/gltf/concave-obstacles", test_concave_obstacles);
  g_test_add_func("/gltf/looks", test_looks);
  g_test_add_func("/gltf/security", test_security);
  return g_test_run();
}
