#include "formats/build-plan.h"

#include <glib/gstdio.h>

#include "io/inner-path.h"
#include "io/journal.h"
#include "io/portal.h"

typedef struct {
  GFile *folder;
  /* From a file's identity to a path in the project. */
  GHashTable *sources, *targets, *folders;
} Claims;

/* The same for every name of a file, whether it exists yet or not. */
static char *identify(const char *path) {
  GStatBuf status;
  if (g_stat(path, &status) == 0)
    return g_strdup_printf("%" G_GUINT64_FORMAT ":%" G_GUINT64_FORMAT, (guint64)status.st_dev,
                           (guint64)status.st_ino);
  g_autofree char *parent = g_path_get_dirname(path);
  g_autofree char *name = g_path_get_basename(path);
  g_autofree char *above = g_str_equal(parent, path) ? g_strdup("") : identify(parent);
  return g_strjoin("/", above, name, NULL);
}

static char *identify_inner(const Claims *claims, const char *path) {
  g_autofree char *full = g_build_filename(g_file_peek_path(claims->folder), path, NULL);
  return identify(full);
}

GPtrArray *project_list_sources(const ProjectDef *def) {
  GPtrArray *paths = project_list_paths(def);
  g_ptr_array_add(paths, (gpointer)PROJECT_FILE_NAME);
  g_ptr_array_add(paths, (gpointer)JOURNAL_NAME);
  for (int i = 0; i < def->tests.count; i++) {
    g_ptr_array_add(paths, project_test_at(def, i)->level);
    g_ptr_array_add(paths, project_test_at(def, i)->replay);
  }
  return paths;
}

static void claim_sources(const Claims *claims, const ProjectDef *def) {
  g_autoptr(GPtrArray) paths = project_list_sources(def);
  for (guint i = 0; i < paths->len; i++)
    g_hash_table_insert(claims->sources, identify_inner(claims, paths->pdata[i]), paths->pdata[i]);
}

/* The file that stands where one of the target's folders must, or NULL. */
static char *claim_folders(const Claims *claims, const char *target) {
  for (const char *end = strchr(target, '/'); end; end = strchr(end + 1, '/')) {
    g_autofree char *path = g_strndup(target, (gsize)(end - target));
    g_autofree char *full = g_build_filename(g_file_peek_path(claims->folder), path, NULL);
    char *identity = identify(full);
    gboolean is_file = g_hash_table_contains(claims->targets, identity) ||
                       g_hash_table_contains(claims->sources, identity) ||
                       g_file_test(full, G_FILE_TEST_IS_REGULAR);
    g_hash_table_add(claims->folders, identity);
    if (is_file)
      return g_steal_pointer(&path);
  }
  return NULL;
}

static gboolean claim_target(const Claims *claims, const BuildTarget *target, const char *level,
                             GError **error) {
  g_autofree char *obstacle = claim_folders(claims, target->path);
  g_autofree char *identity = identify_inner(claims, target->path);
  g_autofree char *name = g_path_get_basename(target->path);
  const char *rival = g_hash_table_lookup(claims->targets, identity);
  const char *source = g_hash_table_lookup(claims->sources, identity);
  /* Another project file would take the levels below it out of this project. */
  if (source || g_str_equal(name, PROJECT_FILE_NAME))
    g_set_error(error, PROWL_EXPORT_ERROR, 0,
                _("“%s” would take the place of the project’s own “%s”"), target->path,
                source ? source : name);
  else if (g_strcmp0(rival, level) == 0)
    g_set_error(error, PROWL_EXPORT_ERROR, 0, _("another export writes “%s” too"), target->path);
  else if (rival)
    g_set_error(error, PROWL_EXPORT_ERROR, 0,
                _("“%s” and “%s” would both be written to “%s”. Each level needs a file name of "
                  "its own, and “to” needs {name}"),
                rival, level, target->path);
  else if (obstacle || g_hash_table_contains(claims->folders, identity) ||
           g_file_test(g_file_peek_path(target->file), G_FILE_TEST_IS_DIR))
    g_set_error(error, PROWL_EXPORT_ERROR, 0, _("“%s” would be both a file and a folder"),
                obstacle ? obstacle : target->path);
  else
    return g_hash_table_insert(claims->targets, g_steal_pointer(&identity), (gpointer)level);
  return FALSE;
}

static gboolean check_format(const ProjectExport *export, GError **error) {
  if (export_format_find(export->format))
    return TRUE;
  g_autofree char *known = export_format_list_names();
  g_set_error(error, PROWL_EXPORT_ERROR, 0, _("“%s” must be one of %s, not \"%s\""), "format",
              known, export->format ? export->format : "");
  return FALSE;
}

static void name_export(GError **error, GFile *folder, int index) {
  g_autoptr(GFile) file = g_file_get_child(folder, PROJECT_FILE_NAME);
  g_autofree char *name = portal_name_file(file);
  g_prefix_error(error, "%s: exports[%d]: ", name, index);
}

static void target_clear(gpointer target) {
  g_free(((BuildTarget *)target)->path);
  g_clear_object(&((BuildTarget *)target)->file);
}

static gboolean add_target(GArray *targets, const Claims *claims, const ProjectDef *def, int index,
                           const char *level, GError **error) {
  const ProjectExport *export = project_export_at(def, index);
  g_autofree char *name = project_level_name(level);
  g_autoptr(GString) path = g_string_new(export->to);
  g_string_replace(path, "{name}", name, 0);
  BuildTarget target = {.export = export,
                        .format = export_format_find(export->format),
                        .file = inner_path_to_file(claims->folder, path->str, error)};
  if (!target.file)
    return FALSE;
  target.path = inner_path_normalise(path->str, NULL);
  g_array_append_val(targets, target);
  if (claim_target(claims, &target, level, error))
    return TRUE;
  name_export(error, claims->folder, index);
  return FALSE;
}

gboolean export_is_of_project(const ProjectExport *export) {
  return export_format_find(export->format)->takes_project && !strstr(export->to, "{name}");
}

GArray *build_plan(GFile *folder, const ProjectDef *def, GError **error) {
  for (int i = 0; i < def->exports.count; i++)
    if (!check_format(project_export_at(def, i), error)) {
      name_export(error, folder, i);
      return NULL;
    }
  g_autoptr(GHashTable) sources = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) written = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Claims claims = {.folder = folder, .sources = sources, .targets = written, .folders = folders};
  claim_sources(&claims, def);
  g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(BuildTarget));
  g_array_set_clear_func(targets, target_clear);
  for (char **level = def->levels; level && *level; level++)
    for (int i = 0; i < def->exports.count; i++)
      if (!export_is_of_project(project_export_at(def, i)) &&
          !add_target(targets, &claims, def, i, *level, error))
        return NULL;
  for (int i = 0; def->levels && i < def->exports.count; i++)
    if (export_is_of_project(project_export_at(def, i)) &&
        !add_target(targets, &claims, def, i, PROJECT_FILE_NAME, error))
      return NULL;
  return g_steal_pointer(&targets);
}
