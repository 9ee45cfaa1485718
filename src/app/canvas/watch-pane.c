#include "app/canvas/watch-pane.h"

#include "analysis/analysis.h"
#include "app/widgets/widgets.h"

struct _ProwlWatchPane {
  ProwlPane parent_instance;
  GtkLabel *summary;
  GtkSpinner *spinner;
  ProwlWatchStrip *strip;

  GtkAdjustment *time;
  ProwlJob *job; /* its last result is what the strip draws */
};

G_DEFINE_FINAL_TYPE(ProwlWatchPane, prowl_watch_pane, PROWL_TYPE_PANE)

typedef struct {
  Level *level;
  Vec2 spot;
  int ticks;
} Request;

static void request_free(gpointer request) {
  level_unref(((Request *)request)->level);
  g_free(request);
}

static gpointer compute_watch(gpointer input, GCancellable *cancellable, int *progress,
                              GError **error) {
  const Request *request = input;
  return analysis_of(request->level->mode)
      ->watch(request->level, request->spot, request->ticks, cancellable, error);
}

static void on_job_changed(ProwlWatchPane *self) {
  gtk_spinner_set_spinning(self->spinner, prowl_job_is_running(self->job));
}

static void on_done(ProwlWatchPane *self) {
  const Watch *watch = prowl_job_get_result(self->job);
  g_autofree char *summary =
      watch ? watch_summarise(watch) : g_strdup(prowl_job_get_error(self->job)->message);
  g_object_set(self->summary, "label", summary, "tooltip-text", summary, NULL);
  prowl_watch_strip_set_watch(self->strip, watch);
}

static void forget(ProwlWatchPane *self) {
  prowl_job_cancel(self->job);
  prowl_watch_strip_set_watch(self->strip, NULL);
  g_object_set(self->summary, "label", _("Watching…"), "tooltip-text", NULL, NULL);
}

/* The last answer stays until the next is ready. */
static void refresh(ProwlWatchPane *self) {
  ProwlEditor *editor = prowl_pane_get_editor(self);
  const Vec2 *spot = editor ? prowl_editor_get_watched_spot(editor) : NULL;
  if (!spot && gtk_widget_get_visible(GTK_WIDGET(self)))
    forget(self);
  gtk_widget_set_visible(GTK_WIDGET(self), spot != NULL);
  if (!spot)
    return;
  Request request = {.level = prowl_document_snapshot(prowl_editor_get_document(editor)),
                     .spot = *spot,
                     .ticks = ticks_from_seconds(gtk_adjustment_get_upper(self->time))};
  prowl_job_start(self->job, g_memdup2(&request, sizeof request));
}

static void on_close(ProwlWatchPane *self) {
  widget_activate_action(self, "win.focus-view");
  prowl_editor_set_watched_spot(prowl_pane_get_editor(self), NULL);
}

void prowl_watch_pane_set_scale(ProwlWatchPane *self, GtkRange *scale) {
  g_return_if_fail(PROWL_IS_WATCH_PANE(self));
  self->time = gtk_range_get_adjustment(scale);
  connect_method(self->time, "notify::upper", refresh, self);
  prowl_watch_strip_set_scale(self->strip, scale);
}

ProwlWatchStrip *prowl_watch_pane_get_strip(ProwlWatchPane *self) {
  g_return_val_if_fail(PROWL_IS_WATCH_PANE(self), NULL);
  return self->strip;
}

static void page_changed(ProwlPane *pane) {
  forget(PROWL_WATCH_PANE(pane));
  refresh(PROWL_WATCH_PANE(pane));
}

static void dispose(GObject *object) {
  g_clear_pointer(&PROWL_WATCH_PANE(object)->job, prowl_job_drop);
  G_OBJECT_CLASS(prowl_watch_pane_parent_class)->dispose(object);
}

static void prowl_watch_pane_class_init(ProwlWatchPaneClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  PROWL_PANE_CLASS(class)->page_changed = page_changed;
  g_type_ensure(PROWL_TYPE_WATCH_STRIP);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("canvas/watch-pane"));
  gtk_widget_class_bind_template_child(widget, ProwlWatchPane, summary);
  gtk_widget_class_bind_template_child(widget, ProwlWatchPane, spinner);
  gtk_widget_class_bind_template_child(widget, ProwlWatchPane, strip);
  gtk_widget_class_bind_template_callback(widget, on_close);
}

static void prowl_watch_pane_init(ProwlWatchPane *self) {
  static const JobWork work = {
      .work = compute_watch, .free_input = request_free, .free_result = (GDestroyNotify)watch_free};
  gtk_widget_init_template(GTK_WIDGET(self));
  self->job = prowl_job_new(&work);
  connect_method(self->job, "changed", on_job_changed, self);
  connect_method(self->job, "done", on_done, self);
  prowl_pane_connect(self, PROWL_TYPE_EDITOR, "watch-changed", G_CALLBACK(refresh));
  prowl_pane_connect(self, PROWL_TYPE_DOCUMENT, "changed", G_CALLBACK(refresh));
}
