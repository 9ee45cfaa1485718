#include "maps.h"

void imported_free(Imported *imported) {
  level_unref(imported->level);
  g_free(imported->report);
  g_free(imported);
}

void write_map_file(const char *name, const char *text) {
  g_autoptr(GFile) file = test_file(name, NULL);
  g_autofree char *folder = g_path_get_dirname(g_file_peek_path(file));
  g_autofree char *quoted = json_quotes(text);
  g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  g_assert_true(g_file_set_contents(g_file_peek_path(file), quoted, -1, NULL));
}

Imported *import_level(const MapFile *file, int level, const char *kinds) {
  g_autoptr(GHashTable) choices = import_choices_new();
  g_auto(GStrv) words = g_strsplit_set(kinds, " =", -1);
  for (char **word = words; *word; word += 2)
    import_choose(choices, word[0], mode_find_kind(import_level_mode(file, level), word[1]));
  g_autoptr(GArray) groups = import_list_groups(file, level, choices);
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < groups->len; i++)
    g_ptr_array_add(lines, import_group_describe(&g_array_index(groups, ImportGroup, i)));

  g_autoptr(GError) error = NULL;
  Imported *imported = g_new(Imported, 1);
  imported->level = import_convert(file, level, choices, NULL, lines, &error);
  g_assert_no_error(error);
  g_ptr_array_add(lines, g_strdup(""));
  g_ptr_array_add(lines, NULL);
  imported->report = g_strjoinv("\n", (GStrv)lines->pdata);

  /* Whatever is imported must open again unchanged. */
  g_autofree char *text = level_to_text(imported->level);
  g_autoptr(Level) opened = level_parse(text, -1, "imported", &error);
  g_assert_no_error(error);
  g_autofree char *again = level_to_text(opened);
  g_assert_cmpstr(again, ==, text);
  return imported;
}

Imported *import_path(const char *path, const char *kinds) {
  g_autoptr(GFile) source = g_file_new_for_path(path);
  g_autoptr(GError) error = NULL;
  g_autoptr(MapFile) file = import_read(source, NULL, &error);
  g_assert_no_error(error);
  return import_level(file, 0, kinds);
}

Imported *import_text(const char *text, const char *kinds) {
  g_autoptr(GFile) file = test_file("yard.map", NULL);
  write_map_file("yard.map", text);
  return import_path(g_file_peek_path(file), kinds);
}

GError *import_error(const char *text) {
  g_autoptr(GFile) source = test_file("yard.map", NULL);
  write_map_file("yard.map", text);
  GError *error = NULL;
  g_autoptr(MapFile) file = import_read(source, NULL, &error);
  g_autoptr(Level) level = file ? import_convert(file, 0, NULL, NULL, NULL, &error) : NULL;
  g_assert_null(level);
  g_assert_nonnull(error);
  assert_contains(error->message, "yard.map: ");
  return error;
}

gconstpointer entity_with_id(const Level *level, gint32 id, const Kind *kind) {
  LEVEL_FOR_EACH (slot, level, kind)
    if (level_get(level, slot)->id == id)
      return level_get(level, slot);
  g_error("no %s has the id %d in\n%s", kind->name, id, level_to_text(level));
}

int count_of_kind(const Level *level, const Kind *kind) {
  int count = 0;
  LEVEL_FOR_EACH (slot, level, kind)
    count++;
  return count;
}

double area_of_kind(const Level *level, const Kind *kind) {
  double area = 0;
  LEVEL_FOR_EACH (slot, level, kind)
    area += fabs(polygon_signed_area(level_get(level, slot)->points));
  return area;
}

gboolean is_in_obstacle(const Level *level, Vec2 point) {
  LEVEL_FOR_EACH (slot, level, &obstacle_kind)
    if (polygon_contains(level_get(level, slot)->points, point))
      return TRUE;
  return FALSE;
}

const char *property_of(gconstpointer entity, const char *name) {
  const Member *member = members_find(((const Entity *)entity)->properties, name);
  return member ? member->value : NULL;
}

char *sample_path(const char *name) {
  g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "../../shared/samples", NULL);
  if (g_file_test(folder, G_FILE_TEST_IS_DIR))
    return g_build_filename(folder, name, NULL);
  g_test_skip("there is no ../shared/samples");
  return NULL;
}
