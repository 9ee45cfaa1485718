/* What the commands for a whole project share. */
#include "analysis/problem.h"
#include "cli/commands.h"
#include "io/project-file.h"

/* A folder that is named is taken at its word: a slip must not build the project above it. */
GFile *command_find_project(const char *path) {
  g_autofree char *name = g_path_get_basename(path ? path : ".");
  g_autofree char *own = path && g_str_equal(name, PROJECT_FILE_NAME)
                             ? g_strdup(path)
                             : g_build_filename(path ? path : ".", PROJECT_FILE_NAME, NULL);
  g_autoptr(GFile) file = command_file(own);
  GFile *folder = path ? g_file_get_parent(file) : project_find_folder(file);
  if (!folder)
    command_fail(_("there is no %s in this folder or above it"), PROJECT_FILE_NAME);
  return folder;
}

void command_warn_of_unknown(const GPtrArray *sentences) {
  for (guint i = 0; i < sentences->len; i++) {
    Problem problem = {
        .code = "unknown-member", .severity = SEVERITY_WARNING, .message = sentences->pdata[i]};
    g_autofree char *line = problem_to_line(&problem, PROJECT_FILE_NAME);
    g_printerr("%s\n", line);
  }
}
