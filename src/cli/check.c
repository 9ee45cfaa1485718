/* prowl-cli check: a level's problems, for people or for a game's CI. */
#include <stdio.h>

#include "analysis/check-prefab.h"
#include "cli/commands.h"
#include "io/disk.h"
#include "io/english.h"
#include "io/json-text.h"
#include "io/project-file.h"

static void print_json(const char *path, const GArray *problems) {
  g_autoptr(GString) line = g_string_new("{\"file\": ");
  g_autofree char *name = g_filename_display_name(path);
  json_text_string(line, name);
  g_string_append(line, ", \"problems\": [");
  for (guint i = 0; i < problems->len; i++) {
    const Problem *problem = &g_array_index(problems, Problem, i);
    g_autofree char *entity =
        problem->entity < 0 ? g_strdup("null") : g_strdup_printf("%d", problem->entity);
    g_string_append_printf(
        line,
        "%s{\"code\": \"%s\", \"severity\": \"%s\", \"entity\": %s, \"message\": ", i ? ", " : "",
        problem->code, severity_name(problem->severity), entity);
    json_text_string(line, problem->message);
    g_string_append_c(line, '}');
  }
  printf("%s]}\n", line->str);
}

static void print_text(const char *path, const GArray *problems) {
  if (problems->len == 0)
    printf(_("%s: no problems\n"), path);
  for (guint i = 0; i < problems->len; i++) {
    g_autofree char *line = problem_to_line(&g_array_index(problems, Problem, i), path);
    puts(line);
  }
}

/* Whether the nearest project lists it as one, under any name. */
static gboolean is_prefab(const char *path) {
  g_autoptr(GFile) file = command_file(path);
  g_autoptr(GFile) folder = project_find_folder(file);
  g_autoptr(ProjectDef) def = folder ? project_load(folder, NULL) : NULL;
  for (int i = 0; def && i < def->prefabs.count; i++) {
    g_autoptr(GFile) listed = g_file_resolve_relative_path(folder, project_prefab_at(def, i)->file);
    if (disk_find_replaced(listed, &file, 1))
      return TRUE;
  }
  return FALSE;
}

static int check_file(const char *path, gboolean as_json) {
  g_autoptr(Level) level = command_load_level(path);
  if (!level)
    return STATUS_TROUBLE;
  g_auto(English) english = english_begin(as_json);
  g_autoptr(GArray) problems =
      is_prefab(path) ? analysis_check_prefab(level, NULL) : analysis_check(level);
  (as_json ? print_json : print_text)(path, problems);
  return problems->len && g_array_index(problems, Problem, 0).severity == SEVERITY_ERROR
             ? STATUS_LEVEL_FAULT
             : STATUS_FINE;
}

int command_check(const Command *command, GStrv *arguments) {
  gboolean as_json = FALSE;
  const GOptionEntry options[] = {
      {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print one line of JSON for each file"), NULL},
      {0}};
  if (!command_parse(command, options, SOME_FILES, arguments))
    return STATUS_TROUBLE;
  int worst = STATUS_FINE;
  for (char **path = *arguments + 1; *path; path++) {
    int status = check_file(*path, as_json);
    worst = MAX(worst, status);
  }
  return worst;
}
