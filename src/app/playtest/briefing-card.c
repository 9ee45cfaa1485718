#include "app/playtest/briefing-card.h"

#include "app/widgets/widgets.h"
#include "edit/project-commands.h"

struct _ProwlBriefingCard {
  ProwlPane parent_instance;
  GtkLabel *number, *title, *story, *controls;
};

G_DEFINE_FINAL_TYPE(ProwlBriefingCard, prowl_briefing_card, PROWL_TYPE_PANE)

static void refresh(ProwlPane *pane) {
  ProwlBriefingCard *self = PROWL_BRIEFING_CARD(pane);
  ProwlPage *page = prowl_pane_get_page(self);
  gboolean shows = page && prowl_page_is_briefing(page);
  gtk_widget_set_visible(GTK_WIDGET(self), shows);
  if (!shows)
    return;
  const Campaign *campaign = prowl_page_get_campaign(page);
  ProwlSession *session = prowl_page_get_session(page);
  const Game *game = prowl_session_get_game(session);
  Briefing briefing = game->hud->brief(prowl_session_get_world(session));
  const char *story = game->story ? game->story(prowl_session_get_level(session)) : NULL;
  g_autofree char *number = g_strdup_printf(_("Mission %d of %u"), campaign_index(campaign) + 1,
                                            g_strv_length(campaign->paths));
  g_autofree char *title =
      project_dup_title_of(prowl_page_get_project(page), prowl_page_get_path(page));
  label_show(self->number, number);
  label_show(self->title, title);
  label_show(self->story, story ? story : briefing.goal);
  g_autofree char *controls = briefing_format_controls(&briefing);
  label_show(self->controls, controls);
}

static void prowl_briefing_card_class_init(ProwlBriefingCardClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  PROWL_PANE_CLASS(class)->session_changed = refresh;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("playtest/briefing-card"));
  gtk_widget_class_bind_template_child(widget, ProwlBriefingCard, number);
  gtk_widget_class_bind_template_child(widget, ProwlBriefingCard, title);
  gtk_widget_class_bind_template_child(widget, ProwlBriefingCard, story);
  gtk_widget_class_bind_template_child(widget, ProwlBriefingCard, controls);
}

static void prowl_briefing_card_init(ProwlBriefingCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "state-changed", G_CALLBACK(refresh));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "advanced", G_CALLBACK(refresh));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "jumped", G_CALLBACK(refresh));
}
