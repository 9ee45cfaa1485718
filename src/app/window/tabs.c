#include "app/window/tabs.h"

#include "app/widgets/widgets.h"
#include "edit/project-commands.h"

/* On the empty widget that each tab holds. */
#define PAGE_KEY "prowl-page"
#define HOME_KEY "prowl-home"

struct _ProwlTabs {
  GtkBox parent_instance;
  AdwTabView *view, *outside;
  GtkWidget *banner, *add_button;
  GtkLabel *notice;
  ProwlProject *project;
};

G_DEFINE_FINAL_TYPE(ProwlTabs, prowl_tabs, GTK_TYPE_BOX)

static gpointer tab_data(AdwTabPage *tab, const char *key) {
  return tab ? g_object_get_data(G_OBJECT(adw_tab_page_get_child(tab)), key) : NULL;
}

/* NULL for the overview's tab, and for one that has strayed in from another window. */
static ProwlPage *page_of(ProwlTabs *self, AdwTabPage *tab) {
  return tab_data(tab, HOME_KEY) == self ? tab_data(tab, PAGE_KEY) : NULL;
}

static AdwTabPage *find_tab(ProwlTabs *self, ProwlPage *page) {
  for (int i = 0; i < adw_tab_view_get_n_pages(self->view); i++)
    if (page_of(self, adw_tab_view_get_nth_page(self->view, i)) == page)
      return adw_tab_view_get_nth_page(self->view, i);
  return NULL;
}

static void show_banner(ProwlTabs *self) {
  ProwlPage *page = page_of(self, adw_tab_view_get_selected_page(self->view));
  const char *path = page ? prowl_page_get_path(page) : NULL;
  gboolean is_unlisted = page && !project_lists(self->project, path);
  const char *text = page ? prowl_project_get_fault(self->project, path) : NULL;
  if (is_unlisted && prowl_project_has_lost_file(self->project, prowl_page_get_document_file(page)))
    text = _("This level’s file was deleted or renamed, and it is no longer one of the missions");
  else if (is_unlisted)
    text = _("This level has the project’s types and prefabs, but is not one of its missions");
  else if (!text && page && prowl_page_is_prefab(page))
    text = _("This is a prefab. Changes here reach every copy of it");
  label_show(self->notice, text ? text : "");
  gtk_widget_set_visible(self->add_button, is_unlisted);
  gtk_widget_set_visible(self->banner, text != NULL);
}

static void label_tab(ProwlTabs *self, AdwTabPage *tab, ProwlPage *page) {
  g_autofree char *name = project_dup_title_of(self->project, prowl_page_get_path(page));
  g_autofree char *title = g_strconcat(
      prowl_document_file_is_modified(prowl_page_get_document_file(page)) ? "• " : "", name, NULL);
  g_autofree char *path = g_filename_display_name(prowl_page_get_path(page));
  g_autofree char *tooltip = g_markup_escape_text(path, -1);
  adw_tab_page_set_title(tab, title);
  adw_tab_page_set_tooltip(tab, tooltip);
  if (prowl_page_is_prefab(page) != (adw_tab_page_get_icon(tab) != NULL)) {
    g_autoptr(GIcon) icon = g_themed_icon_new("prowl-prefab-symbolic");
    adw_tab_page_set_icon(tab, prowl_page_is_prefab(page) ? icon : NULL);
  }
}

/* Its adding was undone, so no save would keep what was done in it. */
static gboolean is_gone(ProwlTabs *self, ProwlPage *page) {
  return !prowl_document_file_get_stamp(prowl_page_get_document_file(page)) &&
         !project_lists(self->project, prowl_page_get_path(page));
}

static void refresh(ProwlTabs *self) {
  for (int i = adw_tab_view_get_n_pages(self->view) - 1; i > 0; i--) {
    AdwTabPage *tab = adw_tab_view_get_nth_page(self->view, i);
    ProwlPage *page = page_of(self, tab);
    if (page && is_gone(self, page))
      adw_tab_view_close_page(self->view, tab);
    else if (page)
      label_tab(self, tab, page);
  }
  show_banner(self);
}

static void on_selected(ProwlTabs *self) {
  if (!self->project)
    return;
  show_banner(self);
  g_signal_emit_by_name(self, "selected",
                        page_of(self, adw_tab_view_get_selected_page(self->view)));
}

static gboolean on_close(ProwlTabs *self, AdwTabPage *tab) {
  ProwlPage *page = page_of(self, tab);
  adw_tab_view_close_page_finish(self->view, tab, page != NULL);
  if (page)
    g_signal_emit_by_name(self, "closed", page);
  return GDK_EVENT_STOP;
}

/* A page lives in its project's window, but a tab bar can't be kept from letting a tab be dragged
 * out. So one that lands anywhere else goes back. */
static AdwTabView *on_dragged_out(ProwlTabs *self) {
  return self->outside;
}

static gboolean send_strays_home(gpointer view) {
  for (int i = adw_tab_view_get_n_pages(view) - 1; i >= 0; i--) {
    AdwTabPage *tab = adw_tab_view_get_nth_page(view, i);
    ProwlTabs *home = tab_data(tab, HOME_KEY);
    if (home->view != view && home->project)
      adw_tab_view_transfer_page(view, tab, home->view, adw_tab_view_get_n_pages(home->view));
  }
  return G_SOURCE_REMOVE;
}

/* libadwaita 1.2 gives close buttons no name, and later ones name a pinned tab by a hidden label.
 */
static void name_controls(GtkWidget *widget) {
  if (gtk_widget_has_css_class(widget, "tab-close-button"))
    widget_set_title(widget, _("Close Tab"));
  if (gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget)) == GTK_ACCESSIBLE_ROLE_TAB &&
      gtk_widget_has_css_class(widget, "pinned")) {
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    widget_set_title(widget, _("Project Overview"));
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    name_controls(child);
}

static void on_attached(AdwTabView *view, AdwTabPage *tab) {
  if (PROWL_TABS(tab_data(tab, HOME_KEY))->view != view)
    g_idle_add_full(G_PRIORITY_HIGH, send_strays_home, g_object_ref(view), g_object_unref);
}

static GtkWidget *holder_new(ProwlTabs *self, ProwlPage *page) {
  GtkWidget *holder = adw_bin_new();
  g_object_set_data(G_OBJECT(holder), PAGE_KEY, page);
  g_object_set_data(G_OBJECT(holder), HOME_KEY, self);
  return holder;
}

void prowl_tabs_set_project(ProwlTabs *self, ProwlProject *project) {
  g_return_if_fail(PROWL_IS_TABS(self) && !(project && self->project));
  if (self->project)
    g_signal_handlers_disconnect_by_data(self->project, self);
  self->project = project;
  if (!project)
    return;
  g_autoptr(GIcon) icon = g_themed_icon_new("view-list-symbolic");
  g_object_set(adw_tab_view_append_pinned(self->view, holder_new(self, NULL)), "title",
               _("Project Overview"), "icon", icon, NULL);
  connect_method(project, "state-changed", refresh, self);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

void prowl_tabs_add(ProwlTabs *self, ProwlPage *page) {
  g_return_if_fail(PROWL_IS_TABS(self) && self->project);
  label_tab(self, adw_tab_view_append(self->view, holder_new(self, page)), page);
}

void prowl_tabs_select(ProwlTabs *self, ProwlPage *page) {
  g_return_if_fail(PROWL_IS_TABS(self));
  if (find_tab(self, page))
    adw_tab_view_set_selected_page(self->view, find_tab(self, page));
}

static void select_nth(ProwlTabs *self, int index) {
  if (index < adw_tab_view_get_n_pages(self->view))
    adw_tab_view_set_selected_page(self->view, adw_tab_view_get_nth_page(self->view, index));
}

void prowl_tabs_select_next(ProwlTabs *self, int direction) {
  g_return_if_fail(PROWL_IS_TABS(self) && self->project);
  int count = adw_tab_view_get_n_pages(self->view);
  int index =
      adw_tab_view_get_page_position(self->view, adw_tab_view_get_selected_page(self->view));
  select_nth(self, (index + count + direction) % count);
}

void prowl_tabs_close(ProwlTabs *self, ProwlPage *page) {
  g_return_if_fail(PROWL_IS_TABS(self));
  if (find_tab(self, page))
    adw_tab_view_close_page(self->view, find_tab(self, page));
}

static gboolean on_number_key(GtkWidget *window, GVariant *index, gpointer self) {
  select_nth(self, g_variant_get_int32(index));
  return TRUE;
}

GtkEventController *prowl_tabs_number_keys_new(ProwlTabs *self) {
  GtkEventController *controller = gtk_shortcut_controller_new();
  for (int i = 0; i < 9; i++)
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new_with_arguments(gtk_keyval_trigger_new(GDK_KEY_1 + i, GDK_ALT_MASK),
                                        gtk_callback_action_new(on_number_key, self, NULL), "i",
                                        i));
  return controller;
}

static void prowl_tabs_class_init(ProwlTabsClass *class) {
  static const char *const signals[] = {"selected", "closed"};
  for (int i = 0; i < COUNT_OF(signals); i++)
    g_signal_new(signals[i], PROWL_TYPE_TABS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, PROWL_TYPE_PAGE);
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("window/tabs"));
  gtk_widget_class_bind_template_child(widget, ProwlTabs, view);
  gtk_widget_class_bind_template_child(widget, ProwlTabs, outside);
  gtk_widget_class_bind_template_child(widget, ProwlTabs, banner);
  gtk_widget_class_bind_template_child(widget, ProwlTabs, notice);
  gtk_widget_class_bind_template_child(widget, ProwlTabs, add_button);
}

static void prowl_tabs_init(ProwlTabs *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  /* The keys are among the window's commands. */
  adw_tab_view_set_shortcuts(self->view, ADW_TAB_VIEW_SHORTCUT_NONE);
  adw_tab_view_set_shortcuts(self->outside, ADW_TAB_VIEW_SHORTCUT_NONE);
  connect_method(self->view, "notify::selected-page", on_selected, self);
  connect_method(self->view, "close-page", on_close, self);
  connect_method(self->view, "create-window", on_dragged_out, self);
  g_signal_connect(self->view, "page-attached", G_CALLBACK(on_attached), NULL);
  g_signal_connect(self->outside, "page-attached", G_CALLBACK(on_attached), NULL);
  g_signal_connect_object(self->view, "page-attached", G_CALLBACK(name_controls), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
