/* Where -o sends a command's result. */
#include <glib/gstdio.h>
#include <stdio.h>

#include "cli/commands.h"
#include "io/disk.h"
#include "io/level-file.h"
#include "io/portal.h"
#include "io/project-file.h"

/* Opening /dev/stdout anew would fail on a socket, and would empty a log that is appended to.
 * A device opens as often as need be. */
gboolean command_is_stdout(const char *path) {
  GStatBuf named;
  GStatBuf standard;
  return !path || g_str_equal(path, "-") ||
         (g_stat(path, &named) == 0 && !S_ISCHR(named.st_mode) &&
          fstat(fileno(stdout), &standard) == 0 && named.st_dev == standard.st_dev &&
          named.st_ino == standard.st_ino);
}

gboolean command_check_output(const char *path, GFile *const *inputs, guint count) {
  if (!path || g_str_equal(path, "-"))
    return TRUE;
  g_autoptr(GFile) output = command_file(path);
  GFile *input = disk_find_replaced(output, inputs, count);
  if (!input)
    return TRUE;
  g_autofree char *shown = g_filename_display_name(path);
  g_autofree char *name = portal_name_file(input);
  command_fail(_("-o %s would replace the input %s: give another file"), shown, name);
  return FALSE;
}

gboolean command_check_project_output(const char *path, const Level *level, GFile *source) {
  g_autoptr(GFile) folder = project_find_folder(source);
  if (!folder)
    return TRUE;
  g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func(g_object_unref);
  g_ptr_array_add(inputs, g_file_get_child(folder, PROJECT_FILE_NAME));
  g_autoptr(ProjectDef) def = level->library.prefabs ? project_load(folder, NULL) : NULL;
  for (int i = 0; def && i < def->prefabs.count; i++) {
    g_autoptr(GFile) prefab = g_file_resolve_relative_path(folder, project_prefab_at(def, i)->file);
    if (!disk_find_replaced(prefab, &source, 1)) /* whether that may be replaced is the caller's */
      g_ptr_array_add(inputs, g_steal_pointer(&prefab));
  }
  return command_check_output(path, (GFile **)inputs->pdata, inputs->len);
}

int command_write(const char *contents, gsize length, const char *path) {
  if (command_is_stdout(path)) {
    fwrite(contents, 1, length, stdout); /* main() reports a failure */
    return STATUS_FINE;
  }
  g_autoptr(GFile) file = command_file(path);
  g_autoptr(GError) error = NULL;
  return disk_write(file, contents, length, &error) ? STATUS_FINE
                                                    : command_fail("%s", error->message);
}

int command_write_level(const Level *level, const char *path) {
  if (command_is_stdout(path)) {
    g_autofree char *text = level_to_text(level);
    return command_write(text, strlen(text), NULL);
  }
  g_autoptr(GFile) file = command_file(path);
  g_autoptr(GError) error = NULL;
  return level_save(level, file, &error) ? STATUS_FINE : command_fail("%s", error->message);
}
