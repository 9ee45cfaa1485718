#include "app/window/project-actions.h"

#include "app/window/action.h"
#include "edit/project-commands.h"

WORKSPACE_ACTION(on_list_level) {
  g_autofree char *path = g_strdup(prowl_page_get_path(self->page));
  project_list_level(prowl_page_get_project(self->page), path);
}

void project_actions_add(ProwlWorkspace *self) {
  static const GActionEntry actions[] = {{"list-level", .activate = on_list_level}};
  g_action_map_add_action_entries(actions_of(self), actions, COUNT_OF(actions), self);
}
