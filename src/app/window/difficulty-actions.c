#include "app/window/difficulty-actions.h"

#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "app/window/action.h"
#include "io/project-file.h"

static const char *const heat_names[] = {
    [HEAT_WALKING] = "walking", [HEAT_WAITING] = "waiting",     [HEAT_SPOTTED] = "spotted",
    [HEAT_CAUGHT] = "caught",   [HEAT_UNVISITED] = "unvisited", [NO_HEAT] = "none"};

WORKSPACE_ACTION(on_show_difficulty) {
  workspace_toggle_drawer(self, DRAWER_PLAYTEST);
}

WORKSPACE_ACTION(on_heat_map) {
  Heat heat = 0;
  while (heat < NO_HEAT && !g_str_equal(target, heat_names[heat]))
    heat++;
  prowl_estimator_set_heat(prowl_page_get_estimator(self->page), heat);
}

static void show_heat(ProwlWorkspace *self) {
  if (self->page)
    action_set_state(
        self, "heat-map",
        g_variant_new_string(
            heat_names[prowl_estimator_get_heat(prowl_page_get_estimator(self->page))]));
}

static void judge_testers(gpointer data, GFile *folder) {
  ProwlWorkspace *self = data;
  if (!folder || !self->page)
    return;
  prowl_estimator_set_folder(prowl_page_get_estimator(self->page), folder);
  workspace_open_drawer(self, DRAWER_PLAYTEST);
  prowl_difficulty_pane_show_runs(
      prowl_drawer_get_difficulty(prowl_workbench_get_drawer(self->workbench)));
}

WORKSPACE_ACTION(on_open_testers) {
  GFile *last = prowl_estimator_get_folder(prowl_page_get_estimator(self->page));
  dialog_choose_folder(prowl_page_get_window(self->page), _("Choose a Folder of Replays"),
                       last ? last : prowl_page_get_file(self->page), judge_testers, self);
}

static void on_show_finding(GSimpleAction *action, GVariant *parameter, gpointer data) {
  ProwlWorkspace *self = data;
  gint32 id = NO_ENTITY;
  Vec2 place = {0, 0};
  g_variant_get(parameter, "(idd)", &id, &place.x, &place.y);
  if (!self->page)
    return;
  prowl_editor_cancel(self->editor);
  const Level *level = prowl_page_get_level(self->page);
  int slot = prowl_document_find(prowl_page_get_document(self->page), id);
  const Entity *entity = level_get(level, slot);
  if (!entity)
    return;
  prowl_editor_reveal(self->editor, &slot, 1);
  prowl_canvas_bring_into_view(workspace_canvas(self),
                               isnan(place.x) ? box_centre(entity_frame(entity)) : place);
}

gboolean difficulty_actions_allow(ProwlPage *page, const char *action) {
  return playtesting_of(prowl_page_get_level(page)) ||
         !(g_str_equal(action, "heat-map") || g_str_equal(action, "open-testers"));
}

gboolean difficulty_actions_take_drop(ProwlWorkspace *self, GFile *folder) {
  g_autoptr(GFile) project = g_file_get_child(folder, PROJECT_FILE_NAME);
  if (!self->page || g_file_query_exists(project, NULL))
    return FALSE;
  judge_testers(self, folder);
  return TRUE;
}

void difficulty_actions_add(ProwlWorkspace *self) {
  static const GActionEntry actions[] = {
      {"show-difficulty", .activate = on_show_difficulty},
      {"heat-map", on_heat_map, .parameter_type = "s", .state = "'none'"},
      {"open-testers", .activate = on_open_testers},
      {"show-finding", on_show_finding, .parameter_type = "(idd)"},
  };
  g_action_map_add_action_entries(actions_of(self), actions, COUNT_OF(actions), self);
  prowl_pane_connect(self, PROWL_TYPE_ESTIMATOR, "changed", G_CALLBACK(show_heat));
  g_signal_connect_after(self, "notify::page", G_CALLBACK(show_heat), NULL);
}
