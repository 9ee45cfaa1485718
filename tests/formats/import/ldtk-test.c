/* Reading LDtk projects. */
#include "maps.h"

static const char *keep_path(void) {
  return g_test_get_filename(G_TEST_DIST, "formats/import", "keep.ldtk", NULL);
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

/* One level, 64 pixels by 48. */
#define PROJECT(definitions, layers)                                                               \
  "{'jsonVersion': '1.5.3', 'defaultGridSize': 16, 'defs': {" definitions                          \
  "}, 'levels': [{'pxWid': 64, 'pxHei': 48, 'layerInstances': [" layers "]}]}"
#define VALUES(name, uid, row)                                                                     \
  "{'__identifier': '" name "', '__type': 'IntGrid', 'layerDefUid': " #uid                         \
  ", '__gridSize': 16, '__cWid': 4, '__cHei': 1, 'intGridCsv': [" row "]}"
#define ENTITIES(members, list) "{'__type': 'Entities', " members ", 'entityInstances': [" list "]}"

static void test_values_and_groups(void) {
  const char *project = PROJECT(
      "'layers': [{'uid': 1, 'intGridValuesGroups': [{'uid': 1, 'identifier': 'Floors'}], "
      "'intGridValues': [{'value': 1, 'identifier': 'floor'}, {'value': 2, 'groupUid': 1}, "
      "{'value': 3, 'identifier': 'rock'}, {'value': 4}]}, {'uid': 2, 'intGridValuesGroups': "
      "[{'uid': 1, 'identifier': 'Solids'}, {'uid': 2, 'identifier': 'Wet'}], 'intGridValues': "
      "[{'value': 1, 'identifier': 'oak', 'groupUid': 1}, {'value': 2, 'groupUid': 2}]}, "
      "{'uid': 3, 'parallaxFactorX': 0.4}]",
      VALUES("Collisions", 1, "1, 2, 3, 4") "," VALUES("Land", 2, "1, 2, 0, 0") "," VALUES(
          "Far_walls", 3, "1, 1, 1, 1"));
  g_autoptr(Imported) got = import_text(project, "wet=area");
  assert_near(area_of_kind(got->level, &obstacle_kind), 3);
  g_assert_false(is_in_obstacle(got->level, vec2(1.5, 2.5)));
  assert_near(area_of_kind(got->level, &area_kind), 1);
  assert_contains(got->report, "“floor”, 1 tile: left out");
  assert_contains(got->report, "not solid: “Far_walls”");
  g_assert_null(strstr(got->report, "Nothing in this level is called"));
}

/* Tile 7 is solid, and has a plain one over it. */
static void test_tags(void) {
  const char *project = PROJECT(
      "'tilesets': [{'uid': 9, 'enumTags': [{'enumValueId': 'Mossy', 'tileIds': [7, 8]}, "
      "{'enumValueId': 'Solid', 'tileIds': [7]}]}]",
      "{'__identifier': 'Art', '__type': 'Tiles', '__tilesetDefUid': 9, '__gridSize': 16, "
      "'__cWid': 4, "
      "'__cHei': 3, 'gridTiles': [{'px': [0, 0], 't': 7}, {'px': [0, 0], 't': 1}, {'px': [32, 0], "
      "'t': 8}]}, "
      "{'__identifier': 'Land', '__type': 'IntGrid', '__tilesetDefUid': 9, '__gridSize': 16, "
      "'__cWid': 1, "
      "'__cHei': 3, 'intGridCsv': [0, 0, 1], 'autoLayerTiles': [{'px': [0, 32], 't': "
      "7}]}, " ENTITIES("'__gridSize': 16, 'visible': false",
                        "{'__identifier': 'Bat', '__tags': ['actor', 'enemy'], 'px': [8, 8]}, "
                        "{'__identifier': 'Cup', '__tags': ['shiny'], 'px': [8, 8]}"));
  g_autoptr(Imported) got = import_text(project, "shiny=treasure");
  assert_near(area_of_kind(got->level, &obstacle_kind), 2);
  g_assert_true(is_in_obstacle(got->level, vec2(0.5, 2.5)));
  g_assert_true(is_in_obstacle(got->level, vec2(0.5, 0.5)));
  entity_with_id(got->level, 1, &guard_kind);
  entity_with_id(got->level, 2, &treasure_kind);
  assert_contains(got->report, "imported all the same: “Bat”, “shiny”");
  g_autoptr(Imported) mossy = import_text(project, "mossy=area");
  assert_near(area_of_kind(mossy->level, &area_kind), 3);
}

static void test_fields(void) {
  g_autoptr(Imported) got = import_text(
      PROJECT(
          "",
          ENTITIES("'__gridSize': 16",
                   "{'__identifier': 'Crate', 'px': [0, 0], 'width': 16, 'height': 16, "
                   "'fieldInstances': [{'__identifier': 'isSolid', '__value': true}]}, "
                   "{'__identifier': 'Wall', 'px': [0, 0], 'width': 16, 'height': 16, "
                   "'fieldInstances': [{'__identifier': 'collides', '__value': 'No'}]}, "
                   "{'__identifier': 'Guard', 'px': [8, 40], 'fieldInstances': [{'__identifier': "
                   "'onDeath', '__value': [{'entityIid': 'b'}]}, {'__identifier': "
                   "'patrol', '__value': [{'entityIid': 'a'}]}]}, "
                   "{'__identifier': 'Flag', 'iid': 'a', 'px': [56, 40]}, "
                   "{'__identifier': 'Popup', 'iid': 'b', 'px': [0, 0]}")),
      "");
  entity_with_id(got->level, 1, &obstacle_kind);
  entity_with_id(got->level, 2, &marker_kind);
  const GuardEntity *guard = entity_with_id(got->level, 3, &guard_kind);
  g_assert_cmpint(guard->route.steps.count, ==, 1);
  assert_at(guard->route.steps.points[0], 3, 0);
}

static void test_figures_stand_on_their_feet(void) {
  g_autoptr(Imported) got = import_text(
      PROJECT("",
              ENTITIES(
                  "'__gridSize': 16",
                  "{'__identifier': 'Guard', 'px': [8, 48], '__pivot': [0.5, 1], 'width': 16, "
                  "'height': 40, "
                  "'fieldInstances': [{'__identifier': 'path', '__value': [{'cx': 3, 'cy': 2}]}]}, "
                  "{'__identifier': 'Hero', 'px': [16, 0], '__pivot': [0, 0], 'width': 16, "
                  "'height': 32}, "
                  "{'__identifier': 'Chest', 'px': [40, 24], '__pivot': [0.5, 0.5], 'width': 32, "
                  "'height': 32}")),
      "");
  const GuardEntity *guard = entity_with_id(got->level, 1, &guard_kind);
  assert_at(guard->entity.position, 0.5, 0.5);
  assert_at(guard->route.steps.points[0], 3, 0);
  assert_at(((const Entity *)entity_with_id(got->level, 2, &player_kind))->position, 1.5, 1.5);
  assert_at(((const Entity *)entity_with_id(got->level, 3, &treasure_kind))->position, 2.5, 1.5);
}

/* The project's default and most of its layers have 16 pixels. */
static void test_walls_give_the_metre(void) {
  g_autoptr(Imported) got = import_text(
      PROJECT("", ENTITIES("'__gridSize': 16", "") "," VALUES(
                      "Tint", 1,
                      "0, 0, 0, 0") ","
                                    "{'__identifier': 'Walls', '__type': 'IntGrid', '__gridSize': "
                                    "8, '__cWid': 1, '__cHei': 1, 'intGridCsv': [1]}"),
      "");
  assert_at(level_settings(got->level)->bounds.max, 8, 6);
  assert_near(area_of_kind(got->level, &obstacle_kind), 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/ldtk/entities", test_entities);
  g_test_add_func("/ldtk/patrols", test_patrols);
  g_test_add_func("/ldtk/grid-values", test_grid_values);
  g_test_add_func("/ldtk/worlds", test_worlds);
  g_test_add_func("/ldtk/separate-level-files", test_separate_level_files);
  g_test_add_func("/ldtk/values-and-groups", test_values_and_groups);
  g_test_add_func("/ldtk/tags", test_tags);
  g_test_add_func("/ldtk/fields", test_fields);
  g_test_add_func("/ldtk/figures-stand-on-their-feet", test_figures_stand_on_their_feet);
  g_test_add_func("/ldtk/walls-give-the-metre", test_walls_give_the_metre);
  return g_test_run();
}
