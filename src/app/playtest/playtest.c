#include "app/playtest/playtest.h"

#include "app/playtest/hud.h"
#include "app/playtest/transport.h"
#include "app/widgets/widgets.h"

struct _ProwlPlaytest {
  ProwlPane parent_instance;
  ProwlPlayView *view;
  ProwlHud *hud;
  ProwlHintBar *hint_bar;
  ProwlTransport *transport;
  GtkWidget *card;
  GtkBox *card_summary;
  GtkLabel *card_title, *card_reason, *card_figures;
};

G_DEFINE_FINAL_TYPE(ProwlPlaytest, prowl_playtest, PROWL_TYPE_PANE)

ProwlPlayView *prowl_playtest_get_view(ProwlPlaytest *self) {
  g_return_val_if_fail(PROWL_IS_PLAYTEST(self), NULL);
  return self->view;
}

ProwlHintBar *prowl_playtest_get_hint_bar(ProwlPlaytest *self) {
  g_return_val_if_fail(PROWL_IS_PLAYTEST(self), NULL);
  return self->hint_bar;
}

static void show_summary(ProwlPlaytest *self, ProwlSession *session) {
  const Game *game = prowl_session_get_game(session);
  Counter figures[MAX_COUNTERS];
  int count = game->sum_up ? game->sum_up(prowl_session_get_world(session), figures) : 0;
  box_remove_all(self->card_summary);
  gtk_widget_set_visible(GTK_WIDGET(self->card_summary), count > 0);
  for (int i = 0; i < count; i++) {
    g_autofree char *value = counter_format(&figures[i]);
    GtkBox *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    GtkWidget *labels[] = {label_new(figures[i].label, "dim-label"), label_new(value, "hud-value")};
    for (int line = 0; line < COUNT_OF(labels); line++) {
      gtk_widget_set_halign(labels[line], GTK_ALIGN_CENTER);
      gtk_box_append(column, labels[line]);
    }
    gtk_box_append(self->card_summary, GTK_WIDGET(column));
  }
}

/* The card leaves the focus on the view: a Space still held for a sprint must not press a button.
 */
static void show_card(ProwlPlaytest *self, ProwlSession *session) {
  Outcome outcome = prowl_session_get_outcome(session);
  gtk_widget_set_visible(self->card, outcome != OUTCOME_RUNNING);
  if (outcome == OUTCOME_RUNNING)
    return;
  g_autofree char *clock = game_format_clock(prowl_session_get_tick(session));
  Counter counters[MAX_COUNTERS];
  prowl_session_get_game(session)->count(prowl_session_get_world(session), counters);
  /* Translators: as in "Score 12 · Time 01:30". */
  g_autofree char *figures =
      g_strdup_printf(_("%s %d · Time %s"), counters[0].label, counters[0].value, clock);
  label_show(self->card_title, outcome == OUTCOME_WON ? _("You Win") : _("You Lose"));
  label_show(self->card_reason,
             prowl_session_get_game(session)->explain(prowl_session_get_world(session)));
  label_show(self->card_figures, figures);
  show_summary(self, session);
  widget_set_class(self->card_title, "won", outcome == OUTCOME_WON);
  widget_set_class(self->card_title, "lost", outcome == OUTCOME_LOST);
}

static void session_changed(ProwlPane *pane) {
  ProwlPlaytest *self = PROWL_PLAYTEST(pane);
  ProwlSession *session = prowl_pane_get_session(self);
  prowl_play_view_set_session(self->view, session);
  if (session)
    show_card(self, session);
}

static void prowl_playtest_class_init(ProwlPlaytestClass *class) {
  g_type_ensure(PROWL_TYPE_HINT_BAR);
  g_type_ensure(PROWL_TYPE_HUD);
  g_type_ensure(PROWL_TYPE_PLAY_VIEW);
  g_type_ensure(PROWL_TYPE_TRANSPORT);
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  PROWL_PANE_CLASS(class)->session_changed = session_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("playtest/playtest"));
  gtk_widget_class_bind_template_child(widget, ProwlPlaytest, view);
  gtk_widget_class_bind_template_child(widget, ProwlPlaytest, hud);
  gtk_widget_class_bind_template_child(widget, ProwlPlaytest, hint_bar);
  gtk_widget_class_bind_template_child(widget, ProwlPlaytest, transport);
  gtk_widget_class_bind_template_child(widget, ProwlPlaytest, card);
  gtk_widget_class_bind_template_child(widget, ProwlPlaytest, card_title);
  gtk_widget_class_bind_template_child(widget, ProwlPlaytest, card_reason);
  gtk_widget_class_bind_template_child(widget, ProwlPlaytest, card_figures);
  gtk_widget_class_bind_template_child(widget, ProwlPlaytest, card_summary);
}

static void prowl_playtest_init(ProwlPlaytest *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  prowl_hud_add(self->hud, self->card);
  prowl_hud_add(self->hud, GTK_WIDGET(self->hint_bar));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "advanced", G_CALLBACK(show_card));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "jumped", G_CALLBACK(show_card));
}
