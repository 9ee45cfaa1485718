/* prowl-cli merge, which is also a merge driver for git. */
#include "io/merge.h"
#include "cli/commands.h"
#include "io/disk.h"
#include "io/json-source.h"
#include "io/level-file.h"

enum { BASE, OURS, THEIRS, SIDES };

typedef struct {
  GBytes *bytes[SIDES];
  char *names[SIDES];
  Level *levels[SIDES];
  ProjectDef *defs[SIDES];
} Inputs;

static void inputs_clear(Inputs *inputs) {
  for (int side = 0; side < SIDES; side++) {
    g_clear_pointer(&inputs->bytes[side], g_bytes_unref);
    g_free(inputs->names[side]);
    g_clear_pointer(&inputs->levels[side], level_unref);
    g_clear_pointer(&inputs->defs[side], project_def_unref);
  }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Inputs, inputs_clear)

static gboolean read_inputs(Inputs *inputs, char **paths, GError **error) {
  for (int side = 0; side < SIDES; side++) {
    g_autoptr(GFile) file = command_file(paths[side]);
    inputs->names[side] = g_filename_display_name(paths[side]);
    inputs->bytes[side] = disk_read(file, error);
    if (!inputs->bytes[side])
      return FALSE;
  }
  return TRUE;
}

static gboolean holds_project(GBytes *bytes) {
  g_autoptr(JsonSource) json =
      json_source_new(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), "entities", NULL);
  JsonNode *format = json ? json_object_get_member(json_source_top(json), "format") : NULL;
  return format && json_node_get_value_type(format) == G_TYPE_STRING &&
         g_str_equal(json_node_get_string(format), "prowl-project");
}

/* Types only tell which properties are links. In the middle of a merge the project may not be
 * readable. */
static ProjectDef *find_project(const char *path, gboolean *is_prefab) {
  g_autoptr(GFile) file = command_file(path);
  g_autoptr(GFile) folder = project_find_folder(file);
  g_autofree char *own = folder ? g_file_get_relative_path(folder, file) : NULL;
  ProjectDef *def = folder ? project_load(folder, NULL) : NULL;
  for (int i = 0; def && i < def->prefabs.count; i++)
    *is_prefab |= g_str_equal(project_prefab_at(def, i)->file, own);
  return def;
}

static Merged *merge_inputs(Inputs *inputs, const char *home, GError **error) {
  gboolean is_project = holds_project(inputs->bytes[OURS]);
  gboolean is_prefab = FALSE;
  g_autoptr(ProjectDef) project = is_project ? NULL : find_project(home, &is_prefab);
  LoadOptions options = {.library.types = project ? project->types : NULL};
  for (int side = 0; side < SIDES; side++) {
    gsize length = 0;
    const char *text = g_bytes_get_data(inputs->bytes[side], &length);
    if (side == BASE && length == 0)
      continue; /* git gives that for a file which both branches added */
    if (is_project)
      inputs->defs[side] = project_parse(text, (gssize)length, inputs->names[side], error);
    else
      inputs->levels[side] = level_parse_with(text, length, inputs->names[side], options, error);
    if (!inputs->defs[side] && !inputs->levels[side])
      return NULL;
  }
  if (is_project)
    return merge_projects(inputs->defs[BASE], inputs->defs[OURS], inputs->defs[THEIRS], error);
  Merged *merged =
      merge_levels(inputs->levels[BASE], inputs->levels[OURS], inputs->levels[THEIRS], error);
  if (merged && merged->has_renumbered && is_prefab)
    g_ptr_array_add(merged->conflicts,
                    g_strdup(_("ids in a prefab have changed: change “prefab_part” to match in the "
                               "copies that theirs has")));
  return merged;
}

int command_merge(const Command *command, GStrv *arguments) {
  g_autofree char *output = NULL;
  g_autofree char *path = NULL;
  const GOptionEntry options[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
       N_("Write to this file, and not to standard output"), N_("OUT")},
      {"path", 0, 0, G_OPTION_ARG_FILENAME, &path,
       N_("Where the file belongs, to name it and to find its project"), N_("FILE")},
      {0},
  };
  if (!command_parse(command, options, SIDES, arguments))
    return STATUS_TROUBLE;
  g_auto(Inputs) inputs = {0};
  g_autoptr(GError) error = NULL;
  const char *home = path ? path : (*arguments)[1 + OURS];
  g_autofree char *shown = g_filename_display_name(home);
  g_autoptr(Merged) merged =
      read_inputs(&inputs, *arguments + 1, &error) ? merge_inputs(&inputs, home, &error) : NULL;
  if (!merged)
    return path ? command_fail("%s: %s", shown, error->message)
                : command_fail("%s", error->message);
  if (command_write(merged->text, strlen(merged->text), output) != STATUS_FINE)
    return STATUS_TROUBLE;
  for (guint i = 0; i < merged->notes->len; i++)
    g_printerr(_("%s: note: %s\n"), shown, (char *)merged->notes->pdata[i]);
  for (guint i = 0; i < merged->conflicts->len; i++)
    g_printerr(_("%s: conflict: %s\n"), shown, (char *)merged->conflicts->pdata[i]);
  return merged->conflicts->len ? STATUS_LEVEL_FAULT : STATUS_FINE;
}
