/* The window's layout, and keeping it in step with its level. */
#include "analysis/analysis.h"
#include "app/help/help-window.h"
#include "app/widgets/value-entry.h"
#include "app/window/command-palette.h"
#include "app/window/preferences.h"
#include "app/window/window-private.h"
#include "edit/arrange.h"
#include "edit/table.h"
#include "io/level-file.h"

G_DEFINE_FINAL_TYPE(ProwlWindow, prowl_window, ADW_TYPE_APPLICATION_WINDOW)

ProwlEditor *prowl_window_get_editor(ProwlWindow *self) {
  return self->editor;
}
ProwlSession *prowl_window_get_session(ProwlWindow *self) {
  return self->is_playing ? self->session : NULL;
}
void window_commit_typing(ProwlWindow *self) {
  prowl_value_entry_commit_focused(GTK_ROOT(self));
}

void window_focus_view(ProwlWindow *self) {
  gtk_widget_grab_focus(self->is_playing ? GTK_WIDGET(window_play_view(self))
                                         : GTK_WIDGET(window_canvas(self)));
}

void window_toast(ProwlWindow *self, const char *text) {
  g_autofree char *markup = g_markup_escape_text(text, -1);
  adw_toast_overlay_add_toast(self->toasts, adw_toast_new(markup));
}

static GSimpleAction *find_action(ProwlWindow *self, const char *name) {
  GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self), name);
  return G_IS_SIMPLE_ACTION(action) ? G_SIMPLE_ACTION(action) : NULL;
}

void window_set_state(ProwlWindow *self, const char *action, GVariant *state) {
  g_simple_action_set_state(find_action(self, action), state);
}

char *window_level_name(ProwlWindow *self) {
  GFile *file = prowl_file_keeper_get_file(self->keeper);
  const char *name = level_settings(window_level(self))->entity.name;
  if (!file)
    return g_strdup(name ? name : _("New Level"));
  g_autofree char *basename = g_file_get_basename(file);
  return g_filename_display_name(basename);
}

static Needs needs_met(ProwlWindow *self) {
  if (!self->editor)
    return 0;
  int selected = selection_count(prowl_editor_get_selection(self->editor));
  const Mode *mode = window_level(self)->mode;
  return NEEDS_LEVEL | (game_has_walker(game_of(mode)) ? NEEDS_WALKER : 0) |
         (analysis_of(mode)->advise ? NEEDS_HINT_BAR : 0) |
         (self->is_playing ? NEEDS_PLAYING : NEEDS_EDITING) | (selected > 0 ? NEEDS_SELECTION : 0) |
         (selected > 1 ? NEEDS_SEVERAL : 0) | (self->session ? NEEDS_RUN : 0);
}

/* Some commands need more than their flags can say. */
static gboolean has_work_for(ProwlWindow *self, const char *name) {
  if (g_str_equal(name, "undo") || g_str_equal(name, "redo")) {
    ProwlDocument *document = prowl_editor_get_document(self->editor);
    return (*name == 'u' ? prowl_document_get_undo_name(document)
                         : prowl_document_get_redo_name(document)) != NULL;
  }
  if (g_str_has_prefix(name, "run-"))
    for (const EntityCommand *command = prowl_editor_get_editing(self->editor)->commands;
         command->name; command++)
      if (g_str_equal(name + strlen("run-"), command->name))
        return arrange_can_run(self->editor, command);
  return !self->problems || window_problems_allows(self->problems, name);
}

static void refresh_actions(ProwlWindow *self) {
  Needs met = needs_met(self);
  for (guint i = 0; i < self->commands->len; i++) {
    const Command *command = &g_array_index(self->commands, Command, i);
    const char *name = strchr(command->action, '.') + 1;
    if (find_action(self, name))
      g_simple_action_set_enabled(find_action(self, name),
                                  !(command->needs & ~met) && has_work_for(self, name));
  }
}

static void name_step(GtkWidget *button, const char *format, const char *step, const char *plain) {
  g_autofree char *tooltip = step ? g_strdup_printf(format, step) : g_strdup(plain);
  gtk_widget_set_tooltip_text(button, tooltip);
}

static void refresh_header(ProwlWindow *self) {
  ProwlDocument *document = prowl_editor_get_document(self->editor);
  GFile *file = prowl_file_keeper_get_file(self->keeper);
  g_autofree char *name = window_level_name(self);
  g_autofree char *title =
      g_strconcat(prowl_file_keeper_is_modified(self->keeper) ? "• " : "", name, NULL);
  g_autofree char *subtitle = file ? file_folder_label(file) : g_strdup(_("Not saved yet"));
  g_autofree char *long_title = g_strdup_printf(_("%s – Prowl"), title);
  g_object_set(self->title, "title", title, "subtitle", subtitle, NULL);
  gtk_window_set_title(GTK_WINDOW(self), long_title);
  name_step(self->undo_button, _("Undo “%s”"), prowl_document_get_undo_name(document), _("Undo"));
  name_step(self->redo_button, _("Redo “%s”"), prowl_document_get_redo_name(document), _("Redo"));
  gtk_widget_set_visible(self->play_button, !self->is_playing);
  gtk_widget_set_visible(self->stop_button, self->is_playing);
}

/* The focus leaves first: GTK 4.8 leaks a pane if it and its parent are both hidden with it. */
static void show_pane(ProwlWindow *self, gpointer pane, gboolean is_visible) {
  GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(self));
  if (!is_visible && focus && gtk_widget_is_ancestor(focus, pane))
    window_focus_view(self);
  gtk_widget_set_visible(pane, is_visible);
}

static void refresh_panes(ProwlWindow *self) {
  gboolean plays = self->is_playing;
  GtkWidget *page = plays ? GTK_WIDGET(self->playtest) : GTK_WIDGET(self->workbench);
  if (gtk_stack_get_visible_child(self->middle) != page) {
    gtk_stack_set_visible_child(self->middle, page);
    window_focus_view(self);
  }
  gtk_stack_set_visible_child(self->left_pane,
                              plays ? GTK_WIDGET(self->debug_pane) : GTK_WIDGET(self->outline));
  show_pane(self, self->left_pane,
            g_settings_get_boolean(self->settings, plays ? "show-debugger" : "show-outline"));
  show_pane(self, self->left_column,
            gtk_widget_get_visible(GTK_WIDGET(self->left_pane)) ||
                (plays && gtk_widget_get_visible(GTK_WIDGET(self->diagram))));
  show_pane(self, self->tables, !plays && table_at(window_level(self)->mode, 0));
  show_pane(self, self->inspector,
            g_settings_get_boolean(self->settings, plays ? "show-debugger" : "show-inspector"));
}

void window_refresh(ProwlWindow *self) {
  refresh_actions(self);
  if (!self->editor)
    return;
  refresh_header(self);
  refresh_panes(self);
}

static void set_commands(ProwlWindow *self, const Mode *mode) {
  if (self->shortcuts)
    gtk_widget_remove_controller(GTK_WIDGET(self), self->shortcuts);
  g_clear_pointer(&self->commands, g_array_unref);
  self->commands = commands_list(mode);
  self->shortcuts = widget_add_controller(self, commands_controller_new(self->commands));
}

static void show_tool(ProwlWindow *self) {
  window_set_state(self, "tool",
                   g_variant_new_string(prowl_editor_get_tool(self->editor)->info->name));
}

ProwlWindow *window_show_level(ProwlWindow *self, ProwlFileKeeper *keeper) {
  if (self->keeper)
    self = prowl_window_new(gtk_window_get_application(GTK_WINDOW(self)), self->settings);
  self->keeper = g_object_ref(keeper);
  self->editor = prowl_editor_new(prowl_file_keeper_get_document(keeper));
  window_add_entity_commands(self);
  set_commands(self, window_level(self)->mode);
  prowl_workbench_set_editor(self->workbench, self->editor, self->settings);
  prowl_outline_set_editor(self->outline, self->editor);
  prowl_inspector_set_editor(self->inspector, self->editor);
  prowl_tables_set_editor(self->tables, self->editor);
  prowl_diagram_pane_set_document(self->diagram, prowl_editor_get_document(self->editor));
  connect_method(self->editor, "selection-changed", refresh_actions, self);
  connect_method(self->editor, "tool-changed", show_tool, self);
  connect_method(keeper, "state-changed", window_refresh, self);
  window_start_problems(self);
  window_watch_file(self);
  window_watch_for_play(self);

  gtk_widget_set_visible(self->start_tools, TRUE);
  gtk_widget_set_visible(self->end_tools, TRUE);
  gtk_stack_set_visible_child(self->pages, self->workspace);
  show_tool(self);
  window_refresh(self);
  window_focus_view(self);
  gtk_window_present(GTK_WINDOW(self));
  return self;
}

WINDOW_ACTION(on_palette) {
  prowl_command_palette_show(self->commands, GTK_APPLICATION_WINDOW(self));
}
WINDOW_ACTION(on_shortcuts) {
  commands_show_shortcuts(self->commands, GTK_WINDOW(self));
}
WINDOW_ACTION(on_preferences) {
  prowl_preferences_show(GTK_WINDOW(self), self->settings);
}
WINDOW_ACTION(on_help) {
  prowl_help_window_show(gtk_window_get_application(GTK_WINDOW(self)),
                         self->is_playing ? "playtest.md" : NULL);
}
static void on_focus_view(GSimpleAction *action, GVariant *parameter, gpointer self) {
  window_focus_view(self);
}

/* A setting's own action can't be disabled, so the window has one that mirrors it. */
static void on_setting_toggled(GSimpleAction *action, GVariant *state, ProwlWindow *self) {
  g_settings_set_value(self->settings, g_action_get_name(G_ACTION(action)), state);
}

static void on_setting_changed(ProwlWindow *self, const char *key) {
  g_autoptr(GVariant) value = g_settings_get_value(self->settings, key);
  if (!find_action(self, key))
    return;
  window_set_state(self, key, value);
  window_refresh(self);
}

static void add_setting_actions(ProwlWindow *self) {
  static const char *const keys[] = {
      "show-outline",   "show-inspector",   "show-grid",      "show-labels",   "show-vision",
      "show-trail",     "snap-to-grid",     "snap-to-points", "grid-step",     "show-debugger",
      "overlay-vision", "overlay-routes",   "overlay-states", "overlay-areas", "mute",
      "show-marks",     "show-unreachable", "show-exposure"};
  connect_method(self->settings, "changed", on_setting_changed, self);
  for (int i = 0; i < COUNT_OF(keys); i++) {
    g_autoptr(GVariant) value = g_settings_get_value(self->settings, keys[i]);
    g_autoptr(GSimpleAction) action = g_simple_action_new_stateful(
        keys[i], g_variant_is_of_type(value, G_VARIANT_TYPE_STRING) ? G_VARIANT_TYPE_STRING : NULL,
        value);
    g_signal_connect(action, "change-state", G_CALLBACK(on_setting_toggled), self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
  }
}

ProwlWindow *prowl_window_new(GtkApplication *application, GSettings *settings) {
  ProwlWindow *self = g_object_new(PROWL_TYPE_WINDOW, "application", application, NULL);
  int width = 0;
  int height = 0;
  self->settings = g_object_ref(settings);
  g_settings_get(settings, "window-size", "(ii)", &width, &height);
  g_object_set(self, "default-width", width, "default-height", height, "maximized",
               g_settings_get_boolean(settings, "window-maximized"), NULL);
  /* Each window is a group of its own, so that one's dialog doesn't block the others. */
  g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
  gtk_window_group_add_window(group, GTK_WINDOW(self));
  add_setting_actions(self);
  prowl_welcome_fill(self->welcome, settings);
  window_refresh(self);
  return self;
}

static gboolean close_request(GtkWindow *window) {
  ProwlWindow *self = PROWL_WINDOW(window);
  int width = 0;
  int height = 0;
  gtk_window_get_default_size(window, &width, &height);
  g_settings_set(self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean(self->settings, "window-maximized", gtk_window_is_maximized(window));
  return window_ask_before_closing(self) ||
         GTK_WINDOW_CLASS(prowl_window_parent_class)->close_request(window);
}

static void dispose(GObject *object) {
  ProwlWindow *self = PROWL_WINDOW(object);
  gpointer sources[] = {self->settings, self->keeper, self->editor, self->session};
  for (int i = 0; i < COUNT_OF(sources); i++)
    if (sources[i])
      g_signal_handlers_disconnect_by_data(sources[i], self);
  g_clear_handle_id(&self->warm_up_source, g_source_remove);
  window_stop_reading(self);
  window_stop_opening_replay(self);
  G_OBJECT_CLASS(prowl_window_parent_class)->dispose(object);
  g_clear_pointer(&self->problems, window_problems_free);
  g_clear_pointer(&self->orphans, g_ptr_array_unref);
  g_clear_pointer(&self->selection_before_play, g_array_unref);
  g_clear_pointer(&self->commands, g_array_unref);
  g_clear_object(&self->session);
  g_clear_object(&self->editor);
  g_clear_object(&self->keeper);
  g_clear_object(&self->settings);
  window_refresh_busy(self);
}

static void prowl_window_class_init(ProwlWindowClass *class) {
  const GType parts[] = {PROWL_TYPE_DIAGRAM_PANE, PROWL_TYPE_TABLES,   PROWL_TYPE_DEBUG_PANE,
                         PROWL_TYPE_INSPECTOR,    PROWL_TYPE_OUTLINE,  PROWL_TYPE_PLAYTEST,
                         PROWL_TYPE_WELCOME,      PROWL_TYPE_WORKBENCH};
  for (int i = 0; i < COUNT_OF(parts); i++)
    g_type_ensure(parts[i]);
  g_type_ensure(PROWL_TYPE_BADGES);
  G_OBJECT_CLASS(class)->dispose = dispose;
  GTK_WINDOW_CLASS(class)->close_request = close_request;
  g_signal_new("opened", PROWL_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               PROWL_TYPE_WINDOW);
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("window/window"));
  gtk_widget_class_bind_template_child(widget, ProwlWindow, title);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, start_tools);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, end_tools);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, undo_button);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, redo_button);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, play_button);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, stop_button);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, workspace);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, badges);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, toasts);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, pages);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, left_pane);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, middle);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, welcome);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, outline);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, debug_pane);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, workbench);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, playtest);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, inspector);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, left_column);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, diagram);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, tables);
}

/* What was typed belongs to the selection as it is before a click can change that. */
static void on_any_press(ProwlWindow *self, int presses, double x, double y) {
  GtkWidget *clicked = gtk_widget_pick(self->workspace, x, y, GTK_PICK_DEFAULT);
  if (clicked && !gtk_widget_get_ancestor(clicked, PROWL_TYPE_VALUE_ENTRY))
    window_commit_typing(self);
}

static void follow_contrast(ProwlWindow *self) {
  widget_set_class(self, "contrasting",
                   adw_style_manager_get_high_contrast(adw_style_manager_get_default()));
}

static void prowl_window_init(ProwlWindow *self) {
  static const GActionEntry actions[] = {{"palette", .activate = on_palette},
                                         {"shortcuts", .activate = on_shortcuts},
                                         {"preferences", .activate = on_preferences},
                                         {"help", .activate = on_help},
                                         {"focus-view", .activate = on_focus_view}};
  gtk_widget_init_template(GTK_WIDGET(self));
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, COUNT_OF(actions), self);
  window_add_file_actions(self);
  window_add_editing_actions(self);
  window_add_prefab_actions(self);
  window_add_problem_actions(self);
  window_add_play_actions(self);
  set_commands(self, NULL);
  connect_method(adw_style_manager_get_default(), "notify::high-contrast", follow_contrast, self);
  follow_contrast(self);
  connect_method(widget_add_controller(self->workspace,
                                       g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0,
                                                    "propagation-phase", GTK_PHASE_CAPTURE, NULL)),
                 "pressed", on_any_press, self);
}
