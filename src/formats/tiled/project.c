#include "formats/tiled/project.h"

#include "formats/import/loader.h"
#include "io/disk.h"

/* Its folders start from its own, and it may list none. */
static gboolean holds_map(ImportContext *context, JsonObject *project, GFile *project_folder) {
  int count = tree_length(context, project, "folders");
  for (int i = 0; i < count; i++) {
    JsonNode *path = tree_element(project, "folders", i);
    if (json_node_get_value_type(path) != G_TYPE_STRING)
      continue;
    g_autoptr(GFile) folder =
        g_file_resolve_relative_path(project_folder, json_node_get_string(path));
    if (g_file_equal(context->job.folder, folder) || g_file_has_prefix(context->job.folder, folder))
      return TRUE;
  }
  return count == 0 || g_file_equal(context->job.folder, project_folder);
}

static void add_classes(TiledReader *reader, JsonObject *owner, const char *list) {
  JsonObject *type = NULL;
  for (int i = 0; (type = tree_item(reader->context, owner, list, i)); i++)
    if (tree_length(reader->context, type, "members") ||
        tree_length(reader->context, type, "properties"))
      g_hash_table_insert(reader->classes, g_strdup(tree_text(type, "name")),
                          json_object_ref(type));
}

/* FALSE if it is some other map's. */
static gboolean read_project(TiledReader *reader, GFile *project_folder, GFile *file) {
  ImportContext *context = reader->context;
  g_autofree char *path = g_file_get_basename(file);
  g_autofree char *name = g_filename_display_name(path);
  g_autoptr(JsonObject) project = loader_load(context, project_folder, path);
  gboolean is_its_own = project && holds_map(context, project, project_folder);
  if (is_its_own)
    add_classes(reader, project, "propertyTypes");
  /* Before Tiled 1.9, the classes of objects had a file of their own. */
  if (is_its_own && *tree_text(project, "objectTypesFile")) {
    g_autoptr(JsonObject) types =
        loader_load(context, project_folder, tree_text(project, "objectTypesFile"));
    add_classes(reader, types, "objecttypes");
    import_context_prefix_error(context, "%s", tree_text(project, "objectTypesFile"));
  }
  g_autoptr(GError) error = import_context_recover(context);
  if (error)
    g_ptr_array_add(reader->level->notes,
                    g_strdup_printf(_("The project “%s” can’t be read, so classes may lack their "
                                      "defaults: %s"),
                                    name, error->message));
  else if (g_hash_table_size(reader->classes))
    g_ptr_array_add(reader->level->notes,
                    g_strdup_printf(_("Classes have their defaults from “%s”"), name));
  return is_its_own;
}

void tiled_read_project(TiledReader *reader) {
  ImportContext *context = reader->context;
  g_autoptr(GFile) project_folder = context->job.folder && g_file_peek_path(context->job.folder)
                                        ? g_object_ref(context->job.folder)
                                        : NULL;
  while (project_folder && import_context_ok(context)) {
    g_autoptr(GPtrArray) files = disk_list(project_folder, ".tiled-project");
    for (guint i = 0; i < files->len; i++)
      if (read_project(reader, project_folder, files->pdata[i]))
        return;
    g_autoptr(GFile) inner = project_folder;
    project_folder = g_file_get_parent(inner);
  }
  reader->file->lacks_project = TRUE;
}
