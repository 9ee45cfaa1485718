#include "app/window/type-actions.h"

#include "app/types/new-type-dialog.h"
#include "app/types/types-window.h"
#include "app/widgets/widgets.h"
#include "app/window/action.h"
#include "app/window/commands.h"
#include "edit/inspect.h"
#include "edit/type-commands.h"

static void edit(ProwlWorkspace *self, const char *name) {
  prowl_types_window_show(prowl_page_get_window(self->page), self->editor, name);
}

WORKSPACE_ACTION(on_edit_types) {
  edit(self, inspect_entity(self->editor, 0)->type_name);
}

WORKSPACE_ACTION(on_new_type) {
  connect_method(
      prowl_new_type_dialog_show(prowl_page_get_window(self->page), self->editor, NO_SLOT), "made",
      edit, self);
}

WORKSPACE_ACTION(on_make_type) {
  if (type_actions_allow(self->editor, "make-type"))
    prowl_new_type_dialog_show(prowl_page_get_window(self->page), self->editor,
                               inspect_slot(self->editor, 0));
}

WORKSPACE_ACTION(on_revert_overrides) {
  type_revert_selection(self->editor);
}

WORKSPACE_ACTION(on_place_type) {
  if (!self->page || prowl_page_is_playing(self->page))
    return;
  prowl_workspace_focus_view(self);
  prowl_editor_use_type(self->editor, target);
}

gboolean type_actions_allow(ProwlEditor *editor, const char *name) {
  return !g_str_equal(name, "make-type") ||
         (inspect_count(editor) == 1 && inspect_entity(editor, 0) &&
          kind_can_have_type(inspect_entity(editor, 0)->kind));
}

GArray *type_actions_extend(const GArray *commands, ProwlEditor *editor) {
  GArray *all = g_array_copy((GArray *)commands);
  g_autoptr(GPtrArray) types = editor ? level_list_types(prowl_editor_get_level(editor)) : NULL;
  for (guint i = 0; types && i < types->len; i++) {
    const char *name = g_intern_string(((const Entity *)types->pdata[i])->type_name);
    /* Translators: a type's name. */
    g_autofree char *label = g_strdup_printf(_("Place %s"), name);
    Command command = {.action = "win.place-type", .target = name, .label = g_intern_string(label)};
    g_array_append_val(all, command);
  }
  return all;
}

void type_actions_add(ProwlWorkspace *self) {
  static const GActionEntry actions[] = {
      {"edit-types", .activate = on_edit_types},
      {"new-type", .activate = on_new_type},
      {"make-type", .activate = on_make_type},
      {"revert-overrides", .activate = on_revert_overrides},
      {"place-type", on_place_type, "s", .state = "''"},
  };
  g_action_map_add_action_entries(actions_of(self), actions, COUNT_OF(actions), self);
}
