#include "app/window/linked-prefab-actions.h"

#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "app/window/action.h"
#include "edit/prefab-commands.h"
#include "edit/prefab-library.h"

#define RENAMED_KEY "prowl-renamed-prefab"

static ProwlProject *project_of(ProwlPage *page) {
  return prowl_editor_get_project(prowl_page_get_editor(page));
}

static void on_named(gpointer page, const char *response, const char *text) {
  g_autofree char *name = g_strstrip(g_strdup(text));
  g_autoptr(GError) error = NULL;
  if (g_str_equal(response, "make") && !prefab_make(prowl_page_get_editor(page), name, &error))
    dialog_show_notice(prowl_page_get_window(page), _("Can’t Make the Prefab"), error->message);
}

WORKSPACE_ACTION(on_make) {
  dialog_ask(prowl_page_get_window(self->page), "make_prefab",
             _("Place it in any mission. Editing it changes every copy."), NULL, on_named,
             self->page);
}

WORKSPACE_ACTION(on_place) {
  g_autoptr(GError) error = NULL;
  if (project_of(self->page) && !prefab_start_placing(self->editor, target, &error))
    dialog_show_notice(prowl_page_get_window(self->page), _("Can’t Use the Prefab"),
                       error->message);
  prowl_workspace_focus_view(self);
}

WORKSPACE_ACTION(on_edit) {
  const ProjectPrefab *prefab = project_find_prefab(prowl_project_get_def(project_of(self->page)),
                                                    prefab_of_selection(self->editor));
  if (prefab)
    gtk_widget_activate_action(GTK_WIDGET(self), "win.open-document", "s", prefab->file);
}

WORKSPACE_ACTION(on_unlink) {
  prefab_unlink_selection(self->editor);
}

WORKSPACE_ACTION(on_reset) {
  prefab_reset_selection(self->editor);
}

static void on_renamed(gpointer page, const char *response, const char *text) {
  g_autofree char *name = g_strstrip(g_strdup(text));
  g_autofree char *former = g_object_steal_data(page, RENAMED_KEY);
  g_autoptr(GError) error = NULL;
  if (former && g_str_equal(response, "rename") &&
      !prefab_rename(project_of(page), former, name, &error))
    dialog_show_notice(prowl_page_get_window(page), _("Can’t Rename the Prefab"), error->message);
}

WORKSPACE_ACTION(on_rename) {
  g_autofree char *body =
      g_strdup_printf(_("Every copy of “%s” follows, and so does its file."), target);
  g_object_set_data_full(G_OBJECT(self->page), RENAMED_KEY, g_strdup(target), g_free);
  if (project_of(self->page))
    dialog_ask(prowl_page_get_window(self->page), "rename_prefab", body, target, on_renamed,
               self->page);
}

WORKSPACE_ACTION(on_remove) {
  g_autoptr(GError) error = NULL;
  g_autofree char *done = g_strdup_printf(_("Removed “%s”. Its copies stay, unlinked"), target);
  if (!project_of(self->page))
    return;
  if (prefab_remove(project_of(self->page), target, &error))
    prowl_page_show_message(self->page, done);
  else
    dialog_show_notice(prowl_page_get_window(self->page), _("Can’t Remove the Prefab"),
                       error->message);
}

gboolean linked_prefab_actions_allow(ProwlEditor *editor, const char *name) {
  static const char *const for_copies[] = {"edit-prefab", "unlink-prefab", "reset-prefab", NULL};
  if (g_strv_contains(for_copies, name))
    return prowl_editor_get_project(editor) && prefab_of_selection(editor);
  return !g_str_equal(name, "make-prefab") || prowl_editor_get_project(editor);
}

void linked_prefab_actions_add(ProwlWorkspace *self) {
  static const GActionEntry actions[] = {
      {"make-prefab", .activate = on_make},
      {"edit-prefab", .activate = on_edit},
      {"unlink-prefab", .activate = on_unlink},
      {"reset-prefab", .activate = on_reset},
      {"place-prefab", on_place, .parameter_type = "s"},
      {"rename-prefab", on_rename, .parameter_type = "s"},
      {"remove-prefab", on_remove, .parameter_type = "s"},
  };
  g_action_map_add_action_entries(actions_of(self), actions, COUNT_OF(actions), self);
}
