/* The window's actions on prefabs. */
#include "app/window/window-private.h"
#include "edit/fragment.h"
#include "io/prefab.h"

static void on_replace_answered(gpointer window, const char *response, const char *name) {
  ProwlWindow *self = window;
  if (g_str_equal(response, "cancel"))
    return;
  g_autoptr(GError) error = NULL;
  g_autoptr(Level) fragment = fragment_for_prefab(self->editor);
  g_autofree char *done = g_strdup_printf(_("Saved the prefab “%s”"), name);
  if (prefab_save(name, fragment, &error))
    window_toast(self, done);
  else
    dialog_tell(self, _("Can’t Save the Prefab"), error->message);
}

static void on_named(gpointer window, const char *response, const char *text) {
  g_autofree char *typed = g_strdup(text);
  const char *name = *g_strstrip(typed) ? typed : _("Prefab");
  g_auto(GStrv) names = prefab_list();
  g_autofree char *body = g_strdup_printf(_("There is a prefab named “%s” already."), name);
  if (g_str_equal(response, "save") && g_strv_contains((const char *const *)names, name))
    dialog_ask(window, "replace_prefab", body, name, on_replace_answered);
  else
    on_replace_answered(window, response, name);
}

static void on_delete_answered(gpointer window, const char *response, const char *name) {
  g_autoptr(GError) error = NULL;
  if (g_str_equal(response, "delete") && !prefab_delete(name, &error))
    dialog_tell(window, _("Can’t Delete the Prefab"), error->message);
}

WINDOW_ACTION(on_save_prefab) {
  dialog_ask(self, "name_prefab", _("You can stamp it into any level from the toolbox."), NULL,
             on_named);
}

WINDOW_ACTION(on_delete_prefab) {
  g_autofree char *body = g_strdup_printf(
      _("“%s” will be gone for good. Levels that it was stamped into keep their copies."), target);
  dialog_ask(self, "delete_prefab", body, target, on_delete_answered);
}

WINDOW_ACTION(on_stamp_prefab) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Level) fragment = prefab_load(target, &error);
  if (!fragment || !fragment_start_stamping(self->editor, fragment, &error))
    dialog_tell(self, _("Can’t Use the Prefab"), error->message);
  window_focus_view(self);
}

void window_add_prefab_actions(ProwlWindow *self) {
  static const GActionEntry actions[] = {
      {"save-prefab", .activate = on_save_prefab},
      {"delete-prefab", on_delete_prefab, .parameter_type = "s"},
      {"stamp-prefab", on_stamp_prefab, .parameter_type = "s"},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, COUNT_OF(actions), self);
}
