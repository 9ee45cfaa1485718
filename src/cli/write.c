/* The commands that write a level: new and format. */
#include "cli/commands.h"
#include "io/level-file.h"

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

int command_new(const Command *command, GStrv *arguments) {
  g_autofree char *template = NULL;
  g_autofree char *output = NULL;
  gboolean forces = FALSE;
  const GOptionEntry options[] = {
      {"template", 0, 0, G_OPTION_ARG_STRING, &template, N_("The bundled level to write"),
       N_("NAME")},
      OUTPUT_OPTION(&output),
      {"force", 0, 0, G_OPTION_ARG_NONE, &forces, N_("Replace the file if it exists"), NULL},
      {0},
  };
  if (!command_parse(command, options, 0, arguments))
    return STATUS_TROUBLE;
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
  return level ? command_write_level(level, output) : STATUS_TROUBLE;
}
