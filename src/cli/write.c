/* The commands that write a level: new and format. */
#include "cli/commands.h"
#include "io/level-file.h"

#define OUTPUT_OPTION(path)                                                                        \
  {                                                                                                \
    "output", 'o', 0, G_OPTION_ARG_FILENAME, (path),                                               \
        N_("Write to this file, and not to standard output"), N_("OUT")                            \
  }

int command_new(const Command *command, GStrv *arguments) {
  g_autofree char *template = NULL;
  g_autofree char *output = NULL;
  const GOptionEntry options[] = {
      {"template", 0, 0, G_OPTION_ARG_STRING, &template, N_("The bundled level to write"),
       N_("NAME")},
      OUTPUT_OPTION(&output),
      {0},
  };
  if (!command_parse(command, options, 0, arguments))
    return STATUS_TROUBLE;
  g_autoptr(GError) error = NULL;
  g_autoptr(Level) level = level_load_template(template ? template : "", &error);
  return level ? command_write_level(level, output) : command_fail("%s", error->message);
}

int command_format(const Command *command, GStrv *arguments) {
  g_autofree char *output = NULL;
  const GOptionEntry options[] = {OUTPUT_OPTION(&output), {0}};
  if (!command_parse(command, options, 1, arguments))
    return STATUS_TROUBLE;
  g_autoptr(Level) level = command_load_level((*arguments)[1]);
  return level ? command_write_level(level, output) : STATUS_TROUBLE;
}
