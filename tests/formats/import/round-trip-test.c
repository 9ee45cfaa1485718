/* The tiled export imports as the level that it was, also after the real Tiled has saved it. */
#include "base/mem.h"
#include "maps.h"
#include "support/heists.h"

static void assert_imports_as(const char *path, const Level *level) {
  g_autoptr(Imported) got = import_path(path, "");
  g_autofree char *wanted = level_to_text(level);
  g_autofree char *text = level_to_text(got->level);
  g_assert_cmpstr(text, ==, wanted);
}

static char *save_with_tiled(const char *path, const char *format) {
  char *saved = g_strconcat(path, ".", format, NULL);
  g_autofree char *output = NULL;
  g_assert_cmpint(
      run_program((const char *[]){"tiled", "--export-map", format, path, saved, NULL}, &output),
      ==, 0);
  return saved;
}

static Level *hard_level(void) {
  return test_level(
      "'seed': -9007199254740991, 'name': ' two\\r\\nlines ', 'tool': {'by': [1, 2]}, "
      "'rules': {'controls': 'tank', 'player_speed': 0.30000000000000004, 'later': true}, "
      "'properties': {'seed': 'mine', 'prowl.mode': 'x', '': 1, 'big': 1e+300, 'n': 4000000000},",
      "{'id': 0, 'kind': 'area', 'points': [[0, 0], [0.1234567891234, 0], [0, 1e-09]]},"
      "{'id': 7, 'kind': 'guard', 'position': [-49.123456789, 12345.678912], 'area': 0, "
      " 'speed': 1.23456789012, 'route': {}, 'properties': {'speed': 2, 'properties.a': '\\n'}},"
      "{'id': 7, 'kind': 'door', 'points': [[1, 1], [1, 1]], 'key': 99, 'name': '\\u0007'},"
      "{'id': 8, 'kind': 'marker', 'position': [1, 2], 'points': [[5, 5], [6, 5]], "
      " 'name': ' a\\tb ', 'properties': {'t': ' x\\n y ', 'e': '', 'f': 0.1234567890123456}},"
      "{'id': 2147483647, 'kind': 'key', 'position': [1e-07, 0], 'heading': 725.5}");
}

static GPtrArray *levels_to_try(void) {
  GPtrArray *levels = bundled_levels();
  g_autoptr(GRand) rand = g_rand_new_with_seed(11);
  g_ptr_array_add(levels, awkward_level());
  g_ptr_array_add(levels, hard_level());
  g_ptr_array_add(levels, furnished_level());
  g_ptr_array_add(levels, test_random_level(rand));
  g_ptr_array_add(levels, test_random_heist(rand));
  g_ptr_array_add(levels, test_level("'types': {'a \\u0007': {'kind': 'key'}, 'b': {'kind': "
                                     "'guard', 'look': {'colour': 'blue'}}},",
                                     "{'id': 1, 'type': 'a \\u0007', 'position': [0, 0]}, {'id': "
                                     "2, 'type': 'b', 'position': [3, 0], 'speed': 2}"));
  g_ptr_array_add(
      levels,
      test_level(
          "'briefing': 'a\\n<b>',",
          "{'id': 1, 'kind': 'light', 'position': [0, 0], 'tags': ['a, b', '', '[', '\\u0007']}"));
  for (int i = 0; mode_at(i); i++)
    g_ptr_array_add(levels, level_new(mode_at(i)));
  return levels;
}

static void test_as_written(void) {
  g_autoptr(GPtrArray) levels = levels_to_try();
  g_autoptr(GRand) rand = g_rand_new_with_seed(12);
  for (int i = 0; i < 30; i++)
    g_ptr_array_add(levels, test_random_level(rand));
  for (guint i = 0; i < levels->len; i++) {
    g_autofree char *path = export_level_as("tiled", levels->pdata[i]);
    assert_imports_as(path, levels->pdata[i]);
  }
}

static void test_saved_by_tiled(void) {
  if (!have_program("tiled"))
    return;
  g_autoptr(GPtrArray) levels = levels_to_try();
  for (guint i = 0; i < levels->len; i++) {
    g_autofree char *path = export_level_as("tiled", levels->pdata[i]);
    g_autofree char *tmx = save_with_tiled(path, "tmx");
    g_autofree char *json = save_with_tiled(path, "json");
    assert_imports_as(tmx, levels->pdata[i]);
    assert_imports_as(json, levels->pdata[i]);
  }
}

#define GUARD_LEVEL                                                                                \
  "{'id': 3, 'kind': 'guard', 'name': 'Ann', 'position': [-49, 48.123456789], 'area': 4, "         \
  "'speed': 1.5, 'asleep': true, 'properties': {'rank': 2}}"

static GString *exported_guard(void) {
  g_autoptr(Level) level = test_level("", GUARD_LEVEL);
  g_autofree char *path = export_level_as("tiled", level);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autofree char *text = test_file_contents(file);
  return g_string_new(g_strdelimit(text, "\"", '\''));
}

static void test_classes_and_types(void) {
  g_autoptr(GString) map = exported_guard();
  assert_contains(map->str, "{'id': 3, 'type': 'guard', 'name': 'Ann', 'x': 32, 'y': 60.0493");
  assert_contains(map->str, "{'name': 'area', 'type': 'object', 'value': 4}");
  assert_contains(map->str, "{'name': 'speed', 'type': 'float', 'value': 1.5}");
  assert_contains(map->str, "{'name': 'asleep', 'type': 'bool', 'value': true}");
  assert_contains(map->str, "{'name': 'rank', 'type': 'int', 'value': 2}");
}

static void test_edits_come_back(void) {
  g_autoptr(GString) map = exported_guard();
  g_string_replace(map, "'x': 32,", "'x': 96,", 1);
  g_string_replace(map, "'value': 1.5}",
                   "'value': 2}, {'name': 'tags', 'value': 'night, east wing'}, {'name': 'memory', "
                   "'value': '4'}",
                   1);
  g_string_replace(map, "'objects': []", "'objects': [{'id': 9, 'name': 'coin', 'x': 64}]", 1);
  g_autoptr(Imported) got = import_text(map->str, "");
  const GuardEntity *guard = entity_with_id(got->level, 3, &guard_kind);
  g_assert_cmpfloat(guard->entity.position.x, ==, -47);
  g_assert_cmpfloat(guard->entity.position.y, ==, 48.123456789);
  assert_near(guard->params.speed, 2);
  assert_near(guard->params.memory, 4);
  g_assert_true(entity_has_tag(&guard->entity, "night") &&
                entity_has_tag(&guard->entity, "east wing"));
  assert_at(((const Entity *)entity_with_id(got->level, 9, &treasure_kind))->position, -48, 50);

  g_string_replace(map, "'value': '4'", "'value': -4", 1);
  g_autoptr(GError) error = import_error(map->str);
  assert_contains(error->message, "object 3: ");
  assert_contains(error->message, "memory");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  /* These tests can share a folder, and isolating them needs the slow unwinder. */
  g_autofree char *folder = g_test_build_filename(G_TEST_BUILT, "round-trip-files", NULL);
  g_setenv("XDG_CACHE_HOME", folder, TRUE);
  g_test_add_func("/round-trip/as-written", test_as_written);
  g_test_add_func("/round-trip/saved-by-tiled", test_saved_by_tiled);
  g_test_add_func("/round-trip/classes-and-types", test_classes_and_types);
  g_test_add_func("/round-trip/edits-come-back", test_edits_come_back);
  return g_test_run();
}
