#include "exports.h"

#include <sys/wait.h>

#include "model/prototype.h"
#include "model/types.h"

Level *awkward_level(void) {
  g_autoptr(GFile) file =
      g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "formats", "awkward.prowl.json", NULL));
  g_autoptr(GError) error = NULL;
  Level *level = level_load(file, &error);
  g_assert_no_error(error);
  return level;
}

GPtrArray *bundled_levels(void) {
  GPtrArray *levels = g_ptr_array_new_with_free_func((GDestroyNotify)level_unref);
  for (int i = 0; mode_at(i); i++)
    for (const Template *bundled = mode_at(i)->templates; bundled->name; bundled++)
      g_ptr_array_add(levels, level_load_template(bundled->name, NULL));
  return levels;
}

char *export_as(const char *format, ExportJob job, GStrv *notes) {
  g_autofree char *name = g_strconcat("level", export_format_find(format)->suffix, NULL);
  g_autoptr(GFile) file = test_file(name, NULL);
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) got = export_to_file(export_format_find(format), job, file, &error);
  g_assert_no_error(error);
  if (notes)
    *notes = g_steal_pointer(&got);
  return g_file_get_path(file);
}

char *export_level_as(const char *format, const Level *level) {
  return export_as(format, (ExportJob){.level = level, .seed = NAN}, NULL);
}

GBytes *read_bytes(const char *path) {
  char *contents = NULL;
  gsize length = 0;
  g_assert_true(g_file_get_contents(path, &contents, &length, NULL));
  return g_bytes_new_take(contents, length);
}

JsonNode *parse_json(const char *text, gssize length) {
  g_autoptr(JsonParser) parser = json_parser_new();
  g_autoptr(GError) error = NULL;
  json_parser_load_from_data(parser, text, length, &error);
  g_assert_no_error(error);
  return json_parser_steal_root(parser);
}

int run_program(const char *const *words, char **output) {
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;
  g_autoptr(GError) error = NULL;
  int status = 0;
  g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &err, &status,
               &error);
  g_assert_no_error(error);
  g_assert_true(WIFEXITED(status));
  *output = g_strconcat(out, err, NULL);
  return WEXITSTATUS(status);
}

gboolean have_program(const char *name) {
  g_autofree char *path = g_find_program_in_path(name);
  if (!path)
    g_test_skip_printf("%s is not installed", name);
  return path != NULL;
}

gboolean have_node_package(const char *name) {
  if (g_file_test(g_test_get_filename(G_TEST_DIST, "..", "node_modules", name, NULL),
                  G_FILE_TEST_IS_DIR))
    return have_program("node");
  g_test_skip_printf("%s is not installed: run npm ci", name);
  return FALSE;
}

Level *furnished_level(void) {
#define COVER(id, x, style)                                                                        \
  ",{'id': " #id ", 'kind': 'area', 'points': [[" #x ", 1], [" #x ".9, 1], [" #x ".9, 2.6], [" #x  \
  ", 2.6]], 'cover': true, 'colour': 'red', 'cover_style': '" style "'}"
  return test_level(
      "", "{'id': 1, 'kind': 'player', 'position': [5, 4], 'group': 'Crew'},"
          "{'id': 2, 'kind': 'room', 'points': [[0, 0], [10, 0], [10, 8], [0, 8]], 'floor': "
          "'wood', 'colour': 'blue', 'height': 3},"
          "{'id': 3, 'kind': 'opening', 'position': [5, 0], 'width': 3, 'barrier': 'glass'},"
          "{'id': 4, 'kind': 'opening', 'position': [10, 4]},"
          "{'id': 5, 'kind': 'opening', 'position': [5, 8], 'barrier': 'curtain'},"
          "{'id': 6, 'kind': 'wall', 'points': [[20, 0], [24, 0]], 'barrier': 'low'},"
          "{'id': 7, 'kind': 'obstacle', 'points': [[20, 2], [22, 2], [22, 4], [20, 4]], 'height': "
          "0.5}" COVER(8, 1, "bushes") COVER(9, 3, "plants") COVER(10, 5, "crates")
              COVER(11, 7, "furniture"));
}

Level *with_types(const Level *level) {
  Level *typed = level_snapshot(level);
  Entity *settings = level_edit_settings(typed);
  LEVEL_FOR_EACH (slot, level, NULL) {
    if (level_get(level, slot)->kind->is_editor_only)
      continue;
    Entity *entity = entity_copy(level_get(level, slot));
    g_autofree char *name = g_strdup_printf("type %d", entity->id);
    g_autoptr(Entity) type = type_new_from(entity, name, NULL);
    types_put(&settings->types, type);
    entity_adopt(entity, type);
    entity_unref(typed->slots->pdata[slot]);
    typed->slots->pdata[slot] = entity;
  }
  return typed;
}
