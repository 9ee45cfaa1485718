#include "app/export/export.h"

#include "app/export/export-dialog.h"
#include "app/export/export-report.h"
#include "app/page/saving.h"
#include "app/project/keeper.h"
#include "app/widgets/progress-dialog.h"
#include "app/widgets/widgets.h"
#include "edit/project-commands.h"

#define EXPORTER_KEY "prowl-exporter"

typedef struct {
  ProwlJob *job;
  ExportChoice last;
  GStrv reported; /* the notes that the user has seen since choosing, or NULL */
} Exporter;

typedef struct {
  Level *level;
  ProjectContents *project; /* in place of the level */
  ExportChoice choice;
  int error_count;
} ExportRequest;

static void request_free(gpointer data) {
  ExportRequest *request = data;
  g_clear_pointer(&request->level, level_unref);
  g_clear_pointer(&request->project, project_contents_free);
  g_object_unref(request->choice.file);
  g_free(request);
}

static gpointer run_export(gpointer data, GCancellable *cancellable, int *progress,
                           GError **error) {
  G_STATIC_ASSERT((int)JOB_PROGRESS_FULL == (int)EXPORT_PROGRESS_FULL);
  ExportRequest *request = data;
  ExportJob job = {.level = request->level,
                   .project = request->project,
                   .seed = request->choice.seed,
                   .for_godot_3 = request->choice.for_godot_3,
                   .translates = request->choice.translates,
                   .cancellable = cancellable,
                   .error_count = &request->error_count};
  job.progress = progress;
  return export_to_file(request->choice.format, job, request->choice.file, error);
}

static void exporter_free(gpointer data) {
  Exporter *exporter = data;
  prowl_job_cancel(exporter->job); /* which takes its progress dialog away */
  prowl_job_drop(exporter->job);
  g_clear_object(&exporter->last.file);
  g_strfreev(exporter->reported);
  g_free(exporter);
}

/* An exporter's owner is a page, or else the widget that shows a project. */
static Exporter *exporter_of(gpointer owner) {
  return g_object_get_data(owner, EXPORTER_KEY);
}

static GtkWindow *window_of(gpointer owner) {
  return PROWL_IS_PAGE(owner) ? prowl_page_get_window(owner)
                              : GTK_WINDOW(gtk_widget_get_root(owner));
}

static void show_message(gpointer owner, const char *message) {
  if (PROWL_IS_PAGE(owner))
    prowl_page_show_message(owner, message);
  else
    widget_show_message(owner, message);
}

/* Notes that were read once don't interrupt every Export Again. */
static void on_done(gpointer owner) {
  Exporter *exporter = exporter_of(owner);
  const char *const *notes = prowl_job_get_result(exporter->job);
  if (!notes) {
    dialog_show_notice(window_of(owner), _("Couldn’t Export"),
                       prowl_job_get_error(exporter->job)->message);
    return;
  }
  const ExportRequest *request = prowl_job_get_input(exporter->job);
  g_autofree char *name = export_choice_file_name(&request->choice);
  g_autofree char *message = g_strdup_printf(
      request->error_count ? _("Exported “%s” with errors") : _("Exported “%s”"), name);
  if (!*notes || (exporter->reported && g_strv_equal(notes, (void *)exporter->reported)))
    show_message(owner, message);
  else
    prowl_export_report_show(window_of(owner), message, request->choice.file, notes);
  g_strfreev(exporter->reported);
  exporter->reported = g_strdupv((GStrv)notes);
}

/* Takes over the request's level or project. */
static void start(gpointer owner, ExportRequest source) {
  Exporter *exporter = exporter_of(owner);
  ExportRequest *request = g_memdup2(&source, sizeof source);
  request->choice = exporter->last;
  g_object_ref(request->choice.file);
  if (!window_check_output(window_of(owner), request->choice.file, _("Couldn’t Export"))) {
    request_free(request);
    return;
  }
  g_autofree char *name = export_choice_file_name(&request->choice);
  g_autofree char *heading = g_strdup_printf(_("Exporting “%s”"), name);
  prowl_job_start(exporter->job, request);
  prowl_progress_dialog_follow(exporter->job, window_of(owner), heading);
}

static void export_last(ProwlPage *page) {
  start(page, (ExportRequest){.level = level_snapshot(prowl_page_get_level(page))});
}

static void on_chosen(ProwlPage *page, ProwlExportDialog *dialog) {
  Exporter *exporter = exporter_of(page);
  g_clear_object(&exporter->last.file);
  g_clear_pointer(&exporter->reported, g_strfreev);
  exporter->last = *prowl_export_dialog_get_choice(dialog);
  g_object_ref(exporter->last.file);
  export_last(page);
}

static void add_exporter(gpointer owner) {
  static const JobWork work = {
      .work = run_export, .free_input = request_free, .free_result = (GDestroyNotify)g_strfreev};
  Exporter *exporter = g_new(Exporter, 1);
  *exporter = (Exporter){.job = prowl_job_new(&work), .last = {.seed = NAN, .translates = TRUE}};
  g_object_set_data_full(owner, EXPORTER_KEY, exporter, exporter_free);
  connect_method(exporter->job, "done", on_done, owner);
}

void page_export(ProwlPage *page, gboolean is_again) {
  g_return_if_fail(PROWL_IS_PAGE(page));
  if (!exporter_of(page))
    add_exporter(page);
  const ExportChoice *last = &exporter_of(page)->last;
  if (is_again && last->format) {
    export_last(page);
    return;
  }
  g_autofree char *stem = page_suggest_name(page, "");
  ProwlExportDialog *dialog =
      prowl_export_dialog_new(prowl_page_get_window(page), prowl_page_get_level(page), last, stem,
                              prowl_page_get_file(page));
  connect_method(dialog, "chosen", on_chosen, page);
  gtk_window_present(GTK_WINDOW(dialog));
}

/* As it is in the editor, saved or not. NULL, after saying why, if a level can't be read. */
static ProjectContents *snapshot_project(GtkWidget *owner) {
  ProwlProject *project = keeper_get_project(owner);
  g_autoptr(ProjectContents) contents = project_contents_new(
      prowl_project_get_folder(project), project_def_ref(prowl_project_get_def(project)));
  for (char **path = contents->def->levels; path && *path; path++) {
    ProwlDocument *document = project_find_document(project, *path);
    if (!document) {
      dialog_show_notice(window_of(owner), _("Couldn’t Export"),
                         prowl_project_get_fault(project, *path));
      return NULL;
    }
    g_ptr_array_add(contents->levels, level_snapshot(prowl_document_get_level(document)));
  }
  return g_steal_pointer(&contents);
}

static void on_project_file_chosen(gpointer owner, GFile *file) {
  ProjectContents *contents = file && keeper_get_project(owner) ? snapshot_project(owner) : NULL;
  if (!contents)
    return;
  g_set_object(&exporter_of(owner)->last.file, file);
  start(owner, (ExportRequest){.project = contents});
}

void widget_export_project(GtkWidget *owner) {
  if (!exporter_of(owner))
    add_exporter(owner);
  ExportChoice *last = &exporter_of(owner)->last;
  last->format = export_format_find("html");
  GFile *folder = prowl_project_get_folder(keeper_get_project(owner));
  g_autoptr(GFile) near = g_file_get_child(folder, PROJECT_FILE_NAME);
  /* It is the name that web servers and itch.io look for. */
  g_autofree char *name = last->file ? export_choice_file_name(last) : g_strdup("index.html");
  dialog_choose_file(window_of(owner),
                     &(FileType){.title = N_("Export Project as Web Page"),
                                 .label = last->format->label,
                                 .patterns = "*.html"},
                     name, last->file ? last->file : near, on_project_file_chosen, owner);
}
