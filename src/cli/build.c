/* prowl-cli build: a project's exports, once or whenever its files change. */
#include "formats/build.h"

#include <glib-unix.h>
#include <stdio.h>

#include "cli/commands.h"
#include "io/disk.h"
#include "io/folder-watch.h"
#include "io/inner-path.h"
#include "io/project-file.h"

typedef struct {
  GFile *folder;
  FolderWatch *watch;
  char *sources;      /* as they were at the last build */
  GPtrArray *outputs; /* the paths of those that it left up to date, or NULL */
} Watcher;

/* `outputs` may be NULL, and is left alone if nothing can be built. */
static int build(GFile *folder, GPtrArray **outputs) {
  g_autoptr(GError) error = NULL;
  g_autoptr(BuildReport) report = project_build(folder, NULL, NULL, &error);
  if (!report)
    return command_fail("%s", error->message);
  if (outputs)
    *outputs = g_ptr_array_ref(report->current);
  command_warn_of_unknown(report->warnings);
  for (guint i = 0; i < report->notes->len; i++)
    g_printerr("%s\n", (char *)report->notes->pdata[i]);
  for (guint i = 0; i < report->failures->len; i++)
    command_fail("%s", (char *)report->failures->pdata[i]);
  for (guint i = 0; i < report->paths->len; i++)
    printf(_("%s: written\n"), (char *)report->paths->pdata[i]);
  if (report->has_exports)
    printf(_("Levels: %d built, %d up to date, %d failed\n"), report->written, report->unchanged,
           (int)report->failures->len);
  else
    puts(_("The project has no exports"));
  if (report->has_trouble)
    return STATUS_TROUBLE;
  return report->failures->len ? STATUS_LEVEL_FAULT : STATUS_FINE;
}

/* The stamp as well, for a file that changed during a build and then changed back. */
static void describe_source(GString *text, GFile *folder, const char *path) {
  g_autoptr(GFile) file = inner_path_to_file(folder, path, NULL);
  g_autofree char *stamp = file ? disk_stamp(file) : NULL;
  g_autoptr(GBytes) bytes = file ? disk_read(file, NULL) : NULL;
  g_autofree char *checksum = bytes ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes) : NULL;
  g_string_append_printf(text, "%s %s\n", stamp ? stamp : "", checksum ? checksum : "");
}

static gboolean has_lost_output(const Watcher *self) {
  for (guint i = 0; self->outputs && i < self->outputs->len; i++) {
    g_autoptr(GFile) file = g_file_resolve_relative_path(self->folder, self->outputs->pdata[i]);
    if (!g_file_query_exists(file, NULL))
      return TRUE;
  }
  return FALSE;
}

/* What an output holds doesn't count, so that no build is set off by what another one wrote. */
static void build_if_changed(gpointer data) {
  Watcher *self = data;
  g_autoptr(GString) sources = g_string_new(NULL);
  describe_source(sources, self->folder, PROJECT_FILE_NAME);
  g_autoptr(ProjectDef) def = project_load(self->folder, NULL);
  g_autoptr(GPtrArray) paths = def ? project_list_paths(def) : g_ptr_array_new();
  folder_watch_add(self->watch, paths);
  for (guint i = 0; i < paths->len; i++)
    describe_source(sources, self->folder, paths->pdata[i]);
  if (g_strcmp0(sources->str, self->sources) == 0 && !has_lost_output(self))
    return;
  g_free(self->sources);
  self->sources = g_strdup(sources->str);
  g_clear_pointer(&self->outputs, g_ptr_array_unref);
  build(self->folder, &self->outputs);
  if (self->outputs)
    folder_watch_add(self->watch, self->outputs);
  fflush(stdout);
}

static gboolean quit(gpointer loop) {
  g_main_loop_quit(loop);
  return G_SOURCE_CONTINUE;
}

/* A signal waits for the build that is under way, which then leaves no temporary file. */
static int watch(GFile *folder) {
  g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
  guint on_interrupt = g_unix_signal_add(SIGINT, quit, loop);
  guint on_termination = g_unix_signal_add(SIGTERM, quit, loop);
  Watcher watcher = {.folder = folder};
  watcher.watch = folder_watch_new(folder, build_if_changed, &watcher);
  build_if_changed(&watcher);
  g_main_loop_run(loop);
  folder_watch_free(watcher.watch);
  g_free(watcher.sources);
  g_clear_pointer(&watcher.outputs, g_ptr_array_unref);
  g_source_remove(on_interrupt);
  g_source_remove(on_termination);
  return STATUS_FINE;
}

int command_build(const Command *command, GStrv *arguments) {
  gboolean watches = FALSE;
  const GOptionEntry options[] = {
      {"watch", 0, 0, G_OPTION_ARG_NONE, &watches, N_("Build again whenever a file changes"), NULL},
      {0}};
  if (!command_parse(command, options, OPTIONAL_FOLDER, arguments))
    return STATUS_TROUBLE;
  g_autoptr(GFile) folder = command_find_project((*arguments)[1]);
  if (!folder)
    return STATUS_TROUBLE;
  g_autoptr(GFile) own = g_file_get_child(folder, PROJECT_FILE_NAME);
  return watches && g_file_query_exists(own, NULL) ? watch(folder) : build(folder, NULL);
}
