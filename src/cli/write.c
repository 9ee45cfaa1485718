/* The commands that write a level, or a new project: new and format. */
#include "cli/commands.h"
#include "io/level-file.h"
#include "io/project-template.h"

#define OUTPUT_OPTION(path)                                                                        \
  {                                                                                                \
    "output", 'o', 0, G_OPTION_ARG_FILENAME, (path),                                               \
        N_("Write to this file, and not to standard output"), N_("OUT")                            \
  }

static gboolean check_unused(const char *path) {
  g_autoptr(GFile) file = command_is_stdout(path) ? NULL : command_file(path);
  if (!file || g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    return TRUE;
  g_autofree char *shown = g_filename_display_name(path);
  command_fail(_("%s already exists: give another file, or replace it with --force"), shown);
  return FALSE;
}

static int new_project(const char *path, const char *template) {
  g_autofree char *inside = g_build_filename(path, ".", NULL);
  g_autoptr(GFile) folder = command_file(g_file_test(path, G_FILE_TEST_IS_DIR) ? inside : path);
  g_autoptr(GError) error = NULL;
  return project_create_in_english(folder, template ? template : "starter", NULL, &error)
             ? STATUS_FINE
             : command_fail("%s", error->message);
}

int command_new(const Command *command, GStrv *arguments) {
  g_autofree char *template = NULL;
  g_autofree char *output = NULL;
  gboolean forces = FALSE;
  g_autofree char *project = NULL;
  const GOptionEntry options[] = {
      {"template", 0, 0, G_OPTION_ARG_STRING, &template,
       N_("The bundled level or project to write"), N_("NAME")},
      OUTPUT_OPTION(&output),
      {"force", 0, 0, G_OPTION_ARG_NONE, &forces, N_("Replace the file if it exists"), NULL},
      {"project", 0, 0, G_OPTION_ARG_FILENAME, &project, N_("Make a project in this folder"),
       N_("DIR")},
      {0},
  };
  if (!command_parse(command, options, 0, arguments))
    return STATUS_TROUBLE;
  if (project && (output || forces))
    return command_fail(_("--project takes neither -o nor --force"));
  if (project)
    return new_project(project, template);
  g_autoptr(GError) error = NULL;
  g_autoptr(Level) level = level_load_template(template ? template : "", &error);
  if (!level)
    return command_fail("%s", error->message);
  return forces || check_unused(output) ? command_write_level(level, output) : STATUS_TROUBLE;
}

int command_format(const Command *command, GStrv *arguments) {
  g_autofree char *output = NULL;
  const GOptionEntry options[] = {OUTPUT_OPTION(&output), {0}};
  if (!command_parse(command, options, 1, arguments))
    return STATUS_TROUBLE;
  g_autoptr(Level) level = command_load_level((*arguments)[1]);
  g_autoptr(GFile) source = command_file((*arguments)[1]);
  return level && command_check_project_output(output, level, source)
             ? command_write_level(level, output)
             : STATUS_TROUBLE;
}
