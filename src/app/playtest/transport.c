#include "app/playtest/transport.h"

#include "app/playtest/tags.h"
#include "app/widgets/widgets.h"
#include "scene/palette.h"

/* The timeline grows by this much at a time, so that its marks don't crawl. */
enum { SPAN_TICKS = 15 * TICKS_PER_SECOND };

struct _ProwlTransport {
  ProwlPane parent_instance;
  GtkButton *pause;
  GtkRange *scale;
  GtkAdjustment *ticks;
  GtkDrawingArea *marks;
  GtkLabel *tick;
  GtkMenuButton *speed;
  GtkWidget *overlays;
};

G_DEFINE_FINAL_TYPE(ProwlTransport, prowl_transport, PROWL_TYPE_PANE)

static gboolean on_scrub(ProwlTransport *self, GtkScrollType how, double tick) {
  ProwlSession *session = prowl_pane_get_session(self);
  prowl_session_set_paused(session, TRUE);
  prowl_session_seek(session, (int)round(tick));
  if (how == GTK_SCROLL_JUMP) /* after a drag, the movement keys should take over */
    widget_activate_action(self, "win.focus-view");
  return GDK_EVENT_STOP;
}

static void draw_marks(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data) {
  ProwlTransport *self = data;
  ProwlSession *session = prowl_pane_get_session(self);
  const Palette *palette = current_palette();
  const Colour colours[] = {colour_fade(palette->ink, 0.3),
                            palette->blue,
                            palette->gold,
                            palette->green,
                            palette->orange,
                            palette->red};
  const GArray *events = timeline_events(prowl_session_get_timeline(session));
  GdkRectangle trough;
  gtk_range_get_range_rect(self->scale, &trough);
  for (guint i = 0; i < events->len; i++) {
    const Event *event = &g_array_index(events, Event, i);
    Tone tone = game_find_event(prowl_session_get_game(session), event->name)->tone;
    GdkRGBA colour = colour_to_rgba(colours[tone]);
    double top = tone == TONE_QUIET ? height - 4 : 1;
    gdk_cairo_set_source_rgba(cairo, &colour);
    cairo_rectangle(cairo,
                    round((width - trough.width) / 2.0 +
                          trough.width * event->tick / gtk_adjustment_get_upper(self->ticks)) -
                        1,
                    top, 2, height - top);
    cairo_fill(cairo);
  }
}

static void redraw_marks(ProwlTransport *self) {
  gtk_widget_queue_draw(GTK_WIDGET(self->marks));
}

static void show_position(ProwlTransport *self) {
  ProwlSession *session = prowl_pane_get_session(self);
  int length = timeline_length(prowl_session_get_timeline(session));
  int span = (length / SPAN_TICKS + 1) * SPAN_TICKS;
  g_autofree char *tick = g_strdup_printf("%d", prowl_session_get_tick(session));
  if (span != gtk_adjustment_get_upper(self->ticks) ||
      length < gtk_range_get_fill_level(self->scale))
    redraw_marks(self);
  gtk_adjustment_set_upper(self->ticks, span);
  gtk_range_set_fill_level(self->scale, length);
  gtk_adjustment_set_value(self->ticks, prowl_session_get_tick(session));
  label_show(self->tick, tick);
}

static void show_state(ProwlTransport *self) {
  ProwlSession *session = prowl_pane_get_session(self);
  g_autofree char *speed = g_strdup_printf("%g×", prowl_session_get_speed(session));
  gtk_button_set_icon_name(self->pause, prowl_session_is_paused(session)
                                            ? "media-playback-start-symbolic"
                                            : "media-playback-pause-symbolic");
  gtk_menu_button_set_label(self->speed, speed);
}

static void session_changed(ProwlPane *pane) {
  ProwlTransport *self = PROWL_TRANSPORT(pane);
  ProwlSession *session = prowl_pane_get_session(self);
  if (!session)
    return;
  gtk_widget_set_visible(self->overlays, game_has_walker(prowl_session_get_game(session)));
  redraw_marks(self);
  show_position(self);
  show_state(self);
}

static void prowl_transport_class_init(ProwlTransportClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  PROWL_PANE_CLASS(class)->session_changed = session_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("playtest/transport"));
  gtk_widget_class_bind_template_child(widget, ProwlTransport, pause);
  gtk_widget_class_bind_template_child(widget, ProwlTransport, scale);
  gtk_widget_class_bind_template_child(widget, ProwlTransport, ticks);
  gtk_widget_class_bind_template_child(widget, ProwlTransport, marks);
  gtk_widget_class_bind_template_child(widget, ProwlTransport, tick);
  gtk_widget_class_bind_template_child(widget, ProwlTransport, speed);
  gtk_widget_class_bind_template_child(widget, ProwlTransport, overlays);
  gtk_widget_class_bind_template_callback(widget, on_scrub);
}

static void prowl_transport_init(ProwlTransport *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_range_set_show_fill_level(self->scale, TRUE);
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "event", G_CALLBACK(redraw_marks));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "advanced", G_CALLBACK(show_position));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "jumped", G_CALLBACK(show_position));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "state-changed", G_CALLBACK(show_state));
  gtk_drawing_area_set_draw_func(self->marks, draw_marks, self, NULL);
}
