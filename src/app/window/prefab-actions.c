#include "app/window/prefab-actions.h"

#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "app/window/action.h"
#include "edit/fragment.h"
#include "io/prefab.h"

static void on_replace_answered(gpointer page, const char *response, const char *name) {
  if (g_str_equal(response, "cancel"))
    return;
  g_autoptr(GError) error = NULL;
  g_autoptr(Level) fragment = fragment_for_prefab(prowl_page_get_editor(page));
  g_autofree char *done = g_strdup_printf(_("Saved the prefab “%s”"), name);
  if (prefab_save(name, fragment, &error))
    prowl_page_show_message(page, done);
  else
    dialog_show_notice(prowl_page_get_window(page), _("Can’t Save the Prefab"), error->message);
}

static void on_named(gpointer page, const char *response, const char *text) {
  g_autofree char *typed = g_strdup(text);
  const char *name = *g_strstrip(typed) ? typed : _("Prefab");
  g_auto(GStrv) names = prefab_list();
  g_autofree char *body = g_strdup_printf(_("There is a prefab named “%s” already."), name);
  if (g_str_equal(response, "save") && g_strv_contains((const char *const *)names, name))
    dialog_ask(prowl_page_get_window(page), "replace_prefab", body, name, on_replace_answered,
               page);
  else
    on_replace_answered(page, response, name);
}

static void on_delete_answered(gpointer page, const char *response, const char *name) {
  g_autoptr(GError) error = NULL;
  if (g_str_equal(response, "delete") && !prefab_delete(name, &error))
    dialog_show_notice(prowl_page_get_window(page), _("Can’t Delete the Prefab"), error->message);
}

WORKSPACE_ACTION(on_save_prefab) {
  dialog_ask(prowl_page_get_window(self->page), "name_prefab",
             _("You can stamp it into any level from the toolbox."), NULL, on_named, self->page);
}

WORKSPACE_ACTION(on_delete_prefab) {
  g_autofree char *body = g_strdup_printf(
      _("“%s” will be gone for good. Levels that it was stamped into keep their copies."), target);
  dialog_ask(prowl_page_get_window(self->page), "delete_prefab", body, target, on_delete_answered,
             self->page);
}

WORKSPACE_ACTION(on_stamp_prefab) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Level) fragment = prefab_load(target, &error);
  if (!fragment || !fragment_start_stamping(self->editor, fragment, &error))
    dialog_show_notice(prowl_page_get_window(self->page), _("Can’t Use the Prefab"),
                       error->message);
  prowl_workspace_focus_view(self);
}

void prefab_actions_add(ProwlWorkspace *self) {
  static const GActionEntry actions[] = {
      {"save-prefab", .activate = on_save_prefab},
      {"delete-prefab", on_delete_prefab, .parameter_type = "s"},
      {"stamp-prefab", on_stamp_prefab, .parameter_type = "s"},
  };
  g_action_map_add_action_entries(actions_of(self), actions, COUNT_OF(actions), self);
}
