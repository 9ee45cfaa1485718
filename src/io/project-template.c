#include "io/project-template.h"

#include "io/error.h"
#include "io/inner-path.h"
#include "io/journal.h"
#include "io/json-text.h"
#include "io/level-file.h"
#include "io/level-language.h"
#include "io/portal.h"
#include "io/project-file.h"
#include "levels-resources.h"
#include "model/types.h"

/* Each is a folder in data/projects. */
static const char *const templates[] = {
    [PROJECT_STARTER] = "starter", [PROJECT_SAMPLE] = "night-work", NULL};

static char *read_bundled(const char *template, const char *path) {
  g_autofree char *full = g_strjoin("/", "/app/prowl/Prowl/projects", template, path, NULL);
  g_autoptr(GBytes) bytes =
      g_resource_lookup_data(levels_get_resource(), full, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_assert(bytes);
  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void translate_def(ProjectDef *def) {
  bundled_text_translate(&def->name);
  for (int i = 0; i < def->prefabs.count; i++)
    bundled_text_translate(&project_prefab_at(def, i)->name);
  g_autoptr(GPtrArray) english = g_steal_pointer(&def->types);
  for (int i = 0; i < types_count(english); i++) {
    g_autoptr(Entity) type = entity_copy(types_at(english, i));
    bundled_text_translate(&type->type_name);
    types_put(&def->types, type);
  }
}

static GArray *list_files(const char *template, const char *name, gboolean translates,
                          GError **error) {
  g_autofree char *text = read_bundled(template, PROJECT_FILE_NAME);
  g_autoptr(ProjectDef) def = project_parse(text, -1, template, error);
  if (!def)
    return NULL;
  if (translates)
    translate_def(def);
  if (name && *name) {
    g_free(def->name);
    def->name = g_utf8_make_valid(name, -1);
  }

  g_autoptr(GArray) files = journal_new_changes();
  g_autoptr(GPtrArray) paths = project_list_paths(def);
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *source = read_bundled(template, paths->pdata[i]);
    g_autoptr(Level) level = level_parse(source, -1, paths->pdata[i], error);
    if (!level)
      return NULL;
    if (translates)
      bundled_level_translate(level);
    journal_add_change(files, paths->pdata[i], level_to_text(level));
  }
  for (int i = 0; i < def->tests.count; i++) {
    const char *path = project_test_at(def, i)->replay;
    journal_add_change(files, path, read_bundled(template, path));
  }
  journal_add_change(files, PROJECT_FILE_NAME, project_to_text(def));
  return g_steal_pointer(&files);
}

/* The project file is the last, and the one to name if several are there. */
static gboolean check_unused(GFile *folder, const GArray *files, GError **error) {
  for (guint i = files->len; i--;) {
    g_autoptr(GFile) file =
        inner_path_to_file(folder, g_array_index(files, FileChange, i).path, error);
    if (!file)
      return FALSE;
    if (g_file_query_exists(file, NULL)) {
      g_autofree char *name = portal_name_file(file);
      g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                  _("%s already exists: choose another folder"), name);
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean create(GFile *folder, const char *template, const char *name, gboolean translates,
                       GError **error) {
  g_autoptr(GArray) files = list_files(template, name, translates, error);
  return files && check_unused(folder, files, error) &&
         (g_file_query_file_type(folder, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY ||
          g_file_make_directory_with_parents(folder, NULL, error)) &&
         journal_commit(folder, files, error);
}

gboolean project_create(GFile *folder, ProjectTemplate template, const char *name, GError **error) {
  return create(folder, templates[template], name, TRUE, error);
}

gboolean project_create_in_english(GFile *folder, const char *template, const char *name,
                                   GError **error) {
  if (g_strv_contains(templates, template))
    return create(folder, template, name, FALSE, error);
  g_autoptr(GString) known = g_string_new(NULL);
  for (int i = 0; templates[i]; i++)
    json_text_list_name(known, templates[i]);
  g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
              _("“%s” must be one of %s, not \"%s\""), "--template", known->str, template);
  return FALSE;
}
