#include "app/canvas/time-slider.h"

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
  GtkWidget *clock;
  GtkSpinner *spinner;
  GtkAdjustment *time;
  ProwlValueEntry *entry;

  ProwlCanvas *canvas;
  Forecast *forecast; /* of the level as it stands, or NULL */
  ProwlJob *job;      /* its last input keeps the world that the canvas draws */
  int reports;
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

static void on_forecast_done(ProwlTimeSlider *self) {
  const Request *request = prowl_job_get_input(self->job);
  GBytes *state = prowl_job_get_result(self->job);
  prowl_canvas_set_forecast(self->canvas, state ? forecast_show(request->forecast, state) : NULL);
}

static void on_job_changed(ProwlTimeSlider *self) {
  self->reports = prowl_job_is_running(self->job) ? self->reports + 1 : 0;
  gboolean is_slow = self->reports >= NOTICEABLE_REPORTS;
  g_object_set(self->spinner, "visible", is_slow, "spinning", is_slow, NULL);
  gtk_widget_set_visible(self->clock, !is_slow);
}

/* The canvas keeps the last forecast until the next is ready. */
static void show_time(ProwlTimeSlider *self, double seconds) {
  ProwlPage *page = prowl_pane_get_page(self);
  const Level *level = prowl_page_get_level(page);
  seconds = round(real_clamp(seconds, 0, MAX_SECONDS) * 10) / 10;
  prowl_page_get_view_state(page)->seconds = seconds;
  gtk_adjustment_set_upper(self->time, real_max(gtk_adjustment_get_upper(self->time), seconds));
  gtk_adjustment_set_value(self->time, seconds);
  prowl_value_entry_show_number(self->entry, seconds, FALSE);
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

static gboolean on_dragged(ProwlTimeSlider *self, GtkScrollType how, double seconds) {
  show_time(self, real_min(seconds, gtk_adjustment_get_upper(self->time)));
  return GDK_EVENT_STOP;
}

static void on_typed(ProwlTimeSlider *self) {
  double seconds = prowl_value_entry_get_number(self->entry);
  gtk_adjustment_set_upper(self->time, SLIDER_SECONDS);
  show_time(self, isnan(seconds) ? 0 : seconds);
}

static void on_level_changed(ProwlTimeSlider *self) {
  g_clear_pointer(&self->forecast, forecast_unref);
  show_time(self, prowl_page_get_view_state(prowl_pane_get_page(self))->seconds);
}

void prowl_time_slider_set_canvas(ProwlTimeSlider *self, ProwlCanvas *canvas) {
  g_return_if_fail(PROWL_IS_TIME_SLIDER(self));
  self->canvas = canvas;
}

static void page_changed(ProwlPane *pane) {
  ProwlTimeSlider *self = PROWL_TIME_SLIDER(pane);
  prowl_job_cancel(self->job);
  prowl_canvas_set_forecast(self->canvas, NULL);
  gtk_adjustment_set_upper(self->time, SLIDER_SECONDS);
  if (prowl_pane_get_page(self))
    on_level_changed(self);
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
  PROWL_PANE_CLASS(class)->page_changed = page_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("canvas/time-slider"));
  gtk_widget_class_bind_template_child(widget, ProwlTimeSlider, clock);
  gtk_widget_class_bind_template_child(widget, ProwlTimeSlider, spinner);
  gtk_widget_class_bind_template_child(widget, ProwlTimeSlider, time);
  gtk_widget_class_bind_template_child(widget, ProwlTimeSlider, entry);
  gtk_widget_class_bind_template_callback(widget, on_dragged);
  gtk_widget_class_bind_template_callback(widget, on_typed);
}

static void prowl_time_slider_init(ProwlTimeSlider *self) {
  static const JobWork work = {.work = compute_forecast,
                               .free_input = request_free,
                               .free_result = (GDestroyNotify)g_bytes_unref};
  gtk_widget_init_template(GTK_WIDGET(self));
  prowl_value_entry_set_step(self->entry, 1);
  self->job = prowl_job_new(&work);
  connect_method(self->job, "changed", on_job_changed, self);
  connect_method(self->job, "done", on_forecast_done, self);
  prowl_pane_connect(self, PROWL_TYPE_DOCUMENT, "changed", G_CALLBACK(on_level_changed));
}
