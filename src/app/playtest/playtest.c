#include "app/playtest/playtest.h"

#include "app/playtest/briefing-card.h"
#include "app/playtest/hud.h"
#include "app/playtest/transport.h"
#include "app/widgets/widgets.h"
#include "edit/project-commands.h"

struct _ProwlPlaytest {
  ProwlPane parent_instance;
  ProwlPlayView *view;
  ProwlHud *hud;
  ProwlHintBar *hint_bar;
  ProwlTransport *transport;
  GtkWidget *briefing, *card, *scores_scroller, *restart_button, *next_button;
  GtkGrid *scores;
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
  int count = game->hud->sum_up ? game->hud->sum_up(prowl_session_get_world(session), figures) : 0;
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

static void add_score_line(ProwlPlaytest *self, int line, const char *const texts[3],
                           const char *class) {
  for (int column = 0; column < 3; column++) {
    GtkWidget *label = label_new(texts[column], class);
    g_object_set(label, "xalign", column ? 1.0 : 0.0, "hexpand", column == 0, "ellipsize",
                 column ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, NULL);
    gtk_grid_attach(self->scores, label, column, line, 1, 1);
  }
}

static void add_result(ProwlPlaytest *self, int line, MissionResult result, const char *class) {
  g_autofree char *score = g_strdup_printf("%d", result.score);
  g_autofree char *clock = game_format_clock(result.ticks);
  add_score_line(self, line, (const char *[]){result.title, score, clock}, class);
}

static void show_scores(ProwlPlaytest *self, const Campaign *campaign, ProwlSession *session) {
  ProwlPage *page = prowl_pane_get_page(self);
  g_autofree char *title =
      project_dup_title_of(prowl_page_get_project(page), prowl_page_get_path(page));
  MissionResult last = {title, prowl_session_get_score(session), prowl_session_get_tick(session)};
  MissionResult total = {.title = _("Total")};
  for (GtkWidget *label = NULL; (label = gtk_widget_get_first_child(GTK_WIDGET(self->scores)));)
    gtk_grid_remove(self->scores, label);
  add_score_line(self, 0, (const char *[]){_("Mission"), _("Score"), _("Time")}, "dim-label");
  for (int i = 0; i <= campaign_index(campaign); i++) {
    MissionResult result =
        i < campaign_index(campaign) ? g_array_index(campaign->results, MissionResult, i) : last;
    add_result(self, i + 1, result, NULL);
    total.score += result.score;
    total.ticks += result.ticks - result.ticks % TICKS_PER_SECOND; /* as the lines show them */
  }
  add_result(self, campaign_index(campaign) + 2, total, "heading");
}

static void show_campaign(ProwlPlaytest *self, ProwlSession *session) {
  const Campaign *campaign = prowl_page_get_campaign(prowl_pane_get_page(self));
  gboolean goes_on = campaign && prowl_session_get_outcome(session) == OUTCOME_WON;
  gboolean is_complete = goes_on && campaign_is_at_last(campaign);
  gtk_button_set_label(GTK_BUTTON(self->next_button),
                       is_complete ? _("_Finish") : _("_Next Mission"));
  gtk_widget_set_visible(self->next_button, goes_on);
  gtk_widget_set_visible(self->restart_button, !goes_on);
  gtk_widget_set_visible(self->scores_scroller, is_complete);
  if (!is_complete)
    return;
  label_show(self->card_title, _("All Missions Complete"));
  label_show(self->card_reason, "");
  label_show(self->card_figures, "");
  gtk_widget_set_visible(GTK_WIDGET(self->card_summary), FALSE);
  show_scores(self, campaign, session);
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
  prowl_session_get_game(session)->hud->count(prowl_session_get_world(session), counters);
  /* Translators: as in "Score 12 · Time 01:30". */
  g_autofree char *figures =
      g_strdup_printf(_("%s %d · Time %s"), counters[0].label, counters[0].value, clock);
  label_show(self->card_title, outcome == OUTCOME_WON ? _("You Win") : _("You Lose"));
  label_show(self->card_reason,
             prowl_session_get_game(session)->hud->explain(prowl_session_get_world(session)));
  label_show(self->card_figures, figures);
  show_summary(self, session);
  widget_set_class(self->card_title, "won", outcome == OUTCOME_WON);
  widget_set_class(self->card_title, "lost", outcome == OUTCOME_LOST);
  show_campaign(self, session);
}

static void session_changed(ProwlPane *pane) {
  ProwlPlaytest *self = PROWL_PLAYTEST(pane);
  ProwlSession *session = prowl_pane_get_session(self);
  prowl_play_view_set_session(self->view, session);
  if (session)
    show_card(self, session);
}

static void prowl_playtest_class_init(ProwlPlaytestClass *class) {
  g_type_ensure(PROWL_TYPE_BRIEFING_CARD);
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
  gtk_widget_class_bind_template_child(widget, ProwlPlaytest, briefing);
  gtk_widget_class_bind_template_child(widget, ProwlPlaytest, scores_scroller);
  gtk_widget_class_bind_template_child(widget, ProwlPlaytest, scores);
  gtk_widget_class_bind_template_child(widget, ProwlPlaytest, restart_button);
  gtk_widget_class_bind_template_child(widget, ProwlPlaytest, next_button);
  gtk_widget_class_bind_template_child(widget, ProwlPlaytest, card_title);
  gtk_widget_class_bind_template_child(widget, ProwlPlaytest, card_reason);
  gtk_widget_class_bind_template_child(widget, ProwlPlaytest, card_figures);
  gtk_widget_class_bind_template_child(widget, ProwlPlaytest, card_summary);
}

static void prowl_playtest_init(ProwlPlaytest *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  prowl_hud_add(self->hud, self->card);
  prowl_hud_add(self->hud, self->briefing);
  prowl_hud_add(self->hud, GTK_WIDGET(self->hint_bar));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "advanced", G_CALLBACK(show_card));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "jumped", G_CALLBACK(show_card));
}
