#include "app/project/lookup.h"

#include "app/project/keeper.h"
#include "formats/import/import.h"
#include "io/disk.h"
#include "io/error.h"
#include "io/inner-path.h"
#include "io/level-file.h"
#include "io/portal.h"
#include "model/resolve.h"

struct Lookup {
  GFile *file, *sought;
  LookupAim aim;
  GHashTable *open; /* folder → ProjectDef */
};

Lookup *lookup_new(GtkApplication *application, GFile *file, LookupAim aim, GFile *sought) {
  Lookup *self = g_new(Lookup, 1);
  *self =
      (Lookup){.file = g_object_ref(file),
               .aim = aim,
               .open = g_hash_table_new_full(g_file_hash, (GEqualFunc)g_file_equal, g_object_unref,
                                             (GDestroyNotify)project_def_unref)};
  g_set_object(&self->sought, sought);
  for (GList *item = gtk_application_get_windows(application); item; item = item->next) {
    ProwlProject *project = keeper_get_project(item->data);
    if (project)
      g_hash_table_insert(self->open, g_object_ref(prowl_project_get_folder(project)),
                          project_def_ref(prowl_project_get_def(project)));
  }
  return self;
}

void lookup_free(Lookup *lookup) {
  g_object_unref(lookup->file);
  g_clear_object(&lookup->sought);
  g_hash_table_unref(lookup->open);
  g_free(lookup);
}

void finding_free(Finding *finding) {
  g_clear_object(&finding->folder);
  g_clear_pointer(&finding->project, project_reading_free);
  g_clear_pointer(&finding->version, file_version_free);
  g_clear_error(&finding->project_error);
  g_clear_error(&finding->error);
  g_free(finding->path);
  g_free(finding);
}

gboolean file_is_project_file(GFile *file) {
  g_autofree char *name = g_file_get_basename(file);
  return g_strcmp0(name, PROJECT_FILE_NAME) == 0;
}

static void find_project(const Lookup *self, Finding *finding) {
  if (g_file_query_file_type(self->file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY) {
    finding->folder = g_object_ref(self->file);
  } else if (file_is_project_file(self->file)) {
    finding->needs_folder = portal_is_alone(self->file);
    finding->folder = finding->needs_folder ? NULL : g_file_get_parent(self->file);
  } else if ((finding->folder = project_find_folder(self->file))) {
    finding->path = g_file_get_relative_path(finding->folder, self->file);
    /* One that the project could not save, such as a link that leads out of it, stands alone. */
    g_autoptr(GFile) inner = inner_path_to_file(finding->folder, finding->path, NULL);
    if (!inner)
      g_clear_object(&finding->folder);
  }
}

/* An older portal tells only the file's name. */
static char *locate(GFile *sought, GFile *folder, const GPtrArray *listed) {
  g_autofree char *place = portal_name_file(sought);
  g_autofree char *root = portal_name_file(folder);
  if (g_str_has_prefix(place, root) && place[strlen(root)] == '/')
    return inner_path_normalise(place + strlen(root) + 1, NULL);
  for (guint i = 0; i < listed->len; i++) {
    g_autofree char *name = g_path_get_basename(listed->pdata[i]);
    if (g_str_equal(name, place))
      return g_strdup(listed->pdata[i]);
  }
  return NULL;
}

static void read_member(const Lookup *self, Finding *finding, const ProjectDef *def,
                        GCancellable *cancellable) {
  g_autoptr(GPtrArray) listed = project_list_paths(def);
  if (self->sought)
    finding->path = locate(self->sought, finding->folder, listed);
  if (!finding->path || self->aim == LOOKUP_PROJECT ||
      g_ptr_array_find_with_equal_func(listed, finding->path, g_str_equal, NULL))
    return;
  g_autoptr(GFile) file = inner_path_to_file(finding->folder, finding->path, &finding->error);
  if (!file)
    return;
  g_autofree char *stamp = disk_stamp(file);
  Level *level =
      level_load_with(file, (LoadOptions){.library.types = def->types, .cancellable = cancellable},
                      &finding->error);
  if (level)
    finding->version = g_memdup2(&(FileVersion){.level = level, .stamp = g_steal_pointer(&stamp)},
                                 sizeof(FileVersion));
}

static void explain_map(GFile *file, GError **error) {
  g_autofree char *name = portal_name_file(file);
  g_clear_error(error);
  g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
              _("%s is a Tiled or LDtk map. Choose Import in the main menu to make a level of it."),
              name);
}

gpointer lookup_run(gpointer lookup, GCancellable *cancellable, int *progress, GError **error) {
  const Lookup *self = lookup;
  Finding *finding = g_new0(Finding, 1);
  if (self->aim != LOOKUP_LEVEL)
    find_project(self, finding);
  gboolean is_level = finding->path || (!finding->folder && !finding->needs_folder);
  const ProjectDef *def = finding->folder ? g_hash_table_lookup(self->open, finding->folder) : NULL;
  if (finding->folder && !def) {
    finding->project =
        project_read(finding->folder, cancellable, progress, &finding->project_error);
    def = finding->project ? finding->project->def : NULL;
  }
  if (def) {
    read_member(self, finding, def, cancellable);
  } else {
    g_clear_object(&finding->folder);
    if (is_level && self->aim != LOOKUP_PROJECT)
      finding->version = file_version_read(self->file, cancellable, progress, &finding->error);
  }
  if (finding->version && self->aim == LOOKUP_ANYTHING && portal_is_alone(self->file) && !def) {
    g_autofree char *lack = level_describe_unresolved(finding->version->level);
    finding->needs_folder = lack != NULL;
  }
  if (finding->error && !g_cancellable_is_cancelled(cancellable) && import_recognises(self->file))
    explain_map(self->file, &finding->error);
  return finding;
}
