/* Godot 3 loads the scenes. Here the dialect of Godot 4 is compared as text; godot/run opens it.
 */
#include "exports.h"

static JsonObject *load_in_godot(const Level *level) {
  g_autofree char *scene =
      export_as("godot", (ExportJob){.level = level, .seed = NAN, .for_godot_3 = TRUE}, NULL);
  g_autoptr(GFile) project = test_file("project.godot", "config_version=4\n");
  g_autofree char *folder = g_path_get_dirname(scene);
  g_autofree char *home = g_strconcat("HOME=", folder, NULL);
  g_autofree char *script = g_canonicalize_filename(
      g_test_get_filename(G_TEST_DIST, "formats", "dump-scene.gd", NULL), NULL);
  g_autofree char *output = NULL;
  int status = run_program((const char *[]){"env", home, "LANG=en_US", "godot3-server", "--path",
                                            folder, "-s", script, NULL},
                           &output);
  if (status != 0 || strstr(output, "ERROR") || !strstr(output, "NODES "))
    g_error("%s", output);
  const char *json = strstr(output, "NODES ") + strlen("NODES ");
  g_autoptr(JsonNode) nodes = parse_json(json, (gssize)strcspn(json, "\n"));
  return json_node_dup_object(nodes);
}

static JsonObject *node_at(JsonObject *nodes, const char *path, const char *class) {
  if (!json_object_has_member(nodes, path))
    g_error("there is no node %s", path);
  JsonObject *node = json_object_get_object_member(nodes, path);
  g_assert_cmpstr(json_object_get_string_member(node, "class"), ==, class);
  return node;
}

static JsonObject *meta_at(JsonObject *nodes, const char *path, const char *class) {
  return json_object_get_object_member(node_at(nodes, path, class), "meta");
}

static void assert_points(JsonObject *node, const Vec2 *pixels, guint count) {
  JsonArray *points = json_object_get_array_member(node, "points");
  g_assert_cmpuint(json_array_get_length(points), ==, count);
  for (guint i = 0; i < count; i++) {
    JsonArray *point = json_array_get_array_element(points, i);
    g_assert_cmpfloat_with_epsilon(json_array_get_double_element(point, 0), pixels[i].x, 1e-3);
    g_assert_cmpfloat_with_epsilon(json_array_get_double_element(point, 1), pixels[i].y, 1e-3);
  }
}

static int count_class(JsonObject *nodes, const char *class) {
  g_autoptr(GList) values = json_object_get_values(nodes);
  int count = 0;
  for (GList *node = values; node; node = node->next)
    count += g_str_equal(json_object_get_string_member(json_node_get_object(node->data), "class"),
                         class);
  return count;
}

static void test_nodes(void) {
  if (!have_program("godot3-server"))
    return;
  g_autoptr(Level) level = awkward_level();
  g_autoptr(JsonObject) nodes = load_in_godot(level);
  g_assert_cmpint(count_class(nodes, "StaticBody2D"), ==, 5); /* with the bounds */
  g_assert_cmpint(count_class(nodes, "Area2D"), ==, 9); /* 3 regions, 2 keys and 4 treasures */
  g_assert_cmpint(count_class(nodes, "Position2D"), ==, 5);
  g_assert_cmpint(count_class(nodes, "Path2D"), ==, 3);

  /* 32 pixels to a metre, with y down. The second point is one pixel along the heading. */
  assert_points(node_at(nodes, "player/player 1", "Position2D"), (Vec2[]){{-256, 0}, {-256, -1}},
                2);
  assert_points(node_at(nodes, "guard/guard 5/Route", "Path2D"),
                (Vec2[]){{96, 64}, {224, 64}, {224, -64}, {96, -64}, {96, 64}}, 5);
  assert_points(node_at(nodes, "guard/guard 16/Route", "Path2D"),
                (Vec2[]){{64, -128}, {128, -128}, {192, -96}}, 3);
  assert_points(node_at(nodes, "wall/wall 2/Shape1", "CollisionShape2D"),
                (Vec2[]){{0, 160}, {0, 32}}, 2);
  assert_points(node_at(nodes, "exit/exit 12/Shape", "CollisionPolygon2D"),
                (Vec2[]){{256, 160}, {320, 160}, {320, 96}, {256, 96}}, 4);
  g_assert_true(json_object_get_boolean_member(
      node_at(nodes, "door/door 9/Shape1", "CollisionShape2D"), "disabled"));

  JsonObject *guard = meta_at(nodes, "guard/guard 5", "Position2D");
  g_assert_cmpfloat(json_object_get_double_member(guard, "speed"), ==, 1.5);
  g_assert_cmpfloat(json_object_get_double_member(guard, "chase_speed"), ==, 2);
  g_assert_cmpint(json_object_get_int_member(guard, "area"), ==, 4);
  g_assert_cmpstr(json_object_get_string_member(meta_at(nodes, "area/area 4", "Area2D"), "name"),
                  ==, "a/b:\"c\"");
  JsonObject *treasure = meta_at(nodes, "treasure/treasure 7", "Area2D");
  g_assert_cmpstr(json_object_get_string_member(treasure, "name"), ==, "</script>");
  g_assert_cmpstr(
      json_object_get_string_member(json_object_get_object_member(treasure, "properties"), "loot"),
      ==, "gold\n\001\"é\"");
  g_assert_cmpint(json_object_get_int_member(meta_at(nodes, "key/key 11", "Area2D"), "id"), ==, 11);
}

static void test_security(void) {
  if (!have_program("godot3-server"))
    return;
  g_autoptr(Level) level = test_level(
      "",
      "{'id': 1, 'kind': 'light', 'position': [3, 4], 'tags': ['hall']},"
      "{'id': 2, 'kind': 'switch', 'position': [0, 0], 'triggers': [{'do': 'turn-off', 'tag': "
      "'hall'}]},"
      "{'id': 3, 'kind': 'obstacle', 'points': [[0, 0], [2, 0], [0, 2]], 'barrier': 'curtain'}");
  g_autoptr(JsonObject) nodes = load_in_godot(level);
  JsonObject *light = meta_at(nodes, "light/light 1", "Position2D");
  g_assert_cmpfloat(json_object_get_double_member(light, "radius"), ==, 5);
  g_assert_cmpstr(json_array_get_string_element(json_object_get_array_member(light, "tags"), 0), ==,
                  "hall");
  node_at(nodes, "light/light 1/Look", "Polygon2D");
  JsonArray *triggers =
      json_object_get_array_member(meta_at(nodes, "switch/switch 2", "Position2D"), "triggers");
  g_assert_cmpstr(json_object_get_string_member(json_array_get_object_element(triggers, 0), "on"),
                  ==, "use");
  g_assert_true(json_object_get_boolean_member(
      node_at(nodes, "obstacle/obstacle 3/Shape", "CollisionPolygon2D"), "disabled"));
}

static void test_bundled_levels(void) {
  if (!have_program("godot3-server"))
    return;
  g_autoptr(GPtrArray) levels = bundled_levels();
  for (guint i = 0; i < levels->len; i++) {
    const Level *level = levels->pdata[i];
    g_autoptr(JsonObject) nodes = load_in_godot(level);
    int solids = 1;
    g_autoptr(Level) plain =
        level->mode->expand ? level->mode->expand(level, NULL) : level_ref(level);
    LEVEL_FOR_EACH (slot, plain, NULL)
      solids += level_get(plain, slot)->kind->is_solid;
    g_assert_cmpint(count_class(nodes, "StaticBody2D"), ==, solids);
  }
}

static char *scene_of(const Level *level) {
  g_autofree char *path = export_level_as("godot", level);
  return g_bytes_unref_to_data(read_bytes(path), &(gsize){0});
}

static void test_godot_4(void) {
  g_autoptr(Level) level = awkward_level();
  g_autofree char *text = scene_of(level);
  assert_contains(text, " format=3]\n");
  assert_contains(text, "[node name=\"guard 5\" type=\"Marker2D\" parent=\"guard\"");
  assert_contains(text, "\nmetadata/name = \"a/b:\\\"c\\\"\"\n");
  assert_contains(text, "\nmetadata/extra = {\"not an identifier\": 1}\n");
  assert_contains(text, "\nshape = SubResource(\"1\")\n");
  assert_contains(text, "}\npoint_count = 5\n");
  /* The wall is 4 m long and 0.4 m thick, and here the height takes in both round ends. */
  assert_contains(text, "radius = 6.4\nheight = 140.8\n");
  g_assert_false(g_regex_match_simple("Pool|__meta__|Position2D", text, 0, 0));
}

static void test_floats_stay_floats(void) {
  g_autoptr(Level) level = test_level(
      "",
      "{'id': 2, 'kind': 'guard', 'position': [-4, 1e-7], 'speed': 3, "
      "'area': 3, 'route': {'type': 'path', 'steps': [[2, 0.5]], 'stops': [{'wait': 1, 'x': 1}]}},"
      "{'id': 3, 'kind': 'area', 'points': [[0, 0], [5, 0], [0, 5]], 'triggers': [{'do': "
      "'add-score', 'score': 4}]}");
  g_autofree char *text = scene_of(level);
  static const char *const parts[] = {"\nmetadata/speed = 3.0\n",
                                      "\nmetadata/position = [-4.0, 1e-07]\n",
                                      "\nmetadata/bounds = [-50.0, -50.0, 50.0, 50.0]\n",
                                      "\"steps\": [[2.0, 0.5]]",
                                      "{\"wait\": 1.0, ",
                                      "\"x\": 1}",
                                      "\nmetadata/id = 2\n",
                                      "\nmetadata/area = 3\n",
                                      "\nmetadata/seed = 1\n",
                                      "\"score\": 4,"};
  for (int i = 0; i < COUNT_OF(parts); i++)
    assert_contains(text, parts[i]);
}

#define TREASURE_FIELD                                                                             \
  "{'id': 2, 'kind': 'treasure-field', 'points': [[2, 2], [9, 2], [9, 9]], 'count': 2}"

static void test_names_outlast_edits(void) {
  g_autoptr(Level) before = test_level("", FAR_PLAYER "," TREASURE_FIELD);
  g_autoptr(Level) after =
      test_level("'name': 'Vault',",
                 "{'id': 1, 'kind': 'player', 'name': 'Hero', 'position': [0, 0]}," TREASURE_FIELD
                 ", {'id': 3, 'kind': 'key', 'position': [1, 0]}, {'id': 3, 'kind': 'key', "
                 "'position': [2, 0]}");
  g_autofree char *old = scene_of(before);
  g_autofree char *new = scene_of(after);
  static const char *const nodes[] = {"[node name=\"Level\" ", "[node name=\"player 1\" ",
                                      "[node name=\"field 2 treasure 1\" ",
                                      "[node name=\"field 2 treasure 2\" "};
  for (int i = 0; i < COUNT_OF(nodes); i++) {
    assert_contains(old, nodes[i]);
    assert_contains(new, nodes[i]);
  }
  assert_contains(new, "[node name=\"key 3\" ");
  assert_contains(new, "[node name=\"key 3 2\" ");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/godot/nodes", test_nodes);
  g_test_add_func("/godot/bundled-levels", test_bundled_levels);
  g_test_add_func("/godot/godot-4", test_godot_4);
  g_test_add_func("/godot/floats-stay-floats", test_floats_stay_floats);
  g_test_add_func("/godot/names-outlast-edits", test_names_outlast_edits);
  g_test_add_func("/godot/security", test_security);
  return g_test_run();
}
