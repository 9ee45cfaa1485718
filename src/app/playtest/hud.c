#include "app/playtest/hud.h"

#include "app/widgets/widgets.h"

enum { MESSAGE_TICKS = 7 * TICKS_PER_SECOND };

struct _ProwlHud {
  ProwlPane parent_instance;
  GtkWidget *bar, *briefing;
  GtkBox *counters;
  GtkLabel *status, *clock, *message, *goal, *controls;
  GtkWidget *counter_boxes[MAX_COUNTERS];
  int message_tick;
};

G_DEFINE_FINAL_TYPE(ProwlHud, prowl_hud, PROWL_TYPE_PANE)

static void show_counters(ProwlHud *self, ProwlSession *session) {
  Counter counters[MAX_COUNTERS];
  int count = prowl_session_get_game(session)->count(prowl_session_get_world(session), counters);
  for (int i = 0; i < MAX_COUNTERS; i++) {
    GtkWidget *icon = gtk_widget_get_first_child(self->counter_boxes[i]);
    gtk_widget_set_visible(self->counter_boxes[i], i < count);
    if (i >= count)
      continue;
    g_autofree char *value =
        g_strdup_printf(counters[i].out_of ? "%d/%d" : "%d", counters[i].value, counters[i].out_of);
    gtk_image_set_from_icon_name(GTK_IMAGE(icon), counters[i].icon);
    label_show(GTK_LABEL(gtk_widget_get_next_sibling(icon)), counters[i].label);
    label_show(GTK_LABEL(gtk_widget_get_last_child(self->counter_boxes[i])), value);
  }
}

static void show_clock(ProwlHud *self, ProwlSession *session) {
  int tick = prowl_session_get_tick(session);
  const Game *game = prowl_session_get_game(session);
  g_autofree char *clock =
      game_format_clock(game->clock ? game->clock(prowl_session_get_world(session)) : tick);
  const char *mode = prowl_session_get_input(session).unseen ? _("Invisible") : "";
  if (prowl_session_is_following(session))
    mode = _("Replay");
  label_show(self->clock, clock);
  label_show(self->status, prowl_session_is_paused(session) ? _("Paused") : mode);
  gboolean is_over = prowl_session_get_outcome(session) != OUTCOME_RUNNING;
  gtk_widget_set_visible(self->briefing, !is_over);
  if (tick > self->message_tick + MESSAGE_TICKS || is_over)
    label_show(self->message, "");
}

static void on_event(ProwlHud *self, const Event *event, ProwlSession *session) {
  show_counters(self, session);
  if (game_find_event(prowl_session_get_game(session), event->name)->is_message) {
    label_show(self->message, event->text);
    self->message_tick = event->tick;
  }
}

static void show_all(ProwlHud *self, ProwlSession *session) {
  Briefing briefing = prowl_session_get_game(session)->brief(prowl_session_get_world(session));
  g_autofree char *controls = g_strdup_printf(_("%s · P pauses · Esc stops"), briefing.controls);
  label_show(self->goal, briefing.goal);
  label_show(self->controls, controls);
  label_show(self->message, "");
  show_counters(self, session);
  show_clock(self, session);
}

static void session_changed(ProwlPane *pane) {
  if (prowl_pane_get_session(pane))
    show_all(PROWL_HUD(pane), prowl_pane_get_session(pane));
}

void prowl_hud_add(ProwlHud *self, GtkWidget *panel) {
  g_return_if_fail(PROWL_IS_HUD(self));
  gtk_box_insert_child_after(GTK_BOX(self), panel, self->bar);
}

/* The pointer reaches the view through everything but the added panels. */
static gboolean contains(GtkWidget *widget, double x, double y) {
  return FALSE;
}

static void prowl_hud_class_init(ProwlHudClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  widget->contains = contains;
  PROWL_PANE_CLASS(class)->session_changed = session_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("playtest/hud"));
  gtk_widget_class_bind_template_child(widget, ProwlHud, bar);
  gtk_widget_class_bind_template_child(widget, ProwlHud, briefing);
  gtk_widget_class_bind_template_child(widget, ProwlHud, counters);
  gtk_widget_class_bind_template_child(widget, ProwlHud, status);
  gtk_widget_class_bind_template_child(widget, ProwlHud, clock);
  gtk_widget_class_bind_template_child(widget, ProwlHud, message);
  gtk_widget_class_bind_template_child(widget, ProwlHud, goal);
  gtk_widget_class_bind_template_child(widget, ProwlHud, controls);
}

static void prowl_hud_init(ProwlHud *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int i = 0; i < MAX_COUNTERS; i++) {
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
    gtk_box_append(box, gtk_image_new());
    gtk_box_append(box, label_new("", "dim-label"));
    gtk_box_append(box, label_new("", "hud-value"));
    self->counter_boxes[i] = GTK_WIDGET(box);
    gtk_box_append(self->counters, self->counter_boxes[i]);
  }
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "event", G_CALLBACK(on_event));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "advanced", G_CALLBACK(show_clock));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "state-changed", G_CALLBACK(show_clock));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "jumped", G_CALLBACK(show_all));
}
