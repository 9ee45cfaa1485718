#include "app/widgets/progress-dialog.h"

#include "app/widgets/widgets.h"

/* Reports come ten times a second. By the clock, a busy main loop would make quick work look slow.
 */
enum { NOTICEABLE_REPORTS = 4 };

struct _ProwlProgressDialog {
  AdwWindow parent_instance;
  GtkLabel *heading;
  GtkProgressBar *bar;
  ProwlJob *job;
  int reports;
};

G_DEFINE_FINAL_TYPE(ProwlProgressDialog, prowl_progress_dialog, ADW_TYPE_WINDOW)

static void on_job_changed(ProwlProgressDialog *self) {
  gtk_progress_bar_set_fraction(self->bar, prowl_job_get_fraction(self->job));
  if (!prowl_job_is_running(self->job)) {
    gtk_window_destroy(GTK_WINDOW(self));
  } else if (++self->reports == NOTICEABLE_REPORTS) {
    /* A window stays hidden while it opens its first file. */
    gtk_widget_set_visible(GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self))), TRUE);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  }
}

void prowl_progress_dialog_follow(ProwlJob *job, gpointer window, const char *heading) {
  g_return_if_fail(PROWL_IS_JOB(job));
  ProwlProgressDialog *self =
      g_object_new(PROWL_TYPE_PROGRESS_DIALOG, "transient-for", window, "title", heading, NULL);
  self->job = g_object_ref(job);
  gtk_label_set_text(self->heading, heading);
  connect_method(job, "changed", on_job_changed, self);
}

static gboolean close_request(GtkWindow *window) {
  prowl_job_cancel(PROWL_PROGRESS_DIALOG(window)->job);
  return GDK_EVENT_STOP;
}

static void dispose(GObject *object) {
  ProwlProgressDialog *self = PROWL_PROGRESS_DIALOG(object);
  if (self->job)
    g_signal_handlers_disconnect_by_data(self->job, self);
  g_clear_object(&self->job);
  G_OBJECT_CLASS(prowl_progress_dialog_parent_class)->dispose(object);
}

static void prowl_progress_dialog_class_init(ProwlProgressDialogClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  GTK_WINDOW_CLASS(class)->close_request = close_request;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("widgets/progress-dialog"));
  gtk_widget_class_bind_template_child(widget, ProwlProgressDialog, heading);
  gtk_widget_class_bind_template_child(widget, ProwlProgressDialog, bar);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void prowl_progress_dialog_init(ProwlProgressDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
