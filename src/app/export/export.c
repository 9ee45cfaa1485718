/* A window's exports: the dialog, the work off the main loop, and the way to repeat the last. */
#include "app/export/export-dialog.h"
#include "app/export/export-report.h"
#include "app/widgets/progress-dialog.h"
#include "app/window/window-private.h"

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
} Order;

static void order_free(gpointer data) {
  Order *order = data;
  level_unref(order->level);
  g_object_unref(order->choice.file);
  g_free(order);
}

static gpointer fill_order(gpointer data, GCancellable *cancellable, int *progress,
                           GError **error) {
  G_STATIC_ASSERT((int)JOB_PROGRESS_FULL == (int)EXPORT_PROGRESS_FULL);
  Order *order = data;
  ExportJob job = {.level = order->level,
                   .seed = order->choice.seed,
                   .for_godot_3 = order->choice.for_godot_3,
                   .translates = order->choice.translates,
                   .cancellable = cancellable,
                   .error_count = &order->error_count};
  job.progress = progress;
  return export_to_file(order->choice.format, job, order->choice.file, error);
}

static void exporter_free(gpointer data) {
  Exporter *exporter = data;
  prowl_job_drop(exporter->job);
  g_clear_object(&exporter->last.file);
  g_strfreev(exporter->reported);
  g_free(exporter);
}

static Exporter *exporter_of(ProwlWindow *self) {
  return g_object_get_data(G_OBJECT(self), EXPORTER_KEY);
}

/* Notes that were read once don't interrupt every Export Again. */
static void on_done(ProwlWindow *self) {
  Exporter *exporter = exporter_of(self);
  const char *const *notes = prowl_job_get_result(exporter->job);
  if (!notes) {
    dialog_tell(self, _("Couldn’t Export"), prowl_job_get_error(exporter->job)->message);
    return;
  }
  const Order *order = prowl_job_get_input(exporter->job);
  g_autofree char *name = export_choice_file_name(&order->choice);
  g_autofree char *news = g_strdup_printf(
      order->error_count ? _("Exported “%s” with errors") : _("Exported “%s”"), name);
  if (!*notes || (exporter->reported && g_strv_equal(notes, (void *)exporter->reported)))
    window_toast(self, news);
  else
    prowl_export_report_show(self, news, order->choice.file, notes);
  g_strfreev(exporter->reported);
  exporter->reported = g_strdupv((GStrv)notes);
}

static void export_last(ProwlWindow *self) {
  Exporter *exporter = exporter_of(self);
  if (!window_check_output(self, exporter->last.file, _("Couldn’t Export")))
    return;
  Order *order = g_new(Order, 1);
  *order = (Order){level_snapshot(window_level(self)), exporter->last, 0};
  g_object_ref(order->choice.file);
  g_autofree char *name = export_choice_file_name(&order->choice);
  g_autofree char *heading = g_strdup_printf(_("Exporting “%s”"), name);
  prowl_job_start(exporter->job, order);
  prowl_progress_dialog_follow(exporter->job, self, heading);
}

static void on_chosen(ProwlWindow *self, ProwlExportDialog *dialog) {
  Exporter *exporter = exporter_of(self);
  g_clear_object(&exporter->last.file);
  g_clear_pointer(&exporter->reported, g_strfreev);
  exporter->last = *prowl_export_dialog_get_choice(dialog);
  g_object_ref(exporter->last.file);
  export_last(self);
}

static void add_exporter(ProwlWindow *self) {
  static const JobWork work = {fill_order, order_free, (GDestroyNotify)g_strfreev};
  Exporter *exporter = g_new(Exporter, 1);
  *exporter = (Exporter){prowl_job_new(&work), .last = {.seed = NAN, .translates = TRUE}};
  g_object_set_data_full(G_OBJECT(self), EXPORTER_KEY, exporter, exporter_free);
  connect_method(exporter->job, "done", on_done, self);
}

void window_export(ProwlWindow *self, gboolean is_again) {
  if (!exporter_of(self))
    add_exporter(self);
  const ExportChoice *last = &exporter_of(self)->last;
  if (is_again && last->format) {
    export_last(self);
    return;
  }
  g_autofree char *stem = window_suggest_name(self, "");
  ProwlExportDialog *dialog = prowl_export_dialog_new(self, window_level(self), last, stem,
                                                      prowl_file_keeper_get_file(self->keeper));
  connect_method(dialog, "chosen", on_chosen, self);
  gtk_window_present(GTK_WINDOW(dialog));
}
