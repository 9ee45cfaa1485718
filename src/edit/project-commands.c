#include "edit/project-commands.h"

#include "io/inner-path.h"
#include "io/level-file.h"

ProwlDocument *project_find_document(ProwlProject *project, const char *path) {
  ProwlDocumentFile *document_file = prowl_project_get_document_file(project, path);
  return document_file ? prowl_document_file_get_document(document_file) : NULL;
}

char *project_dup_title(ProwlProject *project) {
  const char *name = prowl_project_get_def(project)->name;
  g_autofree char *folder = g_file_get_basename(prowl_project_get_folder(project));
  return name ? g_strdup(name) : g_filename_display_name(folder);
}

char *project_dup_title_of(ProwlProject *project, const char *path) {
  ProwlDocument *document = project_find_document(project, path);
  const ProjectPrefab *prefab = prowl_project_get_prefab(project, document);
  const char *name =
      document ? level_settings(prowl_document_get_level(document))->entity.name : NULL;
  if (prefab || name)
    return g_strdup(prefab ? prefab->name : name);
  g_autofree char *stem = project_level_name(path);
  return g_utf8_make_valid(stem, -1);
}

int project_index_of(ProwlProject *project, const char *path) {
  GStrv levels = prowl_project_get_def(project)->levels;
  for (int i = 0; levels && levels[i]; i++)
    if (g_str_equal(levels[i], path))
      return i;
  return -1;
}

gboolean project_lists(ProwlProject *project, const char *path) {
  g_autoptr(GPtrArray) paths = project_list_paths(prowl_project_get_def(project));
  return g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL);
}

static void set_text(char **text, const char *value) {
  char *copy = value && *value ? g_strdup(value) : NULL;
  g_free(*text);
  *text = copy;
}

static const Field *list_named(const char *name) {
  return record_type_find(&project_def_type, name);
}

static void insert_level(ProjectDef *def, int index, const char *path) {
  int count = project_level_count(def);
  def->levels = g_renew(char *, def->levels, count + 2);
  for (int i = count; i > index; i--)
    def->levels[i] = def->levels[i - 1];
  def->levels[index] = g_strdup(path);
  def->levels[count + 1] = NULL;
}

static void delete_level(ProjectDef *def, int index) {
  g_free(def->levels[index]);
  for (int i = index; (def->levels[i] = def->levels[i + 1]); i++)
    continue;
  if (!def->levels[0])
    g_clear_pointer(&def->levels, g_free);
}

void project_rename(ProwlProject *project, const char *name) {
  set_text(&prowl_project_begin(project, _("Rename Project"))->name, name);
  prowl_project_commit(project);
}

static char *invent_path(ProwlProject *project, const char *neighbour, const char *title,
                         ProwlDocument *own) {
  g_autofree char *folder = neighbour ? g_path_get_dirname(neighbour) : g_strdup("levels");
  return prowl_project_invent_path(project, folder, title, LEVEL_SUFFIX, own);
}

char *project_add_new_level(ProwlProject *project, const Level *level, const char *title,
                            const char *after) {
  const ProjectDef *def = prowl_project_get_def(project);
  int index = after ? project_index_of(project, after) + 1 : project_level_count(def);
  char *path = invent_path(project, index ? def->levels[index - 1] : NULL, title, NULL);
  g_autoptr(Level) copy = level_snapshot(level);
  set_text(&((Entity *)level_edit_settings(copy))->name, title);
  insert_level(prowl_project_begin(project, _("Add Level")), index, path);
  prowl_project_add_document(project, path, &(FileVersion){.level = copy});
  prowl_project_commit(project);
  return path;
}

void project_list_level(ProwlProject *project, const char *path) {
  if (project_lists(project, path))
    return;
  ProjectDef *def = prowl_project_begin(project, _("Add Level"));
  insert_level(def, project_level_count(def), path);
  prowl_project_commit(project);
  ProwlDocumentFile *document_file = prowl_project_get_document_file(project, path);
  if (document_file && prowl_project_get_fault(project, path)) /* its file must be made again */
    prowl_document_file_mark_unsaved(document_file);
}

void project_remove_level(ProwlProject *project, const char *path) {
  int index = project_index_of(project, path);
  g_return_if_fail(index >= 0);
  ProjectDef *def = prowl_project_begin(project, _("Remove Level"));
  delete_level(def, index);
  for (int i = def->tests.count - 1; i >= 0; i--)
    if (g_str_equal(project_test_at(def, i)->level, path))
      field_list_remove(list_named("tests"), def, i);
  prowl_project_commit(project);
}

void project_move_level(ProwlProject *project, const char *path, int index) {
  int from = project_index_of(project, path);
  g_return_if_fail(from >= 0);
  ProjectDef *def = prowl_project_begin(project, _("Move Level"));
  delete_level(def, from);
  int last = project_level_count(def);
  insert_level(def, CLAMP(index, 0, last), path);
  prowl_project_commit(project);
}

void project_rename_level(ProwlProject *project, const char *path, const char *title) {
  int index = project_index_of(project, path);
  ProwlDocument *document = project_find_document(project, path);
  g_return_if_fail(index >= 0 && document);
  g_autofree char *new_path = invent_path(project, path, title, document);
  ProjectDef *def = prowl_project_begin(project, _("Rename Level"));
  prowl_project_add_path(project, document, new_path);
  set_text(&def->levels[index], new_path);
  for (int i = 0; i < def->tests.count; i++)
    if (g_str_equal(project_test_at(def, i)->level, path))
      set_text(&project_test_at(def, i)->level, new_path);
  prowl_project_join(project, document);
  set_text(&((Entity *)prowl_document_edit(document, SETTINGS_SLOT))->name, title);
  prowl_project_commit(project);
}

gboolean project_set_export(ProwlProject *project, int index, const char *format, const char *to,
                            GError **error) {
  g_autofree char *path = inner_path_normalise(to, error);
  if (!path)
    return FALSE;
  gboolean is_new = index >= prowl_project_get_def(project)->exports.count;
  ProjectDef *def = prowl_project_begin(project, is_new ? _("Add Export") : _("Change Export"));
  ProjectExport *export = is_new ? field_list_insert(list_named("exports"), def, def->exports.count)
                                 : project_export_at(def, index);
  set_text(&export->format, format);
  set_text(&export->to, path);
  prowl_project_commit(project);
  return TRUE;
}

void project_remove_export(ProwlProject *project, int index) {
  field_list_remove(list_named("exports"), prowl_project_begin(project, _("Remove Export")), index);
  prowl_project_commit(project);
}

void project_add_test(ProwlProject *project, const char *level, const char *replay,
                      Expectation expect) {
  ProjectDef *def = prowl_project_begin(project, _("Keep as Test"));
  ProjectTest *test = field_list_insert(list_named("tests"), def, def->tests.count);
  set_text(&test->level, level);
  set_text(&test->replay, replay);
  test->expect = expect;
  prowl_project_commit(project);
}

void project_remove_test(ProwlProject *project, int index) {
  field_list_remove(list_named("tests"), prowl_project_begin(project, _("Remove Test")), index);
  prowl_project_commit(project);
}
