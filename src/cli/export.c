#include "cli/commands.h"
#include "formats/build-plan.h"
#include "formats/formats.h"

static int fail_format(const char *name) {
  g_autofree char *known = export_format_list_names();
  return name ? command_fail(_("--format must be one of %s, not “%s”"), known, name)
              : command_fail(_("--format is missing. It is one of %s"), known);
}

static int write_export(const ExportFormat *format, ExportJob job, const char *source,
                        const char *output) {
  g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
  job.notes = notes;
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = export_to_bytes(format, job, &error);
  g_autofree char *shown = g_filename_display_name(source);
  if (!bytes)
    return command_fail("%s: %s", shown, error->message);
  int status = command_write(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), output);
  for (guint i = 0; status == STATUS_FINE && i < notes->len; i++)
    g_printerr("%s: %s\n", shown, (const char *)notes->pdata[i]);
  return status;
}

static int export_level(const ExportFormat *format, ExportJob job, const char *source,
                        const char *output) {
  g_autoptr(GFile) original = command_file(source);
  if (!command_check_output(output, &original, 1))
    return STATUS_TROUBLE;
  g_autoptr(Level) level = command_load_level(source);
  if (!level || !command_check_project_output(output, level, original))
    return STATUS_TROUBLE;
  if (!command_check_resolved(level, source))
    return STATUS_LEVEL_FAULT;
  job.level = level;
  return write_export(format, job, source, output);
}

static int export_project(const ExportFormat *format, ExportJob job, const char *source,
                          const char *output) {
  g_autoptr(GFile) folder = command_find_project(source);
  g_autoptr(GError) error = NULL;
  g_autoptr(ProjectContents) project = project_contents_load(folder, NULL, &error);
  if (!project)
    return command_fail("%s", error->message);
  g_autoptr(GPtrArray) paths = project_list_sources(project->def);
  g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func(g_object_unref);
  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add(inputs, g_file_resolve_relative_path(folder, paths->pdata[i]));
  if (!command_check_output(output, (GFile **)inputs->pdata, inputs->len))
    return STATUS_TROUBLE;
  for (guint i = 0; i < project->levels->len; i++)
    if (!command_check_resolved(project->levels->pdata[i], project->def->levels[i]))
      return STATUS_LEVEL_FAULT;
  job.project = project;
  return write_export(format, job, source, output);
}

int command_export(const Command *command, GStrv *arguments) {
  g_autofree char *name = NULL;
  g_autofree char *output = NULL;
  g_autofree char *seed = NULL;
  ExportJob job = {.seed = NAN};
  const GOptionEntry options[] = {
      {"format", 0, 0, G_OPTION_ARG_STRING, &name,
       N_("runtime, baked, tiled, godot, gltf, svg, png or html"), N_("FORMAT")},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The file to write"), N_("OUT")},
      {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_("Use this seed, and not the level’s"), N_("N")},
      {"godot-3", 0, 0, G_OPTION_ARG_NONE, &job.for_godot_3,
       N_("Write a scene for Godot 3, and not for Godot 4"), NULL},
      {"translate", 0, 0, G_OPTION_ARG_NONE, &job.translates,
       N_("Word a map or a page in your language, and not in English"), NULL},
      {0},
  };
  if (!command_parse(command, options, 1, arguments) ||
      !command_read_number("--seed", seed, -LIMIT_SEED, LIMIT_SEED, &job.seed))
    return STATUS_TROUBLE;
  const ExportFormat *format = export_format_find(name);
  if (!format)
    return fail_format(name);
  if (!output)
    return command_fail(_("an export needs a file to write: give one with -o"));
  const char *source = (*arguments)[1];
  g_autofree char *base = g_path_get_basename(source);
  gboolean is_project =
      g_file_test(source, G_FILE_TEST_IS_DIR) || g_str_equal(base, PROJECT_FILE_NAME);
  return (is_project ? export_project : export_level)(format, job, source, output);
}
