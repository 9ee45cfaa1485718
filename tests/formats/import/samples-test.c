/* Maps made with other editors, which lie outside the project. */
#include "base/mem.h"
#include "maps.h"

static int count_matches(const char *path, const char *pattern) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autofree char *text = test_file_contents(file);
  g_auto(GStrv) parts = g_regex_split_simple(pattern, text, 0, 0);
  return (int)g_strv_length(parts) - 1;
}

static int count_kept_objects(const MapFile *file, int level) {
  g_autoptr(GArray) groups = import_list_groups(file, level, NULL);
  g_autoptr(Imported) got = import_level(file, level, "");
  int count = 0;
  for (guint i = 0; i < groups->len; i++) {
    const ImportGroup *group = &g_array_index(groups, ImportGroup, i);
    if (group->sort == GROUP_TILES)
      continue;
    g_assert_nonnull(group->kind);
    count += group->count;
  }
  g_assert_cmpint(count_of_kind(got->level, NULL), >=, count);
  return count;
}

/* The objects are counted in the text itself. Those of a tileset have the id 0. */
static void test_every_object_is_kept(void) {
  static const char *const names[] = {"ldtk/Entities.ldtk",
                                      "ldtk/SeparateLevelFiles.ldtk",
                                      "ldtk/Test_file_for_API_showing_all_features.ldtk",
                                      "ldtk/multiWorldsTest.ldtk",
                                      "tiled/encodings/b64zlib.tmx",
                                      "tiled/encodings/b64zstd.tmx",
                                      "tiled/encodings/csv.tmx",
                                      "tiled/encodings/externtileset.tmx",
                                      "tiled/encodings/objecttemplates.tmx",
                                      "tiled/layers/all_layer_types/map.json",
                                      "tiled/layers/all_layer_types/map.tmx",
                                      "tiled/layers/infinite_map_b64/map.json",
                                      "tiled/layers/infinite_map_b64/map.tmx",
                                      "tiled/zombies/level1.tmx"};
  for (int i = 0; i < COUNT_OF(names); i++) {
    g_autofree char *path = sample_path(names[i]);
    if (!path)
      return;
    g_autoptr(GFile) source = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    g_autoptr(MapFile) file = import_read(source, NULL, &error);
    g_assert_no_error(error);
    int count = 0;
    for (int level = 0; level < import_level_count(file); level++)
      count += count_kept_objects(file, level);
    g_assert_cmpint(count, ==, count_matches(path, "<object id=\"[1-9]|\"__pivot\"|\"rotation\""));
  }
}

static void test_both_syntaxes_agree(void) {
  g_autofree char *tmx_path = sample_path("tiled/layers/all_layer_types/map.tmx");
  g_autofree char *json_path =
      tmx_path ? sample_path("tiled/layers/all_layer_types/map.json") : NULL;
  if (!json_path)
    return;
  g_autoptr(Imported) tmx = import_path(tmx_path, "");
  g_autoptr(Imported) json = import_path(json_path, "");
  g_assert_cmpstr(tmx->report, ==, json->report);
  /* TMX keeps six digits. */
  g_assert_cmpfloat(vec2_distance(level_get(tmx->level, FIRST_ENTITY_SLOT)->position,
                                  level_get(json->level, FIRST_ENTITY_SLOT)->position),
                    <, 1e-4);
}

static void test_zombies(void) {
  g_autofree char *path = sample_path("tiled/zombies/level1.tmx");
  if (!path)
    return;
  g_autoptr(Imported) got = import_path(path, "zombie=guard");
  g_assert_cmpint(count_of_kind(got->level, &player_kind), ==, 1);
  g_assert_cmpint(count_of_kind(got->level, &guard_kind), ==, 30);
  g_assert_cmpint(count_of_kind(got->level, &obstacle_kind), ==, 58);
  int player = level_get(got->level, level_next(got->level, &player_kind, SETTINGS_SLOT))->id;
  g_autoptr(Trial) trial = trial_for_level(got->level, 1);
  Vec2 start = trial_place(trial, player);
  trial_move(trial, 1, 0, 6);
  assert_at(trial_place(trial, player), start.x + 0.5, start.y);
  g_assert_cmpint(trial_outcome(trial), ==, OUTCOME_RUNNING);
}

/* The cells are those in the file, whose level is 29 cells high. */
static void test_patrol_points(void) {
  g_autofree char *path = sample_path("ldtk/Entities.ldtk");
  if (!path)
    return;
  const Vec2 cells[] = {{18, 15}, {18, 17}, {23, 17}, {23, 16}, {26, 16}, {24, 22}, {35, 24}};
  g_autoptr(Imported) got = import_path(path, "");
  int count = 0;
  LEVEL_FOR_EACH (slot, got->level, &guard_kind) {
    const GuardEntity *guard = (const GuardEntity *)level_get(got->level, slot);
    Vec2 place = guard->entity.position;
    g_assert_cmpint(guard->route.type, ==, ROUTE_PATH);
    for (int i = 0; i < guard->route.steps.count && count < COUNT_OF(cells); i++, count++) {
      place = vec2_add(place, guard->route.steps.points[i]);
      assert_at(place, cells[count].x + 0.5, 29 - cells[count].y - 0.5);
    }
  }
  g_assert_cmpint(count, ==, COUNT_OF(cells));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/samples/every-object-is-kept", test_every_object_is_kept);
  g_test_add_func("/samples/both-syntaxes-agree", test_both_syntaxes_agree);
  g_test_add_func("/samples/zombies", test_zombies);
  g_test_add_func("/samples/patrol-points", test_patrol_points);
  return g_test_run();
}
