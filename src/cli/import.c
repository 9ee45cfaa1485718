/* prowl-cli import: a level from a Tiled or LDtk map. */
#include "formats/import/import.h"
#include "cli/commands.h"
#include "io/locale.h"

#define NO_KIND "none"

/* A name may hold "=", and a kind can't. */
static gboolean read_choice(const Mode *mode, const char *text, GHashTable *choices) {
  const char *equals = strrchr(text, '=');
  g_autofree char *kind_name = g_ascii_strdown(equals ? equals + 1 : "", -1);
  const Kind *kind = mode_find_game_kind(mode, kind_name);
  if (equals && (kind || g_str_equal(kind_name, NO_KIND))) {
    g_autofree char *name = g_utf8_make_valid(text, equals - text);
    import_choose(choices, name, kind);
    return TRUE;
  }
  g_autoptr(GString) kinds = g_string_new(NULL);
  for (int i = 0; i < mode_count_game_kinds(mode); i++)
    g_string_append_printf(kinds, "%s, ", mode->kinds[i]->name);
  command_fail(_("--map: “%s” is not NAME=KIND, where KIND is one of %s"), text,
               g_string_append(kinds, NO_KIND)->str);
  return FALSE;
}

static void report_other_levels(const MapFile *file, GPtrArray *report) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (int i = 1; i < import_level_count(file); i++)
    g_string_append_printf(names, "%s%s", i > 1 ? ", " : "", import_level_name(file, i));
  if (names->len)
    g_ptr_array_add(report, g_strdup_printf(_("This is the level %s. --level chooses another: %s"),
                                            import_level_name(file, 0), names->str));
}

int command_import(const Command *command, GStrv *arguments) {
  g_autofree char *output = NULL;
  g_autofree char *level_name = NULL;
  g_autofree char *scale = NULL;
  g_auto(GStrv) mappings = NULL;
  /* Taken as file names, which GLib leaves as they are, these are UTF-8 in the C locale too. */
  const GOptionEntry options[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
       N_("Write to this file, and not to standard output"), N_("OUT")},
      {"level", 0, 0, G_OPTION_ARG_FILENAME, &level_name,
       N_("Read this level of an LDtk project, and not the first"), N_("NAME")},
      {"scale", 0, 0, G_OPTION_ARG_STRING, &scale, N_("Make a tile this long, and not 1 m"),
       N_("METRES")},
      {"map", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &mappings,
       N_("Give a kind to everything with this class, name, tag, layer or group"), N_("NAME=KIND")},
      {0},
  };
  if (!command_parse(command, options, 1, arguments))
    return STATUS_TROUBLE;
  ImportJob job = {0};
  if (scale && !(locale_parse_number(scale, &job.scale) && job.scale >= IMPORT_MIN_SCALE &&
                 job.scale <= IMPORT_MAX_SCALE))
    return command_fail(_("--scale: “%s” is not a length from %g to %g metres"), scale,
                        IMPORT_MIN_SCALE, IMPORT_MAX_SCALE);

  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) source = command_file((*arguments)[1]);
  g_autofree char *wanted = level_name ? g_utf8_make_valid(level_name, -1) : NULL;
  job.only_level = wanted;
  g_autoptr(MapFile) file = import_read(source, &job, &error);
  int index = file && wanted ? import_find_level(file, wanted, &error) : 0;
  if (error)
    return command_fail("%s", error->message);
  const GPtrArray *inputs = import_list_inputs(file);
  if (!command_check_output(output, (GFile **)inputs->pdata, inputs->len))
    return STATUS_TROUBLE;

  g_autoptr(GHashTable) choices = import_choices_new();
  for (int i = 0; mappings && mappings[i]; i++)
    if (!read_choice(import_level_mode(file, index), mappings[i], choices))
      return STATUS_TROUBLE;
  g_autoptr(GPtrArray) report = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(Level) level = import_convert(file, index, choices, NULL, report, &error);
  if (!level)
    return command_fail("%s", error->message);
  if (!wanted)
    report_other_levels(file, report);
  g_autoptr(GArray) groups = import_list_groups(file, index, choices);
  for (guint i = 0; i < groups->len; i++) {
    g_autofree char *line = import_group_describe(&g_array_index(groups, ImportGroup, i));
    g_printerr("%s\n", line);
  }
  for (guint i = 0; i < report->len; i++)
    g_printerr("%s\n", (const char *)report->pdata[i]);
  return command_write_level(level, output);
}
