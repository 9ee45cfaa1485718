/* Exports have types and prefabs resolved, and name each entity's type. */
#include "io/project-contents.h"
#include "maps.h"
#include "model/resolve.h"

static GBytes *exported(const char *format, const Level *level) {
  g_autofree char *path = export_level_as(format, level);
  return read_bytes(path);
}

static gboolean holds(GBytes *bytes, const char *part) {
  g_autofree char *json = json_quotes(part);
  g_autofree char *text =
      g_utf8_make_valid(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
  return strstr(text, json) != NULL;
}

static Level *baked(const Level *level) {
  g_autoptr(GBytes) bytes = exported("baked", level);
  g_autoptr(GError) error = NULL;
  Level *result = level_parse(g_bytes_get_data(bytes, NULL), -1, "baked", &error);
  g_assert_no_error(error);
  g_assert_null(level_describe_unresolved(result));
  return result;
}

static guint64 play(const Level *level) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  World *world = game_build(level, &PLAY_OPTIONS_DEFAULT, NULL);
  Input input = {0};
  for (int tick = 0; tick < 120; tick++) {
    input = tick % 30 ? input : test_random_input(rand);
    world_tick(world, input);
  }
  guint64 hash = world_hash(world);
  world_free(world);
  return hash;
}

static void assert_travels(const Level *level, guint64 hash) {
  g_autoptr(Level) plain = baked(level);
  g_assert_cmphex(play(plain), ==, hash);

  g_autofree char *path = export_level_as("tiled", level);
  g_autoptr(Imported) got = import_path(path, "");
  g_autoptr(Level) resolved = level_snapshot_for_game(level);
  g_autofree char *wanted = level_to_text(resolved);
  g_autofree char *text = level_to_text(got->level);
  g_assert_cmpstr(text, ==, wanted);
  g_assert_cmphex(play(got->level), ==, hash);
}

static void test_every_kind(void) {
  g_autoptr(GPtrArray) levels = bundled_levels();
  g_ptr_array_add(levels, awkward_level());
  g_ptr_array_add(levels, furnished_level());
  for (guint i = 0; i < levels->len; i++) {
    g_autoptr(Level) typed = with_types(levels->pdata[i]);
    assert_travels(typed, play(levels->pdata[i]));
  }
}

static void test_project(void) {
  g_autoptr(GFile) folder =
      g_file_new_build_filename(g_test_get_dir(G_TEST_DIST), "../data/projects/night-work", NULL);
  g_autoptr(ProjectContents) project = project_contents_load(folder, NULL, NULL);
  const Level *docks = project->levels->pdata[1];
  assert_travels(docks, play(docks));

  static const char *const naming[][2] = {
      {"baked", "'kind': 'guard', 'type': 'Watchman', 'name': '', 'position': [32.5, 9.7]"},
      {"tiled", "{'name': 'type', 'type': 'string', 'value': 'Watchman'}"},
      {"godot", "metadata/type = 'Watchman'"},
      {"gltf", "'type': 'Watchman'"}};
  for (int i = 0; i < COUNT_OF(naming); i++) {
    g_autoptr(GBytes) bytes = exported(naming[i][0], docks);
    g_assert_true(holds(bytes, naming[i][1]));
    g_assert_true(holds(bytes, "keen") && holds(bytes, "bored") && holds(bytes, "4.2"));
    g_assert_false(holds(bytes, "prefab"));
  }

  static const char *const pictures[] = {"svg", "png", "html"};
  for (int i = 0; i < COUNT_OF(pictures); i++)
    if (!export_format_refusal(export_format_find(pictures[i]), docks))
      g_bytes_unref(exported(pictures[i], docks));
}

static void test_heirs(void) {
  g_autoptr(Level) level = test_level(
      "'types': {'hall': {'kind': 'room', 'floor': 'wood'}, 'pane': {'kind': 'opening', 'barrier': "
      "'glass'}, 'gap': {'kind': 'opening'}, 'coins': {'kind': 'treasure-field', 'count': 2, "
      "'properties': {'worth': 5}}},",
      FAR_PLAYER
      ", {'id': 2, 'type': 'hall', 'points': [[0, 0], [9, 0], [9, 9], [0, 9]]},"
      "{'id': 3, 'type': 'pane', 'position': [4, 0]}, {'id': 4, 'type': 'gap', 'position': [4, 9]},"
      "{'id': 5, 'type': 'coins', 'points': [[20, 0], [29, 0], [29, 9]]}");
  g_autoptr(Level) plain = baked(level);
  g_autoptr(GString) typed = g_string_new(NULL);
  LEVEL_FOR_EACH (slot, plain, NULL)
    if (level_get(plain, slot)->type_name)
      g_string_append_printf(typed, "%s:%s ", level_get(plain, slot)->kind->name,
                             level_get(plain, slot)->type_name);
  g_assert_cmpstr(typed->str, ==, "area:hall treasure:coins treasure:coins wall:pane ");
  g_assert_cmpstr(property_of(entity_with_id(plain, 6, &treasure_kind), "worth"), ==, "5");
  g_assert_null(level_find_type(plain, "gap"));
}

#define OWN_TYPE "{'id': 2, 'kind': 'guard', 'position': [0, 0], 'properties': {'type': 'clerk'}}"

static void test_property_named_type(void) {
  g_autoptr(Level) plain = test_level("", FAR_PLAYER "," OWN_TYPE);
  g_autoptr(GBytes) map = exported("tiled", plain);
  g_assert_true(holds(map, "'properties': [{'name': 'type', 'type': 'string', 'value': 'clerk'}]"));
  assert_travels(plain, play(plain));
  g_autoptr(Level) mixed = test_level(
      "'types': {'clerk': {'kind': 'guard'}},", FAR_PLAYER
      "," OWN_TYPE
      ", {'id': 3, 'type': 'clerk', 'position': [5, 5], 'properties': {'type': 'tall'}}");
  assert_travels(mixed, play(mixed));

  g_autoptr(Imported) foreign = import_text(
      TMX_OBJECTS("<object id='1' type='guard' x='8' y='8'><properties><property name='type' "
                  "value='orc'/><property name='prefab_copy' type='int' value='4'/></properties>"
                  "</object>"),
      "");
  g_assert_null(level_describe_unresolved(foreign->level));
  g_assert_cmpstr(property_of(entity_with_id(foreign->level, 1, &guard_kind), "type"), ==, "orc");
}

static void test_no_types(void) {
  static const char *const formats[] = {"baked", "tiled", "godot", "gltf"};
  g_autoptr(Level) level = furnished_level();
  for (int i = 0; i < COUNT_OF(formats); i++) {
    g_autoptr(GBytes) bytes = exported(formats[i], level);
    g_assert_false(holds(bytes, "prefab") || holds(bytes, "types") || holds(bytes, "'type': ''") ||
                   holds(bytes, "metadata/type") || holds(bytes, "'name': 'type'"));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  /* These tests can share a folder, and isolating them needs the slow unwinder. */
  g_autofree char *folder = g_test_build_filename(G_TEST_BUILT, "types-files", NULL);
  g_setenv("XDG_CACHE_HOME", folder, TRUE);
  g_test_add_func("/types/every-kind", test_every_kind);
  g_test_add_func("/types/project", test_project);
  g_test_add_func("/types/heirs", test_heirs);
  g_test_add_func("/types/property-named-type", test_property_named_type);
  g_test_add_func("/types/no-types", test_no_types);
  return g_test_run();
}
