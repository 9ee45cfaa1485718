#include "app/canvas/time-slider.h"

#include "app/canvas/watch-pane.h"
#include "app/widgets/job.h"
#include "app/widgets/value-entry.h"
#include "app/widgets/widgets.h"
#include "play/forecast.h"

#define SLIDER_SECONDS 120.0
#define MAX_SECONDS 3600.0

/* A larger level is not rebuilt after every edit just to show its scattered treasures. */
enum { MAX_ENTITIES_TO_FORECAST = 2000 };
/* A job reports as it starts, and then ten times a second. */
enum { NOTICEABLE_REPORTS = 3 };

struct _ProwlTimeSlider {
  ProwlPane parent_instance;
  ProwlWatchPane *watch;
  GtkButton *run;
  GtkRange *scale;
  GtkSpinner *spinner;
  GtkAdjustment *time;
  ProwlValueEntry *entry;

  ProwlCanvas *canvas;
  Forecast *forecast; /* of the level as it stands, or NULL */
  ProwlJob *job;      /* its last input keeps the world that the canvas draws */
  int reports;

  guint ticker;      /* while it runs */
  gint64 last_frame; /* or 0 before the first */
};

G_DEFINE_FINAL_TYPE(ProwlTimeSlider, prowl_time_slider, PROWL_TYPE_PANE)

typedef struct {
  Forecast *forecast;
  double seconds;
} Request;

static void request_free(gpointer request) {
  forecast_unref(((Request *)request)->forecast);
  g_free(request);
}

static gpointer compute_forecast(gpointer input, GCancellable *cancellable, int *progress,
                                 GError **error) {
  const Request *request = input;
  return forecast_work_out(request->forecast, request->seconds, cancellable);
}

static double seconds_of(ProwlTimeSlider *self) {
  return prowl_page_get_view_state(prowl_pane_get_page(self))->seconds;
}

/* The canvas keeps the last forecast until the next is ready. */
static void request_forecast(ProwlTimeSlider *self) {
  ProwlPage *page = prowl_pane_get_page(self);
  const Level *level = prowl_page_get_level(page);
  double seconds = seconds_of(self);
  if (!self->forecast && (seconds > 0 || level_slot_count(level) <= MAX_ENTITIES_TO_FORECAST)) {
    g_autoptr(Level) committed = prowl_document_snapshot(prowl_page_get_document(page));
    self->forecast = forecast_new(committed);
  }
  if (self->forecast) {
    Request request = {.forecast = forecast_ref(self->forecast), .seconds = seconds};
    prowl_job_start(self->job, g_memdup2(&request, sizeof request));
  } else {
    prowl_job_cancel(self->job);
    prowl_canvas_set_forecast(self->canvas, NULL);
  }
}

static void on_forecast_done(ProwlTimeSlider *self) {
  const Request *request = prowl_job_get_input(self->job);
  GBytes *state = prowl_job_get_result(self->job);
  prowl_canvas_set_forecast(self->canvas, state ? forecast_show(request->forecast, state) : NULL);
}

static void on_job_changed(ProwlTimeSlider *self) {
  self->reports = prowl_job_is_running(self->job) ? self->reports + 1 : 0;
  gboolean is_slow = self->reports >= NOTICEABLE_REPORTS;
  gtk_spinner_set_spinning(self->spinner, is_slow);
}

static double to_tenths(double seconds) {
  return round(seconds * 10) / 10;
}

static void move_to(ProwlTimeSlider *self, double seconds) {
  prowl_page_get_view_state(prowl_pane_get_page(self))->seconds = seconds;
  gtk_adjustment_set_upper(self->time, real_max(gtk_adjustment_get_upper(self->time), seconds));
  gtk_adjustment_set_value(self->time, seconds);
  prowl_value_entry_show_number(self->entry, to_tenths(seconds), FALSE);
}

static void show_time(ProwlTimeSlider *self, double seconds) {
  move_to(self, to_tenths(real_clamp(seconds, 0, MAX_SECONDS)));
  request_forecast(self);
}

static void show_running(ProwlTimeSlider *self) {
  gtk_button_set_icon_name(self->run, self->ticker ? "media-playback-pause-symbolic"
                                                   : "media-playback-start-symbolic");
  widget_set_title(self->run, self->ticker ? _("Pause the Time") : _("Run the Time"));
}

static void stop_ticking(ProwlTimeSlider *self) {
  if (!self->ticker)
    return;
  gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->ticker);
  self->ticker = 0;
  /* GTK 4.8 leaks if the button gets a new icon while its window is being destroyed. */
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    show_running(self);
}

static void pause_time(ProwlTimeSlider *self) {
  if (!self->ticker)
    return;
  stop_ticking(self);
  if (prowl_pane_get_page(self))
    show_time(self, seconds_of(self));
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  ProwlTimeSlider *self = PROWL_TIME_SLIDER(widget);
  gint64 now = gdk_frame_clock_get_frame_time(clock);
  double end = gtk_adjustment_get_upper(self->time);
  double passed = self->last_frame ? (double)(now - self->last_frame) / G_TIME_SPAN_SECOND : 0;
  self->last_frame = now;
  move_to(self, real_min(seconds_of(self) + passed, end));
  if (seconds_of(self) == end)
    pause_time(self);
  else if (!prowl_job_is_running(self->job)) /* or a slow level would never finish a forecast */
    request_forecast(self);
  return G_SOURCE_CONTINUE;
}

void prowl_time_slider_toggle_running(ProwlTimeSlider *self) {
  g_return_if_fail(PROWL_IS_TIME_SLIDER(self));
  if (self->ticker) {
    pause_time(self);
    return;
  }
  if (seconds_of(self) >= gtk_adjustment_get_upper(self->time))
    move_to(self, 0);
  self->last_frame = 0;
  self->ticker = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
  show_running(self);
}

static void on_picked(ProwlTimeSlider *self, double seconds) {
  show_time(self, real_min(seconds, gtk_adjustment_get_upper(self->time)));
}

static gboolean on_dragged(ProwlTimeSlider *self, GtkScrollType how, double seconds) {
  on_picked(self, seconds);
  return GDK_EVENT_STOP;
}

static void on_typed(ProwlTimeSlider *self) {
  double seconds = prowl_value_entry_get_number(self->entry);
  gtk_adjustment_set_upper(self->time, SLIDER_SECONDS);
  show_time(self, isnan(seconds) ? 0 : seconds);
}

static void on_level_changed(ProwlTimeSlider *self) {
  g_clear_pointer(&self->forecast, forecast_unref);
  show_time(self, seconds_of(self));
}

void prowl_time_slider_set_canvas(ProwlTimeSlider *self, ProwlCanvas *canvas) {
  g_return_if_fail(PROWL_IS_TIME_SLIDER(self));
  self->canvas = canvas;
}

static void page_changed(ProwlPane *pane) {
  ProwlTimeSlider *self = PROWL_TIME_SLIDER(pane);
  stop_ticking(self);
  prowl_job_cancel(self->job);
  prowl_canvas_set_forecast(self->canvas, NULL);
  gtk_adjustment_set_upper(self->time, SLIDER_SECONDS);
  if (prowl_pane_get_page(self))
    on_level_changed(self);
}

static void session_changed(ProwlPane *pane) {
  pause_time(PROWL_TIME_SLIDER(pane));
}

static void unmap(GtkWidget *widget) {
  GTK_WIDGET_CLASS(prowl_time_slider_parent_class)->unmap(widget);
  stop_ticking(PROWL_TIME_SLIDER(widget));
}

static void finalize(GObject *object) {
  ProwlTimeSlider *self = PROWL_TIME_SLIDER(object);
  prowl_job_drop(self->job);
  g_clear_pointer(&self->forecast, forecast_unref);
  G_OBJECT_CLASS(prowl_time_slider_parent_class)->finalize(object);
}

static void prowl_time_slider_class_init(ProwlTimeSliderClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_type_ensure(PROWL_TYPE_VALUE_ENTRY);
  g_type_ensure(PROWL_TYPE_WATCH_PANE);
  widget->unmap = unmap;
  PROWL_PANE_CLASS(class)->page_changed = page_changed;
  PROWL_PANE_CLASS(class)->session_changed = session_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("canvas/time-slider"));
  gtk_widget_class_bind_template_child(widget, ProwlTimeSlider, watch);
  gtk_widget_class_bind_template_child(widget, ProwlTimeSlider, run);
  gtk_widget_class_bind_template_child(widget, ProwlTimeSlider, scale);
  gtk_widget_class_bind_template_child(widget, ProwlTimeSlider, spinner);
  gtk_widget_class_bind_template_child(widget, ProwlTimeSlider, time);
  gtk_widget_class_bind_template_child(widget, ProwlTimeSlider, entry);
  gtk_widget_class_bind_template_callback(widget, on_dragged);
  gtk_widget_class_bind_template_callback(widget, on_typed);
  gtk_widget_class_bind_template_callback(widget, prowl_time_slider_toggle_running);
}

static void prowl_time_slider_init(ProwlTimeSlider *self) {
  static const JobWork work = {.work = compute_forecast,
                               .free_input = request_free,
                               .free_result = (GDestroyNotify)g_bytes_unref};
  gtk_widget_init_template(GTK_WIDGET(self));
  prowl_value_entry_set_step(self->entry, 1);
  show_running(self);
  g_signal_connect(self, "map", G_CALLBACK(show_running), NULL);
  prowl_watch_pane_set_scale(self->watch, self->scale);
  connect_method(prowl_watch_pane_get_strip(self->watch), "picked", on_picked, self);
  /* Running on would overwrite what is being typed. */
  connect_method(widget_add_controller(self->entry, gtk_event_controller_focus_new()), "enter",
                 pause_time, self);
  self->job = prowl_job_new(&work);
  connect_method(self->job, "changed", on_job_changed, self);
  connect_method(self->job, "done", on_forecast_done, self);
  prowl_pane_connect(self, PROWL_TYPE_DOCUMENT, "changed", G_CALLBACK(on_level_changed));
}
