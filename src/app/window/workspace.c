#include "app/window/workspace.h"

#include "app/widgets/value-entry.h"
#include "app/widgets/widgets.h"
#include "edit/table.h"

enum { WARM_UP_DELAY_MS = 250 };

G_DEFINE_FINAL_TYPE(ProwlWorkspace, prowl_workspace, PROWL_TYPE_PANE)

void workspace_open_drawer(ProwlWorkspace *self, const char *page) {
  if (prowl_page_is_playing(self->page))
    widget_activate_action(self, "win.stop");
  prowl_drawer_open(prowl_workbench_get_drawer(self->workbench), page);
}

void workspace_toggle_drawer(ProwlWorkspace *self, const char *page) {
  if (!prowl_page_is_playing(self->page) &&
      prowl_drawer_is_open_at(prowl_workbench_get_drawer(self->workbench), page))
    prowl_drawer_close(prowl_workbench_get_drawer(self->workbench));
  else
    workspace_open_drawer(self, page);
}

void prowl_workspace_focus_view(ProwlWorkspace *self) {
  g_return_if_fail(PROWL_IS_WORKSPACE(self));
  gtk_widget_grab_focus(self->page && prowl_page_is_playing(self->page)
                            ? GTK_WIDGET(workspace_play_view(self))
                            : GTK_WIDGET(workspace_canvas(self)));
}

/* The focus leaves first: GTK 4.8 leaks a pane if it and its parent are both hidden with it. */
static void show_pane(ProwlWorkspace *self, gpointer pane, gboolean is_visible) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  if (!is_visible && focus && gtk_widget_is_ancestor(focus, pane))
    prowl_workspace_focus_view(self);
  gtk_widget_set_visible(pane, is_visible);
}

static void refresh_panes(ProwlWorkspace *self) {
  gboolean plays = prowl_page_is_playing(self->page);
  GtkWidget *view = plays ? GTK_WIDGET(self->playtest) : GTK_WIDGET(self->workbench);
  if (gtk_stack_get_visible_child(self->middle) != view) {
    gtk_stack_set_visible_child(self->middle, view);
    prowl_workspace_focus_view(self);
  }
  gtk_stack_set_visible_child(self->left_pane,
                              plays ? GTK_WIDGET(self->debug_pane) : GTK_WIDGET(self->outline));
  show_pane(self, self->left_pane,
            g_settings_get_boolean(self->settings, plays ? "show-debugger" : "show-outline"));
  show_pane(self, self->left_column,
            gtk_widget_get_visible(GTK_WIDGET(self->left_pane)) ||
                (plays && gtk_widget_get_visible(GTK_WIDGET(self->diagram))));
  show_pane(self, self->tables, !plays && table_at(prowl_page_get_level(self->page)->mode, 0));
  show_pane(self, self->inspector,
            g_settings_get_boolean(self->settings, plays ? "show-debugger" : "show-inspector"));
}

static void apply_overlays(ProwlWorkspace *self) {
  static const char *const keys[] = {"overlay-vision", "overlay-routes", "overlay-states",
                                     "overlay-areas"};
  Overlays overlays = 0;
  for (int i = 0; i < COUNT_OF(keys); i++)
    overlays |= g_settings_get_boolean(self->settings, keys[i]) << i;
  prowl_play_view_set_overlays(workspace_play_view(self), overlays);
}

static gboolean warm_up(gpointer data) {
  ProwlWorkspace *self = data;
  self->warm_up_source = 0;
  prowl_play_view_warm_up(workspace_play_view(self));
  return G_SOURCE_REMOVE;
}

/* What was typed belongs to the selection as it is before a click can change that. */
static void on_any_press(ProwlWorkspace *self, int presses, double x, double y) {
  GtkWidget *clicked = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
  if (clicked && !gtk_widget_get_ancestor(clicked, PROWL_TYPE_VALUE_ENTRY))
    prowl_value_entry_commit_focused(gtk_widget_get_root(GTK_WIDGET(self)));
}

static void page_changed(ProwlPane *pane) {
  ProwlWorkspace *self = PROWL_WORKSPACE(pane);
  self->page = prowl_pane_get_page(self);
  self->editor = prowl_pane_get_editor(self);
  self->settings = self->page ? prowl_page_get_settings(self->page) : NULL;
  g_clear_handle_id(&self->warm_up_source, g_source_remove);
  if (!self->page)
    return;
  apply_overlays(self);
  self->warm_up_source = g_timeout_add_full(G_PRIORITY_LOW, WARM_UP_DELAY_MS, warm_up, self, NULL);
}

static void session_changed(ProwlPane *pane) {
  ProwlWorkspace *self = PROWL_WORKSPACE(pane);
  if (!self->page)
    return;
  refresh_panes(self);
  prowl_workspace_focus_view(self);
}

static void prowl_workspace_class_init(ProwlWorkspaceClass *class) {
  const GType parts[] = {PROWL_TYPE_DIAGRAM_PANE, PROWL_TYPE_TABLES,  PROWL_TYPE_DEBUG_PANE,
                         PROWL_TYPE_INSPECTOR,    PROWL_TYPE_OUTLINE, PROWL_TYPE_PLAYTEST,
                         PROWL_TYPE_WORKBENCH};
  for (int i = 0; i < COUNT_OF(parts); i++)
    g_type_ensure(parts[i]);
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  PROWL_PANE_CLASS(class)->page_changed = page_changed;
  PROWL_PANE_CLASS(class)->session_changed = session_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("window/workspace"));
  gtk_widget_class_bind_template_child(widget, ProwlWorkspace, left_pane);
  gtk_widget_class_bind_template_child(widget, ProwlWorkspace, middle);
  gtk_widget_class_bind_template_child(widget, ProwlWorkspace, outline);
  gtk_widget_class_bind_template_child(widget, ProwlWorkspace, debug_pane);
  gtk_widget_class_bind_template_child(widget, ProwlWorkspace, workbench);
  gtk_widget_class_bind_template_child(widget, ProwlWorkspace, playtest);
  gtk_widget_class_bind_template_child(widget, ProwlWorkspace, inspector);
  gtk_widget_class_bind_template_child(widget, ProwlWorkspace, left_column);
  gtk_widget_class_bind_template_child(widget, ProwlWorkspace, diagram);
  gtk_widget_class_bind_template_child(widget, ProwlWorkspace, tables);
}

static void prowl_workspace_init(ProwlWorkspace *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  connect_method(
      widget_add_controller(self, g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0,
                                               "propagation-phase", GTK_PHASE_CAPTURE, NULL)),
      "pressed", on_any_press, self);
  prowl_pane_connect(self, PROWL_TYPE_DOCUMENT_FILE, "state-changed", G_CALLBACK(refresh_panes));
  prowl_pane_connect(self, G_TYPE_SETTINGS, "changed", G_CALLBACK(refresh_panes));
  prowl_pane_connect(self, G_TYPE_SETTINGS, "changed", G_CALLBACK(apply_overlays));
}
