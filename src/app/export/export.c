#include "app/export/export.h"

#include "app/export/export-dialog.h"
#include "app/export/export-report.h"
#include "app/page/saving.h"
#include "app/widgets/progress-dialog.h"
#include "app/widgets/widgets.h"

#define EXPORTER_KEY "prowl-exporter"

typedef struct {
  ProwlJob *job;
  ExportChoice last;
  GStrv reported; /* the notes that the user has seen since choosing, or NULL */
} Exporter;

typedef struct {
  Level *level;
  ExportChoice choice;
  int error_count;
} ExportRequest;

static void request_free(gpointer data) {
  ExportRequest *request = data;
  level_unref(request->level);
  g_object_unref(request->choice.file);
  g_free(request);
}

static gpointer run_export(gpointer data, GCancellable *cancellable, int *progress,
                           GError **error) {
  G_STATIC_ASSERT((int)JOB_PROGRESS_FULL == (int)EXPORT_PROGRESS_FULL);
  ExportRequest *request = data;
  ExportJob job = {.level = request->level,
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

static Exporter *exporter_of(ProwlPage *page) {
  return g_object_get_data(G_OBJECT(page), EXPORTER_KEY);
}

/* Notes that were read once don't interrupt every Export Again. */
static void on_done(ProwlPage *page) {
  Exporter *exporter = exporter_of(page);
  const char *const *notes = prowl_job_get_result(exporter->job);
  if (!notes) {
    dialog_show_notice(prowl_page_get_window(page), _("Couldn’t Export"),
                       prowl_job_get_error(exporter->job)->message);
    return;
  }
  const ExportRequest *request = prowl_job_get_input(exporter->job);
  g_autofree char *name = export_choice_file_name(&request->choice);
  g_autofree char *message = g_strdup_printf(
      request->error_count ? _("Exported “%s” with errors") : _("Exported “%s”"), name);
  if (!*notes || (exporter->reported && g_strv_equal(notes, (void *)exporter->reported)))
    prowl_page_show_message(page, message);
  else
    prowl_export_report_show(prowl_page_get_window(page), message, request->choice.file, notes);
  g_strfreev(exporter->reported);
  exporter->reported = g_strdupv((GStrv)notes);
}

static void export_last(ProwlPage *page) {
  Exporter *exporter = exporter_of(page);
  if (!page_check_output(page, exporter->last.file, _("Couldn’t Export")))
    return;
  ExportRequest *request = g_new(ExportRequest, 1);
  *request = (ExportRequest){.level = level_snapshot(prowl_page_get_level(page)),
                             .choice = exporter->last};
  g_object_ref(request->choice.file);
  g_autofree char *name = export_choice_file_name(&request->choice);
  g_autofree char *heading = g_strdup_printf(_("Exporting “%s”"), name);
  prowl_job_start(exporter->job, request);
  prowl_progress_dialog_follow(exporter->job, prowl_page_get_window(page), heading);
}

static void on_chosen(ProwlPage *page, ProwlExportDialog *dialog) {
  Exporter *exporter = exporter_of(page);
  g_clear_object(&exporter->last.file);
  g_clear_pointer(&exporter->reported, g_strfreev);
  exporter->last = *prowl_export_dialog_get_choice(dialog);
  g_object_ref(exporter->last.file);
  export_last(page);
}

static void add_exporter(ProwlPage *page) {
  static const JobWork work = {
      .work = run_export, .free_input = request_free, .free_result = (GDestroyNotify)g_strfreev};
  Exporter *exporter = g_new(Exporter, 1);
  *exporter = (Exporter){.job = prowl_job_new(&work), .last = {.seed = NAN, .translates = TRUE}};
  g_object_set_data_full(G_OBJECT(page), EXPORTER_KEY, exporter, exporter_free);
  connect_method(exporter->job, "done", on_done, page);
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
