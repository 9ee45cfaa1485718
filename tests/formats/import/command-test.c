/* prowl-cli import. */
#include <cairo.h>
#include <unistd.h>

#include "maps.h"

static int run_import(const char *option, const char *value, GFile *out, char **output) {
  const char *words[] = {g_getenv("PROWL_CLI"),
                         "import",
                         g_test_get_filename(G_TEST_DIST, "formats/import", "keep.ldtk", NULL),
                         "-o",
                         g_file_peek_path(out),
                         option,
                         value,
                         NULL};
  return run_program(words, output);
}

static void test_writes_and_reports(void) {
  g_autoptr(GFile) out = test_file("hall.prowl.json", NULL);
  g_autofree char *output = NULL;
  g_assert_cmpint(run_import("--map", "STAIRS=Exit", out, &output), ==, 0);
  assert_contains(output, "“Stairs”, 1 object: exit\n");
  assert_contains(output, "--level chooses another: Moat/Bank");
  g_autoptr(Level) level = level_load(out, NULL);
  assert_frame(entity_with_id(level, 6, &exit_kind), 4, 0, 6, 1);
}

static void test_chooses_a_level(void) {
  g_autoptr(GFile) out = test_file("bank.prowl.json", NULL);
  g_autofree char *output = NULL;
  g_assert_cmpint(run_import("--level", "bank", out, &output), ==, 0);
  g_autoptr(Level) level = level_load(out, NULL);
  g_assert_cmpstr(level_settings(level)->entity.name, ==, "Moat/Bank");
  g_assert_cmpint(count_of_kind(level, &treasure_kind), ==, 1);
}

static void test_bad_usage_writes_nothing(void) {
  static const char *const cases[][3] = {{"--map", "stairs=lift", "KIND is one of"},
                                         {"--map", "stairs", "is not NAME=KIND"},
                                         {"--scale", "0", "is not a length from 0.01 to 100"},
                                         {"--scale", "wide", "is not a length"},
                                         {"--level", "Attic", "there is no level “Attic”"}};
  g_autoptr(GFile) out = test_file("old.prowl.json", "old");
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *output = NULL;
    g_assert_cmpint(run_import(cases[i][0], cases[i][1], out, &output), ==, 2);
    assert_contains(output, cases[i][2]);
    g_autofree char *contents = test_file_contents(out);
    g_assert_cmpstr(contents, ==, "old");
  }
}

static void test_scale(void) {
  g_autoptr(GFile) out = test_file("hall.prowl.json", NULL);
  g_autofree char *output = NULL;
  g_assert_cmpint(run_import("--scale", "2,5", out, &output), ==, 0);
  g_autoptr(Level) level = level_load(out, NULL);
  assert_at(level_settings(level)->bounds.max, 15, 10);
  assert_near(area_of_kind(level, &obstacle_kind), 7 * 2.5 * 2.5);
  const GuardEntity *pacer = entity_with_id(level, 2, &guard_kind);
  assert_at(pacer->entity.position, 6.25, 6.25);
  assert_at(pacer->route.steps.points[0], 7.5, 0);
  g_assert_cmpstr(property_of(pacer, "patrol"), ==, "[[13.75, 6.25]]");
}

static void assert_input_is_kept(const char *map, const char *input, const char *level) {
  g_autoptr(GFile) source = test_file(map, NULL);
  g_autoptr(GFile) file = test_file(input, NULL);
  g_autoptr(GFile) alias = test_file("alias", NULL);
  g_autofree char *before = test_file_contents(file);
  g_assert_cmpint(symlink(g_file_peek_path(file), g_file_peek_path(alias)), ==, 0);
  const char *words[] = {g_getenv("PROWL_CLI"),
                         "import",
                         g_file_peek_path(source),
                         "-o",
                         g_file_peek_path(alias),
                         level ? "--level" : NULL,
                         level,
                         NULL};
  g_autofree char *output = NULL;
  g_assert_cmpint(run_program(words, &output), ==, 2);
  assert_contains(output, "would replace the input");
  g_autofree char *after = test_file_contents(file);
  g_assert_cmpstr(after, ==, before);
  g_assert_true(g_file_delete(alias, NULL, NULL));
}

static void test_inputs_are_kept(void) {
  static const char *const files[][2] = {
      {"maps/yard.tmx", TMX("<tileset firstgid='1' source='../stone.tsx'/><objectgroup><object "
                            "template='lamp.tx'/></objectgroup>")},
      {"stone.tsx", "<tileset tilewidth='16'/>"},
      {"maps/lamp.tx", "<template><tileset firstgid='1' source='lamps.tsx'/><object/></template>"},
      {"maps/lamps.tsx", "<tileset tilewidth='16'/>"},
      {"game.tiled-project", "{'folders': ['maps']}"}};
  for (guint i = 0; i < G_N_ELEMENTS(files); i++)
    write_map_file(files[i][0], files[i][1]);
  for (guint i = 0; i < G_N_ELEMENTS(files); i++)
    assert_input_is_kept("maps/yard.tmx", files[i][0], NULL);

  write_map_file("two.ldtk",
                 "{'jsonVersion': '1.5.3', 'levels': [{'identifier': 'A', 'externalRelPath': "
                 "'a.ldtkl'}, {'identifier': 'B', 'externalRelPath': 'b.ldtkl'}]}");
  write_map_file("a.ldtkl", "{'pxWid': 16, 'pxHei': 16, 'layerInstances': []}");
  write_map_file("b.ldtkl", "{'pxWid': 32, 'pxHei': 16, 'layerInstances': []}");
  assert_input_is_kept("two.ldtk", "a.ldtkl", "A");
  assert_input_is_kept("two.ldtk", "b.ldtkl", "A");
}

static void test_picture_is_named(void) {
  g_autoptr(GFile) png = test_file("yard.png", NULL);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 8, 8);
  cairo_surface_write_to_png(surface, g_file_peek_path(png));
  cairo_surface_destroy(surface);
  /* The tests' own data folders lack the system's types of file. */
  const char *words[] = {
      "env", "-u", "XDG_DATA_DIRS", g_getenv("PROWL_CLI"), "import", g_file_peek_path(png), NULL};
  g_autofree char *output = NULL;
  g_assert_cmpint(run_program(words, &output), ==, 2);
  assert_contains(output,
                  "yard.png: this is a picture (PNG image), not a map. Prowl imports Tiled");
}

static void test_import_is_suggested(void) {
  static const char *const cases[][3] = {{"check", "a.tmx", TMX("")},
                                         {"solve", "a.json", "{'type': 'map'}"},
                                         {"format", "a.ldtk", "{'jsonVersion': '1.5.3'}"},
                                         {"check", "b.json", "{'cars': 2}"}};
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    write_map_file(cases[i][1], cases[i][2]);
    g_autoptr(GFile) file = test_file(cases[i][1], NULL);
    const char *words[] = {g_getenv("PROWL_CLI"), cases[i][0], g_file_peek_path(file), NULL};
    g_autofree char *output = NULL;
    g_assert_cmpint(run_program(words, &output), ==, 2);
    g_assert_cmpint(strstr(output, "prowl-cli import") != NULL, ==, *cases[i][1] == 'a');
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/command/writes-and-reports", test_writes_and_reports);
  g_test_add_func("/command/chooses-a-level", test_chooses_a_level);
  g_test_add_func("/command/bad-usage-writes-nothing", test_bad_usage_writes_nothing);
  g_test_add_func("/command/scale", test_scale);
  g_test_add_func("/command/inputs-are-kept", test_inputs_are_kept);
  g_test_add_func("/command/picture-is-named", test_picture_is_named);
  g_test_add_func("/command/import-is-suggested", test_import_is_suggested);
  return g_test_run();
}
