#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "formats/import/import.h"
#include "io/locale.h"
#include "io/project-library.h"
#include "model/resolve.h"

int command_fail(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_printerr("prowl-cli: %s\n", message);
  return STATUS_TROUBLE;
}

static gboolean is_count_right(int wanted, int count) {
  if (wanted == OPTIONAL_FOLDER)
    return count <= 1;
  return wanted == SOME_FILES ? count > 0 : count == wanted;
}

gboolean command_parse(const Command *command, const GOptionEntry *options, int file_count,
                       GStrv *arguments) {
  g_autofree char *program = g_strconcat("prowl-cli ", command->name, NULL);
  const char *operand = file_count == OPTIONAL_FOLDER ? _("[DIR]") : _("FILE");
  g_autoptr(GOptionContext) context = g_option_context_new(file_count ? operand : NULL);
  g_autoptr(GError) error = NULL;
  g_set_prgname(program);
  g_option_context_set_summary(context, _(command->summary));
  g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv(context, arguments, &error))
    command_fail("%s", error->message);
  else if (is_count_right(file_count, (int)g_strv_length(*arguments) - 1))
    return TRUE;
  g_printerr(_("Usage: %s %s\n"), program, _(command->parameters));
  return FALSE;
}

gboolean command_read_number(const char *option, const char *text, double min, double max,
                             double *value) {
  gint64 number = 0;
  g_autoptr(GError) error = NULL;
  if (text && !g_ascii_string_to_signed(text, 10, (gint64)min, (gint64)max, &number, &error)) {
    command_fail("%s: %s", option, error->message);
    return FALSE;
  }
  if (text)
    *value = (double)number;
  return TRUE;
}

gboolean command_read_time_limit(const char *text, double *seconds) {
  if (!text || (locale_parse_number(text, seconds) && *seconds >= 0 && *seconds <= 1e6))
    return TRUE;
  command_fail(_("--time-limit: “%s” is not a number of seconds"), text);
  return FALSE;
}

/* GIO takes ".." by its spelling, which leads elsewhere from a linked folder. */
GFile *command_file(const char *path) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *name = g_path_get_basename(path);
  g_autofree char *real = strstr(folder, "..") ? realpath(folder, NULL) : NULL;
  return real ? g_file_new_build_filename(real, name, NULL) : g_file_new_for_commandline_arg(path);
}

static void suggest_import(const char *path) {
  g_autofree char *shown = g_filename_display_name(path);
  g_autofree char *quoted = g_shell_quote(shown);
  command_fail(_("%s: this is a Tiled or LDtk map, not a level. Make a level from it with: "
                 "prowl-cli import %s -o level.prowl.json"),
               shown, quoted);
}

Level *command_load_level(const char *path) {
  g_autoptr(GFile) file = command_file(path);
  g_autoptr(GError) error = NULL;
  Level *level = project_load_level(file, (LoadOptions){0}, &error);
  if (!level && import_recognises(file))
    suggest_import(path);
  else if (!level)
    command_fail("%s", error->message);
  return level;
}

gboolean command_check_resolved(const Level *level, const char *path) {
  g_autofree char *unresolved = level_describe_unresolved(level);
  g_autofree char *shown = g_filename_display_name(path);
  if (unresolved)
    command_fail("%s: %s", shown, unresolved);
  return !unresolved;
}
