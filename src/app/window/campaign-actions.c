#include "app/window/campaign-actions.h"

#include "app/export/export.h"
#include "app/project/keeper.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "app/window/action.h"
#include "app/window/project-actions.h"
#include "edit/project-commands.h"

static GList *list_pages(ProwlWorkspace *self) {
  return prowl_page_list_all(
      gtk_window_get_application(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)))));
}

/* Takes over the campaign. */
static void play_mission(ProwlWorkspace *self, Campaign *campaign) {
  g_autoptr(GList) earlier = list_pages(self);
  if (!project_actions_show(self, campaign->paths[campaign_index(campaign)])) {
    campaign_free(campaign);
    return;
  }
  campaign->opened_tab = !g_list_find(earlier, self->page);
  prowl_page_play_mission(self->page, campaign);
}

/* Better now than after the missions before it. */
static const char *find_fault(ProwlProject *project) {
  GStrv paths = prowl_project_get_def(project)->levels;
  for (int i = 0; paths && paths[i]; i++)
    if (!project_find_document(project, paths[i]) && prowl_project_get_fault(project, paths[i]))
      return prowl_project_get_fault(project, paths[i]);
  return paths ? NULL : _("It has no levels yet.");
}

WORKSPACE_ACTION(on_play_project) {
  ProwlProject *project = keeper_get_project(self);
  if (find_fault(project)) {
    dialog_show_notice(gtk_widget_get_root(GTK_WIDGET(self)), _("Can’t Play the Project"),
                       find_fault(project));
    return;
  }
  g_autoptr(GList) pages = list_pages(self);
  for (GList *item = pages; item; item = item->next)
    if (prowl_page_get_project(item->data) == project && prowl_page_get_campaign(item->data))
      prowl_page_stop(item->data);
  play_mission(self, campaign_new(prowl_project_get_def(project)->levels));
}

WORKSPACE_ACTION(on_export_project) {
  const char *fault = find_fault(keeper_get_project(self));
  if (fault)
    dialog_show_notice(gtk_widget_get_root(GTK_WIDGET(self)), _("Can’t Export the Project"), fault);
  else
    widget_export_project(GTK_WIDGET(self));
}

static void leave_mission(ProwlWorkspace *self, ProwlSession *session) {
  Campaign *campaign = prowl_page_steal_campaign(self->page);
  gboolean was_last = campaign_is_at_last(campaign);
  MissionResult result = {
      .title = project_dup_title_of(keeper_get_project(self), prowl_page_get_path(self->page)),
      .score = prowl_session_get_score(session),
      .ticks = prowl_session_get_tick(session)};
  g_array_append_val(campaign->results, result);
  prowl_page_stop(self->page);
  if (campaign->opened_tab)
    widget_activate_action(self, "win.close-tab");
  if (!was_last) {
    play_mission(self, campaign);
    return;
  }
  campaign_free(campaign);
  widget_activate_action(self, "win.show-overview");
}

/* Whatever the card on show suggests. With none, it pauses or resumes. */
WORKSPACE_ACTION(on_go_on) {
  ProwlSession *session = prowl_page_get_session(self->page);
  Outcome outcome = prowl_session_get_outcome(session);
  if (outcome == OUTCOME_WON)
    leave_mission(self, session);
  else
    widget_activate_action(self, outcome == OUTCOME_LOST ? "win.restart" : "win.pause");
}

void campaign_actions_add(ProwlWorkspace *self) {
  static const GActionEntry actions[] = {{"play-project", .activate = on_play_project},
                                         {"export-project", .activate = on_export_project},
                                         {"go-on", .activate = on_go_on}};
  g_action_map_add_action_entries(actions_of(self), actions, COUNT_OF(actions), self);
}
