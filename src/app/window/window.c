#include "app/window/window.h"

#include "analysis/analysis.h"
#include "app/help/help-window.h"
#include "app/page/saving.h"
#include "app/problems/badges.h"
#include "app/project/keeper.h"
#include "app/project/overview.h"
#include "app/widgets/tooltip.h"
#include "app/widgets/widgets.h"
#include "app/window/action.h"
#include "app/window/campaign-actions.h"
#include "app/window/command-palette.h"
#include "app/window/difficulty-actions.h"
#include "app/window/editing-actions.h"
#include "app/window/file-actions.h"
#include "app/window/linked-prefab-actions.h"
#include "app/window/opener.h"
#include "app/window/play-actions.h"
#include "app/window/prefab-actions.h"
#include "app/window/preferences.h"
#include "app/window/problem-actions.h"
#include "app/window/project-actions.h"
#include "app/window/tabs.h"
#include "app/window/type-actions.h"
#include "app/window/welcome.h"
#include "edit/arrange.h"
#include "edit/group.h"
#include "edit/project-commands.h"
#include "io/level-file.h"

struct _ProwlWindow {
  AdwApplicationWindow parent_instance;
  AdwWindowTitle *title;
  GtkWidget *start_tools, *end_tools, *undo_button, *redo_button, *play_button, *stop_button;
  GtkWidget *play_project_button;
  AdwToastOverlay *toasts;
  GtkStack *stack;
  ProwlWelcome *welcome;
  ProwlWorkspace *workspace;
  ProwlTabs *tabs;
  AdwBin *overview;

  GSettings *settings;
  GArray *commands;
  GtkEventController *shortcuts;
  Opener *opener;
  GPtrArray *pages;
  ProwlPage *page; /* the one that shows, or NULL on the welcome page and the overview */
  GSignalGroup *page_signals, *editor_signals, *document_file_signals;
};

G_DEFINE_FINAL_TYPE(ProwlWindow, prowl_window, ADW_TYPE_APPLICATION_WINDOW)

ProwlPage *prowl_window_get_page(ProwlWindow *self) {
  g_return_val_if_fail(PROWL_IS_WINDOW(self), NULL);
  return self->page;
}

ProwlProject *prowl_window_get_project(ProwlWindow *self) {
  g_return_val_if_fail(PROWL_IS_WINDOW(self), NULL);
  return keeper_get_project(self);
}

ProwlEditor *prowl_window_get_editor(ProwlWindow *self) {
  g_return_val_if_fail(PROWL_IS_WINDOW(self), NULL);
  return self->page ? prowl_page_get_editor(self->page) : NULL;
}

ProwlSession *prowl_window_get_session(ProwlWindow *self) {
  g_return_val_if_fail(PROWL_IS_WINDOW(self), NULL);
  return self->page && prowl_page_is_playing(self->page) ? prowl_page_get_session(self->page)
                                                         : NULL;
}

void prowl_window_open(ProwlWindow *self, GFile *file) {
  g_return_if_fail(PROWL_IS_WINDOW(self) && G_IS_FILE(file));
  opener_open(self->opener, file);
}

ProwlWindow *prowl_window_open_template(ProwlWindow *self, const char *name) {
  g_return_val_if_fail(PROWL_IS_WINDOW(self) && name, NULL);
  return PROWL_WINDOW(opener_open_template(self->opener, name));
}

void prowl_window_offer_drafts(ProwlWindow *self) {
  g_return_if_fail(PROWL_IS_WINDOW(self));
  opener_offer_drafts(self->opener);
}

static void toast(ProwlWindow *self, const char *text) {
  g_autofree char *markup = g_markup_escape_text(text, -1);
  adw_toast_overlay_add_toast(self->toasts, adw_toast_new(markup));
}

static GSimpleAction *find_action(ProwlWindow *self, const char *name) {
  GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self), name);
  return G_IS_SIMPLE_ACTION(action) ? G_SIMPLE_ACTION(action) : NULL;
}

static Needs needs_met(ProwlWindow *self) {
  Needs project = keeper_get_project(self) ? NEEDS_WORK | NEEDS_PROJECT : NEEDS_NO_PROJECT;
  if (!self->page)
    return project;
  int selected = selection_count(prowl_editor_get_selection(prowl_page_get_editor(self->page)));
  const Mode *mode = prowl_page_get_level(self->page)->mode;
  return project | NEEDS_WORK | NEEDS_LEVEL | (prowl_page_is_prefab(self->page) ? 0 : NEEDS_GAME) |
         (game_has_walker(game_of(mode)) ? NEEDS_WALKER : 0) |
         (analysis_of(mode)->advise ? NEEDS_HINT_BAR : 0) |
         (prowl_page_is_playing(self->page) ? NEEDS_PLAYING : NEEDS_EDITING) |
         (selected > 0 ? NEEDS_SELECTION : 0) | (selected > 1 ? NEEDS_SEVERAL : 0) |
         (prowl_page_get_session(self->page) ? NEEDS_RUN : 0) |
         (prowl_page_get_campaign(self->page) ? NEEDS_CAMPAIGN : 0);
}

static const char *step_name(ProwlWindow *self, HistoryDirection direction) {
  return self->page ? prowl_editor_get_step_name(prowl_page_get_editor(self->page), direction)
                    : prowl_project_get_step_name(keeper_get_project(self), NULL, direction);
}

/* Some commands need more than their flags can say. */
static gboolean has_work_for(ProwlWindow *self, const char *name) {
  if (g_str_equal(name, "undo") || g_str_equal(name, "redo"))
    return step_name(self, *name == 'u' ? HISTORY_UNDO : HISTORY_REDO) != NULL;
  if (g_str_equal(name, "ungroup") || g_str_equal(name, "rename-group"))
    return group_selection_has_member(prowl_page_get_editor(self->page));
  if (self->page && !linked_prefab_actions_allow(prowl_page_get_editor(self->page), name))
    return FALSE;
  if (self->page && !type_actions_allow(prowl_page_get_editor(self->page), name))
    return FALSE;
  if (g_str_has_prefix(name, "run-"))
    for (const EntityCommand *command =
             prowl_editor_get_editing(prowl_page_get_editor(self->page))->commands;
         command->name; command++)
      if (g_str_equal(name + strlen("run-"), command->name))
        return arrange_can_run(prowl_page_get_editor(self->page), command);
  return !self->page ||
         (problem_actions_allow(self->page, name) && difficulty_actions_allow(self->page, name));
}

static void refresh_actions(ProwlWindow *self) {
  Needs met = needs_met(self);
  for (guint i = 0; i < self->commands->len; i++) {
    const Command *command = &g_array_index(self->commands, Command, i);
    const char *name = strchr(command->action, '.') + 1;
    GSimpleAction *action = find_action(self, name);
    if (action)
      g_simple_action_set_enabled(action, !(command->needs & ~met) && has_work_for(self, name));
  }
}

static void name_step(GtkWidget *button, const char *format, const char *step, const char *plain) {
  g_autofree char *tooltip = step ? g_strdup_printf(format, step) : g_strdup(plain);
  tooltip_set(button, tooltip);
}

static void set_title(ProwlWindow *self, gboolean is_modified, const char *name,
                      const char *subtitle) {
  g_autofree char *title = g_strconcat(is_modified ? "• " : "", name, NULL);
  g_autofree char *long_title = g_strdup_printf(_("%s – Prowl"), title);
  g_object_set(self->title, "title", title, "subtitle", subtitle, NULL);
  if (g_strcmp0(long_title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
    gtk_window_set_title(GTK_WINDOW(self), long_title);
}

static void name_level(ProwlWindow *self) {
  GFile *file = prowl_page_get_file(self->page);
  g_autofree char *name = prowl_page_dup_name(self->page);
  g_autofree char *subtitle = file ? file_folder_label(file) : g_strdup(_("Not saved yet"));
  set_title(self, prowl_document_file_is_modified(prowl_page_get_document_file(self->page)), name,
            subtitle);
}

static void name_project(ProwlWindow *self, ProwlProject *project) {
  g_autoptr(GFile) file = g_file_get_child(prowl_project_get_folder(project), PROJECT_FILE_NAME);
  g_autofree char *name = project_dup_title(project);
  g_autofree char *subtitle = file_folder_label(file);
  set_title(self, prowl_project_store_is_modified(keeper_get_store(self)), name, subtitle);
}

static void refresh_buttons(ProwlWindow *self) {
  Needs met = needs_met(self);
  gtk_widget_set_visible(self->start_tools, (met & NEEDS_WORK) != 0);
  gtk_widget_set_visible(self->end_tools, (met & NEEDS_WORK) != 0);
  gtk_widget_set_visible(self->play_button, (met & NEEDS_GAME) && (met & NEEDS_EDITING));
  gtk_widget_set_visible(self->play_project_button, !self->page);
  gtk_widget_set_visible(self->stop_button, (met & NEEDS_PLAYING) != 0);
  refresh_actions(self);
}

static void refresh(ProwlWindow *self) {
  refresh_buttons(self);
  if (keeper_get_project(self))
    name_project(self, keeper_get_project(self));
  else if (self->page)
    name_level(self);
  else
    return;
  name_step(self->undo_button, _("Undo “%s”"), step_name(self, HISTORY_UNDO), _("Undo"));
  name_step(self->redo_button, _("Redo “%s”"), step_name(self, HISTORY_REDO), _("Redo"));
}

static void set_commands(ProwlWindow *self, const Mode *mode) {
  if (self->shortcuts)
    gtk_widget_remove_controller(GTK_WIDGET(self), self->shortcuts);
  g_clear_pointer(&self->commands, g_array_unref);
  self->commands = commands_list(mode);
  self->shortcuts = widget_add_controller(self, commands_controller_new(self->commands));
}

/* These come before the focused widget's keys, since lists have a use for them too. */
static void add_tab_keys(ProwlWindow *self) {
  g_autoptr(GArray) commands = commands_list(NULL);
  for (guint i = commands->len; i-- > 0;)
    if (!g_str_equal(g_array_index(commands, Command, i).action, "win.switch-tab"))
      g_array_remove_index(commands, i);
  gtk_event_controller_set_propagation_phase(
      widget_add_controller(self, commands_controller_new(commands)), GTK_PHASE_CAPTURE);
  widget_add_controller(self, prowl_tabs_number_keys_new(self->tabs));
}

static void show_tool(ProwlWindow *self) {
  const Tool *tool = prowl_editor_get_tool(prowl_page_get_editor(self->page));
  action_set_state(self, "tool", g_variant_new_string(tool->type_name ? "" : tool->info->name));
  action_set_state(self, "place-type",
                   g_variant_new_string(tool->type_name ? tool->type_name : ""));
}

static void on_focus_changed(ProwlWindow *self) {
  if (!gtk_window_is_active(GTK_WINDOW(self)))
    return;
  if (keeper_get_store(self))
    prowl_project_store_check(keeper_get_store(self));
  else if (self->page)
    prowl_document_file_check(prowl_page_get_document_file(self->page));
}

static void watch_pages(ProwlWindow *self) {
  self->page_signals = g_signal_group_new(PROWL_TYPE_PAGE);
  self->editor_signals = g_signal_group_new(PROWL_TYPE_EDITOR);
  self->document_file_signals = g_signal_group_new(PROWL_TYPE_DOCUMENT_FILE);
  g_signal_group_connect_swapped(self->page_signals, "notify", G_CALLBACK(refresh_buttons), self);
  g_signal_group_connect_swapped(self->editor_signals, "selection-changed",
                                 G_CALLBACK(refresh_actions), self);
  g_signal_group_connect_swapped(self->editor_signals, "tool-changed", G_CALLBACK(show_tool), self);
  g_signal_group_connect_swapped(self->document_file_signals, "state-changed", G_CALLBACK(refresh),
                                 self);
  g_signal_connect(self, "notify::is-active", G_CALLBACK(on_focus_changed), NULL);
}

/* Points the header bar, the actions and the panes at a page, or at none. */
static void bind_page(ProwlWindow *self, ProwlPage *page) {
  self->page = page;
  g_signal_group_set_target(self->page_signals, page);
  g_signal_group_set_target(self->editor_signals, page ? prowl_page_get_editor(page) : NULL);
  g_signal_group_set_target(self->document_file_signals,
                            page ? prowl_page_get_document_file(page) : NULL);
  g_object_set(self->workspace, "page", page, NULL);
}

ProwlPage *prowl_window_add_page(ProwlWindow *self, ProwlDocumentFile *document_file) {
  g_return_val_if_fail(PROWL_IS_WINDOW(self) && PROWL_IS_DOCUMENT_FILE(document_file), NULL);
  ProwlPage *page =
      prowl_page_new(GTK_WINDOW(self), keeper_get_project(self), document_file, self->settings);
  g_ptr_array_add(self->pages, page);
  g_application_bind_busy_property(g_application_get_default(), page, "busy");
  connect_method(page, "message", toast, self);
  connect_method(document_file, "changed-on-disk", opener_offer_reload, page);
  page_watch_saves(page);
  if (keeper_get_project(self))
    prowl_tabs_add(self->tabs, page);
  return page;
}

static void leave_page(ProwlWindow *self) {
  prowl_workspace_focus_view(self->workspace); /* out of widgets that are about to go */
  prowl_editor_cancel(prowl_page_get_editor(self->page));
  if (prowl_page_is_playing(self->page))
    prowl_session_set_paused(prowl_page_get_session(self->page), TRUE);
}

static void focus_view(ProwlWindow *self) {
  if (self->page)
    prowl_workspace_focus_view(self->workspace);
  else
    prowl_overview_focus(PROWL_OVERVIEW(adw_bin_get_child(self->overview)));
}

void prowl_window_set_page(ProwlWindow *self, ProwlPage *page) {
  g_return_if_fail(PROWL_IS_WINDOW(self));
  g_return_if_fail(page ? g_ptr_array_find(self->pages, page, NULL) : !!keeper_get_project(self));
  if (page == self->page)
    return;
  prowl_value_entry_commit_focused(GTK_ROOT(self));
  if (self->page)
    leave_page(self);
  if (!page)
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
  set_commands(self, page ? prowl_page_get_level(page)->mode : NULL);
  bind_page(self, page);
  gtk_stack_set_visible_child(self->stack,
                              page ? GTK_WIDGET(self->workspace) : GTK_WIDGET(self->overview));
  if (page)
    show_tool(self);
  refresh(self);
  prowl_tabs_select(self->tabs, page);
  focus_view(self);
}

static void close_page(gpointer page) {
  g_signal_handlers_disconnect_by_data(prowl_page_get_document_file(page), page);
  prowl_page_set_replay_job(page, NULL);
  g_object_run_dispose(page); /* the handler that closed the window may still hold it */
  g_object_unref(page);
}

static void on_tab_closed(ProwlWindow *self, ProwlPage *page) {
  if (page == self->page)
    prowl_window_set_page(self, NULL);
  dialog_forget(self, page);
  g_ptr_array_remove(self->pages, page);
}

DEFINE_ACTION(ProwlWindow, on_open_document) {
  ProwlProject *project = keeper_get_project(self);
  ProwlDocumentFile *document_file =
      project ? prowl_project_get_document_file(project, target) : NULL;
  if (!document_file) {
    const char *fault = project ? prowl_project_get_fault(project, target) : NULL;
    dialog_show_notice(self, _("Can’t Open the Level"), fault ? fault : target);
    return;
  }
  ProwlPage *page = NULL;
  for (guint i = 0; i < self->pages->len; i++)
    if (prowl_page_get_document_file(self->pages->pdata[i]) == document_file)
      page = self->pages->pdata[i];
  prowl_window_set_page(self, page ? page : prowl_window_add_page(self, document_file));
}

DEFINE_ACTION(ProwlWindow, on_show_overview) {
  prowl_window_set_page(self, NULL);
}
DEFINE_ACTION(ProwlWindow, on_search_project) {
  prowl_window_set_page(self, NULL);
  prowl_overview_start_search(PROWL_OVERVIEW(adw_bin_get_child(self->overview)));
}
DEFINE_ACTION(ProwlWindow, on_switch_tab) {
  prowl_tabs_select_next(self->tabs, g_str_equal(target, "next") ? 1 : -1);
}
DEFINE_ACTION(ProwlWindow, on_close_tab) {
  prowl_tabs_close(self->tabs, self->page);
}

static void present_page(ProwlPage *page) {
  prowl_window_set_page(PROWL_WINDOW(prowl_page_get_window(page)), page);
  gtk_window_present(prowl_page_get_window(page));
}

static ProwlWindow *find_empty_window(GtkWindow *window) {
  ProwlWindow *self = PROWL_WINDOW(window);
  return self->page || keeper_get_project(self)
             ? prowl_window_new(gtk_window_get_application(window), self->settings)
             : self;
}

static GtkWindow *show_level(GtkWindow *window, ProwlDocumentFile *document_file) {
  ProwlWindow *self = find_empty_window(window);
  present_page(prowl_window_add_page(self, document_file));
  return GTK_WINDOW(self);
}

static GtkWindow *show_project(GtkWindow *window, ProwlProjectStore *store) {
  ProwlWindow *self = find_empty_window(window);
  keeper_start(GTK_WINDOW(self), store);
  prowl_tabs_set_project(self->tabs, keeper_get_project(self));
  adw_bin_set_child(self->overview, prowl_overview_new(keeper_get_project(self), self->settings));
  add_tab_keys(self);
  connect_method(store, "state-changed", refresh, self);
  gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->overview));
  refresh(self);
  focus_view(self);
  return GTK_WINDOW(self);
}

static void on_opened(GtkWindow *window, GtkWindow *holder) {
  g_signal_emit_by_name(window, "opened", holder);
}

DEFINE_ACTION(ProwlWindow, on_palette) {
  g_autoptr(GArray) commands = type_actions_extend(
      self->commands, prowl_window_get_session(self) ? NULL : prowl_window_get_editor(self));
  prowl_command_palette_show(commands, GTK_APPLICATION_WINDOW(self));
}
DEFINE_ACTION(ProwlWindow, on_shortcuts) {
  commands_show_shortcuts(self->commands, GTK_WINDOW(self));
}
DEFINE_ACTION(ProwlWindow, on_preferences) {
  prowl_preferences_show(GTK_WINDOW(self), self->settings);
}
DEFINE_ACTION(ProwlWindow, on_help) {
  prowl_help_window_show(gtk_window_get_application(GTK_WINDOW(self)),
                         prowl_window_get_session(self) ? "playtest.md" : NULL);
}
static void on_focus_view(GSimpleAction *action, GVariant *parameter, gpointer self) {
  prowl_workspace_focus_view(PROWL_WINDOW(self)->workspace);
}
static void on_show_message(GSimpleAction *action, GVariant *text, gpointer self) {
  toast(self, g_variant_get_string(text, NULL));
}

/* A setting's own action can't be disabled, so the window has one that mirrors it. */
static void on_setting_toggled(GSimpleAction *action, GVariant *state, ProwlWindow *self) {
  g_settings_set_value(self->settings, g_action_get_name(G_ACTION(action)), state);
}

static void on_setting_changed(ProwlWindow *self, const char *key) {
  g_autoptr(GVariant) value = g_settings_get_value(self->settings, key);
  if (!find_action(self, key))
    return;
  action_set_state(self, key, value);
  refresh(self);
}

static void add_setting_actions(ProwlWindow *self) {
  static const char *const keys[] = {
      "show-outline",   "show-inspector",   "show-grid",      "show-labels",   "show-vision",
      "show-trail",     "snap-to-grid",     "snap-to-points", "grid-step",     "show-debugger",
      "overlay-vision", "overlay-routes",   "overlay-states", "overlay-areas", "mute",
      "show-marks",     "show-unreachable", "show-exposure",  "outline-by",    "show-light"};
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
  static const OpenerCallbacks callbacks = {.show = show_level,
                                            .show_project = show_project,
                                            .present = present_page,
                                            .finished = on_opened};
  g_return_val_if_fail(GTK_IS_APPLICATION(application) && G_IS_SETTINGS(settings), NULL);
  ProwlWindow *self = g_object_new(PROWL_TYPE_WINDOW, "application", application, NULL);
  int width = 0;
  int height = 0;
  self->settings = g_object_ref(settings);
  self->opener = opener_new(GTK_WINDOW(self), settings, &callbacks);
  g_settings_get(settings, "window-size", "(ii)", &width, &height);
  g_object_set(self, "default-width", width, "default-height", height, "maximized",
               g_settings_get_boolean(settings, "window-maximized"), NULL);
  /* Each window is a group of its own, so that one's dialog doesn't block the others. */
  g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
  gtk_window_group_add_window(group, GTK_WINDOW(self));
  add_setting_actions(self);
  prowl_welcome_fill(self->welcome, settings);
  refresh(self);
  return self;
}

static gboolean close_request(GtkWindow *window) {
  ProwlWindow *self = PROWL_WINDOW(window);
  int width = 0;
  int height = 0;
  gtk_window_get_default_size(window, &width, &height);
  g_settings_set(self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean(self->settings, "window-maximized", gtk_window_is_maximized(window));
  prowl_value_entry_commit_focused(GTK_ROOT(self));
  if (keeper_get_project(self) && keeper_ask_before_closing(window))
    return GDK_EVENT_STOP;
  for (guint i = 0; !keeper_get_project(self) && i < self->pages->len; i++)
    if (page_ask_before_closing(self->pages->pdata[i]))
      return GDK_EVENT_STOP;
  return GTK_WINDOW_CLASS(prowl_window_parent_class)->close_request(window);
}

/* Under GTK 4.8 a pane can outlive its window, and it must not keep the page then. */
static void dispose(GObject *object) {
  ProwlWindow *self = PROWL_WINDOW(object);
  if (self->settings)
    g_signal_handlers_disconnect_by_data(self->settings, self);
  if (self->page) {
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    bind_page(self, NULL);
  }
  if (keeper_get_store(self)) {
    g_signal_handlers_disconnect_by_data(keeper_get_store(self), self);
    prowl_tabs_set_project(self->tabs, NULL);
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    adw_bin_set_child(self->overview, NULL);
  }
  g_clear_object(&self->page_signals);
  g_clear_object(&self->editor_signals);
  g_clear_object(&self->document_file_signals);
  g_clear_pointer(&self->opener, opener_free);
  G_OBJECT_CLASS(prowl_window_parent_class)->dispose(object);
  g_clear_pointer(&self->pages, g_ptr_array_unref);
  keeper_stop(GTK_WINDOW(self));
  g_clear_pointer(&self->commands, g_array_unref);
  g_clear_object(&self->settings);
}

static void prowl_window_class_init(ProwlWindowClass *class) {
  g_type_ensure(PROWL_TYPE_BADGES);
  g_type_ensure(PROWL_TYPE_TABS);
  g_type_ensure(PROWL_TYPE_WELCOME);
  g_type_ensure(PROWL_TYPE_WORKSPACE);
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
  gtk_widget_class_bind_template_child(widget, ProwlWindow, play_project_button);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, stop_button);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, workspace);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, toasts);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, stack);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, welcome);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, tabs);
  gtk_widget_class_bind_template_child(widget, ProwlWindow, overview);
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
                                         {"focus-view", .activate = on_focus_view},
                                         {"show-message", on_show_message, .parameter_type = "s"},
                                         {"open-document", on_open_document, .parameter_type = "s"},
                                         {"switch-tab", on_switch_tab, .parameter_type = "s"},
                                         {"show-overview", .activate = on_show_overview},
                                         {"search-project", .activate = on_search_project},
                                         {"close-tab", .activate = on_close_tab}};
  gtk_widget_init_template(GTK_WIDGET(self));
  self->pages = g_ptr_array_new_with_free_func(close_page);
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, COUNT_OF(actions), self);
  file_actions_add(self->workspace);
  editing_actions_add(self->workspace);
  prefab_actions_add(self->workspace);
  type_actions_add(self->workspace);
  linked_prefab_actions_add(self->workspace);
  problem_actions_add(self->workspace);
  difficulty_actions_add(self->workspace);
  play_actions_add(self->workspace);
  project_actions_add(self->workspace);
  campaign_actions_add(self->workspace);
  set_commands(self, NULL);
  connect_method(adw_style_manager_get_default(), "notify::high-contrast", follow_contrast, self);
  follow_contrast(self);
  connect_method(self->tabs, "selected", prowl_window_set_page, self);
  connect_method(self->tabs, "closed", on_tab_closed, self);
  watch_pages(self);
}
