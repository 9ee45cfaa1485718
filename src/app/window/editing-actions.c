#include "app/window/editing-actions.h"

#include "app/project/keeper.h"
#include "app/widgets/widgets.h"
#include "app/window/action.h"
#include "edit/arrange.h"
#include "edit/fragment.h"
#include "edit/group.h"

#define KEY_ZOOM 1.4

static Axis axis_named(const char *name) {
  return g_str_equal(name, "x") ? AXIS_X : AXIS_Y;
}

/* A project's overview has no editor. */
static void take_step(ProwlWorkspace *self, HistoryDirection direction) {
  g_autoptr(GError) error = NULL;
  g_autoptr(ProwlEditor) editor = NULL; /* the step may close its tab */
  g_set_object(&editor, self->editor);
  if (editor)
    (direction == HISTORY_UNDO ? prowl_editor_undo : prowl_editor_redo)(editor);
  else if (!prowl_project_take_step(keeper_get_project(self), NULL, direction, &error))
    widget_show_message(self, error->message);
}

WORKSPACE_ACTION(on_undo) {
  take_step(self, HISTORY_UNDO);
}
WORKSPACE_ACTION(on_redo) {
  take_step(self, HISTORY_REDO);
}
WORKSPACE_ACTION(on_delete) {
  arrange_delete(self->editor);
}
WORKSPACE_ACTION(on_duplicate) {
  fragment_duplicate_selection(self->editor);
}
WORKSPACE_ACTION(on_group) {
  group_selection(self->editor);
}
WORKSPACE_ACTION(on_ungroup) {
  group_ungroup_selection(self->editor);
}
WORKSPACE_ACTION(on_clear_filters) {
  prowl_editor_clear_filters(self->editor);
}
WORKSPACE_ACTION(on_rotate) {
  arrange_rotate(self->editor, g_str_equal(target, "left") ? 90 : -90);
}
WORKSPACE_ACTION(on_flip) {
  arrange_flip(self->editor, axis_named(target));
}
WORKSPACE_ACTION(on_distribute) {
  arrange_distribute(self->editor, axis_named(target));
}
WORKSPACE_ACTION(on_select_all) {
  prowl_editor_select_all(self->editor, NULL);
}
WORKSPACE_ACTION(on_select_kind) {
  prowl_editor_select_all(self->editor,
                          mode_find_kind(prowl_page_get_level(self->page)->mode, target));
}
WORKSPACE_ACTION(on_zoom_fit) {
  prowl_canvas_zoom_to_level(workspace_canvas(self));
}
WORKSPACE_ACTION(on_zoom_selection) {
  prowl_canvas_zoom_to_selection(workspace_canvas(self));
}

WORKSPACE_ACTION(on_select_similar) {
  prowl_editor_select_all(self->editor,
                          level_get(prowl_page_get_level(self->page),
                                    selection_at(prowl_editor_get_selection(self->editor), 0))
                              ->kind);
}

WORKSPACE_ACTION(on_rename_group) {
  group_select_whole(self->editor);
  g_settings_set_boolean(self->settings, "show-inspector", TRUE);
  prowl_inspector_focus_field(self->inspector, "group");
}

WORKSPACE_ACTION(on_zoom) {
  ProwlCanvas *canvas = workspace_canvas(self);
  const Viewport *view = prowl_canvas_get_view(canvas);
  const Vec2 *crosshair = prowl_canvas_get_crosshair(canvas);
  prowl_canvas_zoom(canvas, viewport_to_screen(view, crosshair ? *crosshair : view->centre),
                    g_str_equal(target, "in") ? KEY_ZOOM : 1 / KEY_ZOOM);
}

WORKSPACE_ACTION(on_toggle_time) {
  prowl_workspace_focus_view(self);
  prowl_time_slider_toggle_running(prowl_workbench_get_time_slider(self->workbench));
}

WORKSPACE_ACTION(on_key_pointer) {
  prowl_workspace_focus_view(self);
  canvas_input_switch_key_pointer(prowl_workbench_get_input(self->workbench));
}

/* Tab would visit every row of the outline on its way. */
WORKSPACE_ACTION(on_focus_pane) {
  GtkWidget *panes[] = {GTK_WIDGET(self->middle),
                        GTK_WIDGET(prowl_workbench_get_drawer(self->workbench)),
                        GTK_WIDGET(self->inspector), GTK_WIDGET(self->left_pane)};
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  int count = COUNT_OF(panes);
  int pane = 0;
  for (int i = 0; focus && i < count; i++)
    if (gtk_widget_is_ancestor(focus, panes[i]))
      pane = i;
  do
    pane = (pane + (g_str_equal(target, "next") ? 1 : count - 1)) % count;
  while (pane != 0 && !gtk_widget_child_focus(panes[pane], GTK_DIR_TAB_FORWARD));
  if (pane == 0)
    prowl_workspace_focus_view(self);
}

WORKSPACE_ACTION(on_align) {
  static const char *const places[2][3] = {{"left", "column", "right"}, {"bottom", "row", "top"}};
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
    for (int i = 0; i < 3; i++)
      if (g_str_equal(target, places[axis][i]))
        arrange_align(self->editor, axis, i / 2.0);
}

WORKSPACE_ACTION(on_tool) {
  prowl_workspace_focus_view(self);
  for (const ToolInfo *info = prowl_editor_get_editing(self->editor)->tools; info->name; info++)
    if (g_str_equal(info->name, target))
      prowl_editor_use_tool(self->editor, info);
}

WORKSPACE_ACTION(on_search) {
  g_settings_set_boolean(self->settings, "show-outline", TRUE);
  prowl_outline_start_search(self->outline);
}

/* From a text field, the first Escape only leaves the field. */
WORKSPACE_ACTION(on_escape) {
  gboolean was_typing = GTK_IS_EDITABLE(gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self))));
  prowl_workspace_focus_view(self);
  if (!was_typing && prowl_page_is_playing(self->page))
    widget_activate_action(self, "win.stop");
  else if (!was_typing)
    prowl_editor_escape(self->editor);
}

WORKSPACE_ACTION(on_copy) {
  g_autofree char *text = fragment_copy_text(self->editor);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
}

WORKSPACE_ACTION(on_cut) {
  widget_activate_action(self, "win.copy");
  arrange_delete_with_contents(self->editor);
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(ProwlWorkspace) self = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  Pointer pointer;
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  gboolean is_on_canvas =
      canvas_input_get_pointer(prowl_workbench_get_input(self->workbench), &pointer);
  if (!text || !strchr(text, '{'))
    prowl_page_show_message(self->page, _("The clipboard holds nothing from a level"));
  else if (!fragment_paste_text(self->editor, text, is_on_canvas ? &pointer : NULL, &error))
    prowl_page_show_message(self->page, error->message);
}

WORKSPACE_ACTION(on_paste) {
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, on_clipboard_read,
                                g_object_ref(self));
}

static void on_entity_command(GSimpleAction *action, GVariant *parameter, ProwlWorkspace *self) {
  prowl_value_entry_commit_focused(gtk_widget_get_root(GTK_WIDGET(self)));
  const char *refusal = arrange_run(self->editor, g_object_get_data(G_OBJECT(action), "command"));
  if (refusal)
    prowl_page_show_message(self->page, refusal);
}

/* Each mode has its own. */
static void replace_entity_commands(ProwlWorkspace *self) {
  if (!self->page)
    return;
  g_auto(GStrv) names = g_action_group_list_actions(G_ACTION_GROUP(actions_of(self)));
  for (char **name = names; *name; name++)
    if (g_str_has_prefix(*name, "run-"))
      g_action_map_remove_action(actions_of(self), *name);
  for (const EntityCommand *command = prowl_editor_get_editing(self->editor)->commands;
       command->name; command++) {
    g_autofree char *name = g_strconcat("run-", command->name, NULL);
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, NULL);
    g_object_set_data(G_OBJECT(action), "command", (gpointer)command);
    g_signal_connect(action, "activate", G_CALLBACK(on_entity_command), self);
    g_action_map_add_action(actions_of(self), G_ACTION(action));
  }
}

void editing_actions_add(ProwlWorkspace *self) {
  static const GActionEntry actions[] = {
      {"undo", .activate = on_undo},
      {"redo", .activate = on_redo},
      {"escape", .activate = on_escape},
      {"cut", .activate = on_cut},
      {"copy", .activate = on_copy},
      {"paste", .activate = on_paste},
      {"duplicate", .activate = on_duplicate},
      {"delete", .activate = on_delete},
      {"group", .activate = on_group},
      {"ungroup", .activate = on_ungroup},
      {"rename-group", .activate = on_rename_group},
      {"clear-filters", .activate = on_clear_filters},
      {"select-all", .activate = on_select_all},
      {"select-similar", .activate = on_select_similar},
      {"search", .activate = on_search},
      {"toggle-time", .activate = on_toggle_time},
      {"key-pointer", .activate = on_key_pointer},
      {"focus-pane", on_focus_pane, .parameter_type = "s"},
      {"zoom-fit", .activate = on_zoom_fit},
      {"zoom-selection", .activate = on_zoom_selection},
      {"select-kind", on_select_kind, .parameter_type = "s"},
      {"rotate", on_rotate, .parameter_type = "s"},
      {"flip", on_flip, .parameter_type = "s"},
      {"align", on_align, .parameter_type = "s"},
      {"distribute", on_distribute, .parameter_type = "s"},
      {"zoom", on_zoom, .parameter_type = "s"},
      {"tool", on_tool, "s", .state = "''"},
  };
  g_action_map_add_action_entries(actions_of(self), actions, COUNT_OF(actions), self);
  g_signal_connect_after(self, "notify::page", G_CALLBACK(replace_entity_commands), NULL);
}
