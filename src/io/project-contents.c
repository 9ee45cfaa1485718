#include "io/project-contents.h"

#include "io/disk.h"
#include "io/error.h"
#include "io/inner-path.h"
#include "io/portal.h"
#include "io/project-library.h"
#include "model/types.h"
#include "model/unknown.h"

ProjectContents *project_contents_new(GFile *folder, ProjectDef *def) {
  ProjectContents *contents = g_new(ProjectContents, 1);
  *contents =
      (ProjectContents){.folder = g_object_ref(folder),
                        .def = def,
                        .levels = g_ptr_array_new_with_free_func((GDestroyNotify)level_unref),
                        .checksums = g_ptr_array_new_with_free_func(g_free)};
  return contents;
}

void project_contents_free(ProjectContents *contents) {
  g_object_unref(contents->folder);
  g_clear_pointer(&contents->def, project_def_unref);
  g_ptr_array_unref(contents->levels);
  g_ptr_array_unref(contents->checksums);
  g_free(contents);
}

/* Every other command would give it the types of the nearer project. */
static gboolean check_owner(GFile *folder, GFile *file, GError **error) {
  g_autoptr(GFile) owner = project_find_folder(file);
  if (!owner || g_file_equal(owner, folder))
    return TRUE;
  g_autofree char *name = portal_name_file(file);
  g_autofree char *place = portal_name_file(owner);
  g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
              _("%s belongs to another project, the one in %s"), name, place);
  return FALSE;
}

static gboolean add_level(ProjectContents *contents, const char *path, LoadOptions options,
                          GError **error) {
  g_autoptr(GFile) file = inner_path_to_file(contents->folder, path, error);
  g_autoptr(GBytes) bytes = file && check_owner(contents->folder, file, error)
                                ? disk_read_cancellable(file, options.cancellable, error)
                                : NULL;
  if (!bytes)
    return FALSE;
  g_autofree char *name = portal_name_file(file);
  Level *level = level_parse_with(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), name,
                                  options, error);
  if (!level)
    return FALSE;
  g_ptr_array_add(contents->levels, level);
  g_ptr_array_add(contents->checksums, g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes));
  return TRUE;
}

ProjectContents *project_contents_load(GFile *folder, GCancellable *cancellable, GError **error) {
  g_autoptr(ProjectContents) contents = project_contents_new(folder, project_load(folder, error));
  g_auto(Library) library = {0};
  if (!contents->def || !project_load_library(folder, contents->def, &library, error))
    return NULL;
  for (char **path = contents->def->levels; path && *path; path++)
    if (!add_level(contents, *path, (LoadOptions){.library = library, .cancellable = cancellable},
                   error))
      return NULL;
  return g_steal_pointer(&contents);
}

typedef struct {
  GPtrArray *sentences;
  const char *title;
} Describing;

static gboolean describe(const Unknown *unknown, gpointer data) {
  const Describing *self = data;
  const Field *nearest = unknown_nearest_field(unknown);
  g_ptr_array_add(self->sentences,
                  nearest ? g_strdup_printf(_("%s: “%s” is ignored. Should it be “%s”?"),
                                            self->title, unknown->path, nearest->name)
                          : g_strdup_printf(_("%s has “%s”, which the game ignores"), self->title,
                                            unknown->path));
  return TRUE;
}

GPtrArray *project_describe_unknown(const ProjectDef *def) {
  GPtrArray *sentences = g_ptr_array_new_with_free_func(g_free);
  record_visit_unknown(&project_def_type, def, describe,
                       &(Describing){.sentences = sentences, .title = _("The project")});
  for (int i = 0; i < types_count(def->types); i++) {
    const Entity *type = types_at(def->types, i);
    g_autofree char *title = g_strdup_printf(_("The type “%s”"), type->type_name);
    Describing describing = {.sentences = sentences, .title = title};
    record_visit_unknown(&type->kind->type, type, describe, &describing);
    record_visit_unknown(&type_traits_type, type->traits, describe, &describing);
  }
  return sentences;
}
