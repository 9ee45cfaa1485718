#include "app/playtest/hud.h"

#include "app/playtest/readout.h"
#include "app/widgets/widgets.h"

enum { MESSAGE_TICKS = 7 * TICKS_PER_SECOND, STORY_TICKS = 12 * TICKS_PER_SECOND };

struct _ProwlHud {
  ProwlPane parent_instance;
  GtkWidget *bar, *foot;
  GtkBox *counters, *objectives;
  ProwlReadout *readout;
  GtkLabel *status, *clock, *message, *story, *goal, *controls;
  GtkWidget *counter_boxes[MAX_COUNTERS], *objective_boxes[MAX_OBJECTIVES];
  int message_tick;
};

G_DEFINE_FINAL_TYPE(ProwlHud, prowl_hud, PROWL_TYPE_PANE)

static GtkWidget *add_row(GtkBox *parent, const char *label_class, const char *value_class) {
  GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
  gtk_box_append(
      row, g_object_new(GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append(row, label_new("", label_class));
  gtk_box_append(row, label_new("", value_class));
  gtk_box_append(parent, GTK_WIDGET(row));
  return GTK_WIDGET(row);
}

/* It is called for every frame, so it must cost no layout unless something has changed. */
static void show_row(GtkWidget *row, const Counter *counter) {
  GtkWidget *icon = gtk_widget_get_first_child(row);
  g_autofree char *value = counter_format(counter);
  image_show(GTK_IMAGE(icon), counter->icon);
  label_show(GTK_LABEL(gtk_widget_get_next_sibling(icon)), counter->label);
  label_show(GTK_LABEL(gtk_widget_get_last_child(row)), value);
}

static void show_counters(ProwlHud *self, ProwlSession *session) {
  Counter counters[MAX_COUNTERS];
  int count =
      prowl_session_get_game(session)->hud->count(prowl_session_get_world(session), counters);
  for (int i = 0; i < MAX_COUNTERS; i++) {
    gtk_widget_set_visible(self->counter_boxes[i], i < count);
    if (i < count)
      show_row(self->counter_boxes[i], &counters[i]);
  }
}

static void show_objective(GtkWidget *row, const Objective *objective) {
  gboolean is_done = objective->done == objective->out_of;
  show_row(row, &(Counter){.label = objective->label,
                           .icon = is_done ? "object-select-symbolic" : objective->icon,
                           .value = objective->done,
                           .out_of = objective->out_of});
  widget_set_class(row, "hud-done", is_done);
  widget_set_class(row, "dim-label", objective->is_waiting);
}

/* The story, and a goal that the objectives repeat, make way for the game once they have been read.
 */
static void show_readout(ProwlHud *self, ProwlSession *session) {
  const Game *game = prowl_session_get_game(session);
  Readout readout =
      game->hud->read_out ? game->hud->read_out(prowl_session_get_world(session)) : (Readout){0};
  gboolean is_early = prowl_session_get_tick(session) < STORY_TICKS;
  prowl_readout_show(self->readout, &readout);
  gboolean has_story = *gtk_label_get_text(self->story) != '\0';
  gtk_widget_set_visible(GTK_WIDGET(self->story), is_early && has_story);
  gtk_widget_set_visible(GTK_WIDGET(self->goal),
                         (is_early && !has_story) || !readout.objective_count);
  gtk_widget_set_visible(GTK_WIDGET(self->objectives), readout.objective_count > 0);
  for (int i = 0; i < MAX_OBJECTIVES; i++) {
    gtk_widget_set_visible(self->objective_boxes[i], i < readout.objective_count);
    if (i < readout.objective_count)
      show_objective(self->objective_boxes[i], &readout.objectives[i]);
  }
}

/* A label limits the lines of each paragraph, so the text is made into one. */
static void show_prose(GtkLabel *label, const char *text) {
  g_auto(GStrv) lines = g_strsplit_set(text ? text : "", "\r\n", -1);
  g_autofree char *paragraph = g_strjoinv("\u2028", lines);
  label_show(label, paragraph);
}

static void show_clock(ProwlHud *self, ProwlSession *session) {
  int tick = prowl_session_get_tick(session);
  const Game *game = prowl_session_get_game(session);
  g_autofree char *clock = game_format_clock(
      game->hud->clock ? game->hud->clock(prowl_session_get_world(session)) : tick);
  const char *mode = prowl_session_get_input(session).unseen ? _("Invisible") : "";
  if (prowl_session_is_following(session))
    mode = _("Replay");
  label_show(self->clock, clock);
  label_show(self->status, prowl_session_is_paused(session) ? _("Paused") : mode);
  gboolean is_over = prowl_session_get_outcome(session) != OUTCOME_RUNNING;
  gtk_widget_set_visible(self->foot,
                         !is_over && !prowl_page_is_briefing(prowl_pane_get_page(self)));
  show_readout(self, session);
  if (tick > self->message_tick + MESSAGE_TICKS || is_over)
    label_show(self->message, "");
}

static gboolean show_if_message(ProwlHud *self, const Event *event, ProwlSession *session) {
  if (!game_find_event(prowl_session_get_game(session), event->name)->is_message)
    return FALSE;
  show_prose(self->message, event->text);
  self->message_tick = event->tick;
  return TRUE;
}

static void on_event(ProwlHud *self, const Event *event, ProwlSession *session) {
  show_counters(self, session);
  show_if_message(self, event, session);
}

static void show_latest_message(ProwlHud *self, ProwlSession *session) {
  const GArray *events = timeline_events(prowl_session_get_timeline(session));
  int tick = prowl_session_get_tick(session);
  label_show(self->message, "");
  for (guint i = events->len; i-- > 0;) {
    const Event *event = &g_array_index(events, Event, i);
    if (event->tick < tick - MESSAGE_TICKS ||
        (event->tick <= tick && show_if_message(self, event, session)))
      return;
  }
}

static void show_all(ProwlHud *self, ProwlSession *session) {
  Briefing briefing = prowl_session_get_game(session)->hud->brief(prowl_session_get_world(session));
  g_autofree char *keys = briefing_format_controls(&briefing);
  g_autofree char *controls = g_strdup_printf(_("%s · P pauses · Esc stops"), keys);
  label_show(self->goal, briefing.goal);
  label_show(self->controls, controls);
  const Game *game = prowl_session_get_game(session);
  show_prose(self->story,
             game->story ? game->story(timeline_level(prowl_session_get_timeline(session))) : NULL);
  show_latest_message(self, session);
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
  g_type_ensure(PROWL_TYPE_READOUT);
  widget->contains = contains;
  PROWL_PANE_CLASS(class)->session_changed = session_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("playtest/hud"));
  gtk_widget_class_bind_template_child(widget, ProwlHud, bar);
  gtk_widget_class_bind_template_child(widget, ProwlHud, foot);
  gtk_widget_class_bind_template_child(widget, ProwlHud, objectives);
  gtk_widget_class_bind_template_child(widget, ProwlHud, readout);
  gtk_widget_class_bind_template_child(widget, ProwlHud, story);
  gtk_widget_class_bind_template_child(widget, ProwlHud, counters);
  gtk_widget_class_bind_template_child(widget, ProwlHud, status);
  gtk_widget_class_bind_template_child(widget, ProwlHud, clock);
  gtk_widget_class_bind_template_child(widget, ProwlHud, message);
  gtk_widget_class_bind_template_child(widget, ProwlHud, goal);
  gtk_widget_class_bind_template_child(widget, ProwlHud, controls);
}

static void prowl_hud_init(ProwlHud *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int i = 0; i < MAX_COUNTERS; i++)
    self->counter_boxes[i] = add_row(self->counters, "dim-label", "hud-value");
  for (int i = 0; i < MAX_OBJECTIVES; i++)
    self->objective_boxes[i] = add_row(self->objectives, NULL, "heading");
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "event", G_CALLBACK(on_event));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "advanced", G_CALLBACK(show_clock));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "state-changed", G_CALLBACK(show_clock));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "jumped", G_CALLBACK(show_all));
}
