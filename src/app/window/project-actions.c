#include "app/window/project-actions.h"

#include "app/page/replays.h"
#include "app/project/keeper.h"
#include "app/project/kept-tests.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "app/window/action.h"
#include "edit/project-commands.h"
#include "io/inner-path.h"
#include "io/level-language.h"

#define NEW_LEVEL_KEY "prowl-new-level"

static gpointer window_of(ProwlWorkspace *self) {
  return gtk_widget_get_root(GTK_WIDGET(self));
}

gboolean project_actions_show(ProwlWorkspace *self, const char *path) {
  gtk_widget_activate_action(GTK_WIDGET(self), "win.open-document", "s", path);
  return self->page && prowl_page_get_document(self->page) ==
                           project_find_document(keeper_get_project(self), path);
}

WORKSPACE_ACTION(on_list_level) {
  g_autofree char *path = g_strdup(prowl_page_get_path(self->page));
  prowl_workspace_focus_view(self);
  project_list_level(prowl_page_get_project(self->page), path);
}

static void on_level_named(gpointer self, const char *response, const char *text) {
  g_autoptr(Level) level = g_object_steal_data(self, NEW_LEVEL_KEY);
  g_autofree char *title = g_strdup(text);
  if (!g_str_equal(response, "add"))
    return;
  g_autofree char *path = project_add_new_level(keeper_get_project(self), level,
                                                *g_strstrip(title) ? title : _("New Level"), NULL);
  project_actions_show(self, path);
}

WORKSPACE_ACTION(on_add_level) {
  Level *level =
      *target ? level_load_translated_template(target, NULL) : level_new_prepared(mode_at(0));
  g_return_if_fail(level);
  g_object_set_data_full(G_OBJECT(self), NEW_LEVEL_KEY, level, (GDestroyNotify)level_unref);
  dialog_ask(window_of(self), "name_level", _("It becomes the project’s last mission."),
             level_settings(level)->entity.name, on_level_named, self);
}

static void on_project_named(gpointer self, const char *response, const char *text) {
  g_autofree char *name = g_strdup(text);
  if (g_str_equal(response, "rename"))
    project_rename(keeper_get_project(self), g_strstrip(name));
}

WORKSPACE_ACTION(on_rename_project) {
  g_autofree char *name = project_dup_title(keeper_get_project(self));
  dialog_ask(window_of(self), "rename_project", _("Its folder keeps its name."), name,
             on_project_named, self);
}

WORKSPACE_ACTION(on_keep_run) {
  page_keep_run(self->page);
  prowl_workspace_focus_view(self);
}
WORKSPACE_ACTION(on_keep_proof) {
  page_keep_proof(self->page);
}

static void on_show_entity(GSimpleAction *action, GVariant *place, gpointer data) {
  ProwlWorkspace *self = data;
  const char *path = NULL;
  int slot = NO_SLOT;
  g_variant_get(place, "(&si)", &path, &slot);
  if (!project_actions_show(self, path))
    return;
  if (prowl_page_is_playing(self->page))
    prowl_page_stop(self->page);
  gboolean is_there = slot != SETTINGS_SLOT && level_get(prowl_page_get_level(self->page), slot);
  prowl_editor_reveal(self->editor, &slot, is_there);
  /* A new tab shows the whole level anyway. */
  if (is_there && prowl_page_get_view_state(self->page)->has_viewport)
    prowl_canvas_zoom_to_selection(workspace_canvas(self));
}

static void on_watch_test(GSimpleAction *action, GVariant *index, gpointer data) {
  ProwlWorkspace *self = data;
  ProwlProject *project = keeper_get_project(self);
  g_autoptr(ProjectDef) def = project_def_ref(prowl_project_get_def(project));
  const ProjectTest *test = project_test_at(def, g_variant_get_int32(index));
  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) file =
      inner_path_to_file(prowl_project_get_folder(project), test->replay, &error);
  if (!file)
    dialog_show_notice(window_of(self), _("Can’t Play the Replay"), error->message);
  else if (project_actions_show(self, test->level))
    page_open_replay(self->page, file);
}

void project_actions_add(ProwlWorkspace *self) {
  static const GActionEntry actions[] = {
      {"list-level", .activate = on_list_level},
      {"add-level", on_add_level, .parameter_type = "s"},
      {"rename-project", .activate = on_rename_project},
      {"keep-run", .activate = on_keep_run},
      {"keep-proof", .activate = on_keep_proof},
      {"show-entity", on_show_entity, .parameter_type = "(si)"},
      {"watch-test", on_watch_test, .parameter_type = "i"},
  };
  g_action_map_add_action_entries(actions_of(self), actions, COUNT_OF(actions), self);
}
