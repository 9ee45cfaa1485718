/* Reading LDtk projects. */
#include "maps.h"

static const char *keep_path(void) {
  return g_test_get_filename(G_TEST_DIST, "import", "keep.ldtk", NULL);
}

static void test_entities(void) {
  g_autoptr(Imported) got = import_path(keep_path(), "");
  const Level *level = got->level;
  assert_at(level_settings(level)->bounds.max, 6, 4);
  g_assert_cmpstr(property_of(level_settings(level), "music"), ==, "drums");
  assert_at(((const Entity *)entity_with_id(level, 1, &player_kind))->position, 1.5, 1.5);
  g_assert_cmpint(((const DoorEntity *)entity_with_id(level, 4, &door_kind))->key, ==, 5);
  const Entity *stairs = entity_with_id(level, 6, &marker_kind);
  assert_frame(stairs, 4, 0, 6, 1);
  g_assert_cmpstr(stairs->name, ==, "Stairs");
  g_assert_cmpstr(property_of(stairs, "to"), ==, "{\"entityIid\": \"z\"}");
  g_assert_cmpstr(property_of(stairs, "sign"), ==, "null");
  assert_contains(got->report, "Links to other levels, kept only as properties: 1");
  assert_contains(got->report, "“hall.png”, an image: left out");
}

static void test_patrols(void) {
  g_autoptr(Imported) got = import_path(keep_path(), "");
  const GuardEntity *pacer = entity_with_id(got->level, 2, &guard_kind);
  assert_at(pacer->entity.position, 2.5, 2.5);
  g_assert_cmpint(pacer->route.type, ==, ROUTE_PATH);
  g_assert_cmpint(pacer->route.repeat, ==, REPEAT_REVERSE);
  g_assert_cmpint(pacer->route.steps.count, ==, 1);
  assert_at(pacer->route.steps.points[0], 3, 0);
  g_assert_cmpstr(property_of(pacer, "patrol"), ==, "[[5.5, 2.5]]");
  g_assert_cmpstr(property_of(pacer, "motto"), ==, "</script> 巡逻兵");
  const GuardEntity *circler = entity_with_id(got->level, 3, &guard_kind);
  g_assert_cmpint(circler->route.repeat, ==, REPEAT_LOOP);
  assert_at(circler->route.steps.points[0], 2, 0);
  assert_at(circler->route.steps.points[1], 0, -1);
}

static void test_grid_values(void) {
  g_autoptr(Imported) got = import_path(keep_path(), "");
  g_assert_cmpint(count_of_kind(got->level, &obstacle_kind), ==, 1);
  assert_near(area_of_kind(got->level, &obstacle_kind), 7);
  g_assert_true(is_in_obstacle(got->level, vec2(0.5, 2.5)));
  assert_contains(got->report, "“walls”, 7 tiles: obstacle\n“Lava”, 2 tiles: left out\n"
                               "“Ground:3”, 1 tile: left out\n“Rugs”, 2 tiles: left out\n");
  g_autoptr(Imported) chosen = import_path(keep_path(), "lava=area 3=exit rugs=area");
  assert_near(area_of_kind(chosen->level, &area_kind), 2.5);
  assert_near(area_of_kind(chosen->level, &exit_kind), 1);
}

static void test_worlds(void) {
  g_autoptr(GFile) source = g_file_new_for_path(keep_path());
  g_autoptr(MapFile) file = import_read(source, NULL, NULL);
  g_autoptr(GError) error = NULL;
  g_assert_cmpint(import_level_count(file), ==, 2);
  g_assert_cmpint(import_find_level(file, "bank", NULL), ==, 1);
  g_assert_cmpint(import_find_level(file, "Moat/Bank", NULL), ==, 1);
  g_assert_cmpint(import_find_level(file, "Attic", &error), ==, -1);
  assert_contains(error->message, "no level “Attic”; it has Keep/Hall, Moat/Bank");
  g_autoptr(Imported) bank = import_level(file, 1, "");
  assert_at(((const Entity *)entity_with_id(bank->level, 1, &treasure_kind))->position, 1.5, 3);
}

#define SPLIT_PROJECT                                                                              \
  "{'jsonVersion': '0.9.3', 'levels': [{'identifier': 'A', 'layerInstances': null, "               \
  "'externalRelPath': 'parts/a.ldtkl'}]}"

static void test_separate_level_files(void) {
  g_autoptr(GError) error = import_error(SPLIT_PROJECT);
  g_assert_error(error, PROWL_IMPORT_ERROR, PROWL_IMPORT_ERROR_MISSING);
  assert_contains(error->message, "level “parts/a.ldtkl”");
  write_map_file("parts/a.ldtkl",
                 "{'identifier': 'A', 'pxWid': 32, 'pxHei': 16, 'layerInstances': [{'__type': "
                 "'IntGrid', '__identifier': 'Collisions', '__gridSize': 16, '__cWid': 2, "
                 "'__cHei': 1, 'intGridCsv': [0, 1]}]}");
  g_autoptr(Imported) got = import_text(SPLIT_PROJECT, "");
  assert_frame(entity_with_id(got->level, 1, &obstacle_kind), 1, 0, 2, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/ldtk/entities", test_entities);
  g_test_add_func("/ldtk/patrols", test_patrols);
  g_test_add_func("/ldtk/grid-values", test_grid_values);
  g_test_add_func("/ldtk/worlds", test_worlds);
  g_test_add_func("/ldtk/separate-level-files", test_separate_level_files);
  return g_test_run();
}
