#include "app/project/keeper.h"

#include "app/widgets/dialogs.h"
#include "app/widgets/progress-dialog.h"
#include "app/widgets/widgets.h"
#include "edit/project-commands.h"
#include "formats/build.h"
#include "io/disk.h"
#include "io/portal.h"

#define KEEPER_KEY "prowl-keeper"

enum { MAX_LISTED_FAILURES = 8 };

typedef struct {
  GtkWindow *window;
  ProwlProjectStore *store;
  ProwlJob *builder;
  gboolean is_busy;
  gboolean is_closing;   /* once the save and the build are done */
  gboolean is_discarded; /* so closing asks nothing */
} Keeper;

static Keeper *keeper_of(gpointer widget) {
  GtkRoot *root = gtk_widget_get_root(widget);
  return root ? g_object_get_data(G_OBJECT(root), KEEPER_KEY) : NULL;
}

ProwlProjectStore *keeper_get_store(gpointer widget) {
  return keeper_of(widget) ? keeper_of(widget)->store : NULL;
}

ProwlProject *keeper_get_project(gpointer widget) {
  return keeper_of(widget) ? prowl_project_store_get_project(keeper_of(widget)->store) : NULL;
}

GtkWindow *keeper_find_window(GtkApplication *application, GFile *folder) {
  for (GList *item = gtk_application_get_windows(application); item; item = item->next) {
    ProwlProject *project = keeper_get_project(item->data);
    if (project && g_file_equal(prowl_project_get_folder(project), folder))
      return item->data;
  }
  return NULL;
}

static void set_busy(Keeper *self, gboolean is_busy) {
  if (is_busy != self->is_busy)
    (is_busy ? g_application_mark_busy : g_application_unmark_busy)(g_application_get_default());
  self->is_busy = is_busy;
}

static void refresh_busy(Keeper *self) {
  set_busy(self, prowl_project_store_is_saving(self->store) || prowl_job_is_running(self->builder));
}

static void complain(Keeper *self, const char *heading, const char *body) {
  self->is_closing = self->is_discarded = FALSE;
  dialog_show_notice(self->window, heading, body);
}

static gpointer build(gpointer folder, GCancellable *cancellable, int *progress, GError **error) {
  return project_build(folder, cancellable, progress, error);
}

static char *list_failures(const GPtrArray *failures) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < MIN(failures->len, MAX_LISTED_FAILURES); i++)
    g_string_append_printf(text, "%s%s", i ? "\n" : "", (char *)failures->pdata[i]);
  return g_string_free(g_string_append(text, failures->len > MAX_LISTED_FAILURES ? "\n…" : ""),
                       FALSE);
}

static void on_built(Keeper *self) {
  const BuildReport *report = prowl_job_get_result(self->builder);
  if (!report || report->failures->len) {
    g_autofree char *causes = report ? list_failures(report->failures)
                                     : g_strdup(prowl_job_get_error(self->builder)->message);
    complain(self, _("Saved, but Couldn’t Export"), causes);
  } else if (self->is_closing) {
    gtk_window_close(self->window);
  } else if (report->written) {
    g_autofree char *text = g_strdup_printf(
        ngettext("Exported %d level", "Exported %d levels", report->written), report->written);
    widget_show_message(self->window, text);
  }
}

static void on_builder_changed(Keeper *self) {
  refresh_busy(self);
  /* The user has cancelled the build that the window was waiting for. */
  if (!self->is_busy && prowl_job_is_cancelling(self->builder))
    self->is_closing = self->is_discarded = FALSE;
}

static void on_conflict_answered(gpointer window, const char *response, const char *text) {
  Keeper *self = keeper_of(window);
  if (g_str_equal(response, "overwrite")) {
    prowl_project_store_save(self->store, TRUE);
    return;
  }
  self->is_closing = FALSE;
  if (g_str_equal(response, "reload"))
    prowl_project_store_reload(self->store);
}

static void on_saved(Keeper *self, const GError *error) {
  ProwlProject *project = prowl_project_store_get_project(self->store);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    g_autofree char *body = g_strdup_printf(
        _("%s\n\nNothing was saved. Saving over it would lose those changes. After a reload, Undo "
          "brings your version back."),
        error->message);
    dialog_ask(self->window, "overwrite_project", body, NULL, on_conflict_answered, self->window);
  } else if (error) {
    complain(self, _("Can’t Save the Project"), error->message);
  } else {
    dialog_withdraw(self->window, "changed", self->window);
    if (prowl_project_get_def(project)->exports.count)
      prowl_job_start(self->builder, g_object_ref(prowl_project_get_folder(project)));
    if (self->is_closing)
      gtk_window_close(self->window);
  }
}

static void on_conflict(Keeper *self, const char *paths) {
  g_autofree char *body =
      g_strdup_printf(_("Another program has changed these files, and so have you. After a reload, "
                        "Undo brings your version back.\n\n%s"),
                      paths);
  dialog_withdraw(self->window, "changed", self->window);
  dialog_ask(self->window, "changed", body, NULL, on_conflict_answered, self->window);
}

static void on_reloaded(Keeper *self) {
  dialog_withdraw(self->window, _("Something Is Wrong With the Project’s Files"), NULL);
  widget_show_message(self->window, _("Reloaded, because the project changed on disk"));
}

static void on_failed(Keeper *self, const char *message) {
  dialog_show_notice(self->window, _("Something Is Wrong With the Project’s Files"), message);
}

static void on_closing_answered(gpointer window, const char *response, const char *text) {
  Keeper *self = keeper_of(window);
  self->is_closing = g_str_equal(response, "save");
  self->is_discarded = g_str_equal(response, "discard");
  if (self->is_closing)
    prowl_project_store_save(self->store, FALSE);
  else if (self->is_discarded && !keeper_ask_before_closing(window))
    gtk_window_destroy(window);
}

static void on_stranded_answered(gpointer window, const char *response, const char *text) {
  g_autoptr(GPtrArray) paths = prowl_project_store_list_stranded(keeper_get_store(window));
  for (guint i = 0; g_str_equal(response, "add") && i < paths->len; i++)
    project_list_level(keeper_get_project(window), paths->pdata[i]);
  on_closing_answered(window, response, text);
}

static gboolean ask_about_stranded(Keeper *self) {
  g_autoptr(GPtrArray) paths = prowl_project_store_list_stranded(self->store);
  if (!paths->len)
    return FALSE;
  g_autoptr(GString) body = g_string_new(
      _("These were removed from the project before they were ever saved. The work in them will be "
        "lost for good."));
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *title =
        project_dup_title_of(keeper_get_project(self->window), paths->pdata[i]);
    g_string_append_printf(body, "%s%s", i ? "\n" : "\n\n", title);
  }
  dialog_ask(self->window, "stranded", body->str, NULL, on_stranded_answered, self->window);
  return TRUE;
}

gboolean keeper_ask_before_closing(GtkWindow *window) {
  Keeper *self = keeper_of(window);
  /* A save may yet fail, or be overtaken by an edit. */
  self->is_closing = prowl_project_store_is_saving(self->store);
  if (self->is_closing)
    return TRUE;
  if (!self->is_discarded && prowl_project_store_is_modified(self->store)) {
    g_autofree char *name = project_dup_title(keeper_get_project(window));
    g_autofree char *body = g_strdup_printf(
        _("“%s” has changes that are not saved. They will be lost for good."), name);
    dialog_ask(window, "unsaved", body, NULL, on_closing_answered, window);
    return TRUE;
  }
  if (!self->is_discarded && ask_about_stranded(self))
    return TRUE;
  self->is_closing = prowl_job_is_running(self->builder);
  if (self->is_closing)
    prowl_progress_dialog_follow(self->builder, window, _("Writing the Exports"));
  else if (self->is_discarded)
    prowl_project_store_discard(self->store);
  return self->is_closing;
}

static GPtrArray *list_files(ProwlProject *project) {
  const ProjectDef *def = prowl_project_get_def(project);
  g_autoptr(GPtrArray) paths = project_list_paths(def);
  g_ptr_array_add(paths, (gpointer)PROJECT_FILE_NAME);
  for (int i = 0; i < def->tests.count; i++)
    g_ptr_array_add(paths, project_test_at(def, i)->replay);
  GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);
  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add(
        files, g_file_resolve_relative_path(prowl_project_get_folder(project), paths->pdata[i]));
  const GPtrArray *held = prowl_project_list_document_files(project);
  for (guint i = 0; i < held->len; i++)
    g_ptr_array_add(files, g_object_ref(prowl_document_file_get_file(held->pdata[i])));
  return files;
}

gboolean keeper_check_output(GtkApplication *application, GFile *output, GError **error) {
  for (GList *item = gtk_application_get_windows(application); item; item = item->next) {
    if (!keeper_of(item->data))
      continue;
    g_autoptr(GPtrArray) files = list_files(keeper_get_project(item->data));
    if (!g_ptr_array_find_with_equal_func(files, output, (GEqualFunc)g_file_equal, NULL) &&
        !disk_find_replaced(output, (GFile **)files->pdata, files->len))
      continue;
    g_autofree char *name = portal_name_file(output);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                _("That would replace %s, which belongs to an open project. Choose another file."),
                name);
    return FALSE;
  }
  return TRUE;
}

void keeper_start(GtkWindow *window, ProwlProjectStore *store) {
  static const JobWork work = {.work = build,
                               .free_input = g_object_unref,
                               .free_result = (GDestroyNotify)build_report_free};
  g_return_if_fail(!keeper_of(window));
  Keeper *self = g_new(Keeper, 1);
  *self = (Keeper){.window = window, .store = g_object_ref(store), .builder = prowl_job_new(&work)};
  g_object_set_data(G_OBJECT(window), KEEPER_KEY, self);
  g_signal_connect_swapped(store, "state-changed", G_CALLBACK(refresh_busy), self);
  g_signal_connect_swapped(store, "saved", G_CALLBACK(on_saved), self);
  g_signal_connect_swapped(store, "conflict", G_CALLBACK(on_conflict), self);
  g_signal_connect_swapped(store, "reloaded", G_CALLBACK(on_reloaded), self);
  g_signal_connect_swapped(store, "failed", G_CALLBACK(on_failed), self);
  g_signal_connect_swapped(self->builder, "changed", G_CALLBACK(on_builder_changed), self);
  g_signal_connect_swapped(self->builder, "done", G_CALLBACK(on_built), self);
}

void keeper_stop(GtkWindow *window) {
  g_autofree Keeper *self = g_object_steal_data(G_OBJECT(window), KEEPER_KEY);
  if (!self)
    return;
  g_signal_handlers_disconnect_by_data(self->store, self);
  g_signal_handlers_disconnect_by_data(self->builder, self);
  set_busy(self, FALSE);
  prowl_job_drop(self->builder);
  g_object_unref(self->store);
}
