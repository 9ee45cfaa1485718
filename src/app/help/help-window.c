#include "app/help/help-window.h"

#include "app/help/help-page.h"
#include "app/widgets/widgets.h"

enum { HEADING_MARGIN = 18 };

typedef struct {
  const ManualPage *page;
  double scroll;
} Visit;

struct _ProwlHelpWindow {
  AdwWindow parent_instance;
  AdwWindowTitle *title;
  GtkEditable *search;
  GtkListBox *contents;
  GtkScrolledWindow *reader;
  AdwClamp *holder;

  GPtrArray *manual;
  GArray *history; /* of Visit */
  Visit here;
  GtkWidget *heading; /* to scroll to, once the page is laid out; else here.scroll counts */
  guint scroll_callback;
};

G_DEFINE_FINAL_TYPE(ProwlHelpWindow, prowl_help_window, ADW_TYPE_WINDOW)

static const char *address_of(GtkListBoxRow *row) {
  return gtk_widget_get_name(GTK_WIDGET(row));
}

static void select_present_page(ProwlHelpWindow *self) {
  GtkListBoxRow *row = NULL;
  for (int i = 0; self->here.page && (row = gtk_list_box_get_row_at_index(self->contents, i)); i++)
    if (g_str_equal(address_of(row), self->here.page->address))
      gtk_list_box_select_row(self->contents, row);
}

static gboolean scroll_when_laid_out(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  ProwlHelpWindow *self = PROWL_HELP_WINDOW(widget);
  graphene_rect_t bounds;
  if (!gtk_widget_get_height(adw_clamp_get_child(self->holder)))
    return G_SOURCE_CONTINUE;
  if (self->heading && gtk_widget_compute_bounds(self->heading, GTK_WIDGET(self->holder), &bounds))
    self->here.scroll = bounds.origin.y - HEADING_MARGIN;
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->reader), self->here.scroll);
  self->scroll_callback = 0;
  return G_SOURCE_REMOVE;
}

static void show(ProwlHelpWindow *self, Visit visit, const char *address) {
  /* Left alone, the keyboard would fall to the new page's first link, and scroll there. */
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  if (!focus || gtk_widget_is_ancestor(focus, GTK_WIDGET(self->reader)))
    gtk_widget_grab_focus(GTK_WIDGET(self->reader));
  if (visit.page != self->here.page) {
    adw_clamp_set_child(self->holder, help_page_new(self->manual, visit.page));
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->reader), 0);
  }
  self->here = visit;
  self->heading = help_page_find_heading(adw_clamp_get_child(self->holder), address);
  if (!self->scroll_callback)
    self->scroll_callback =
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_when_laid_out, NULL, NULL);
  adw_window_title_set_subtitle(self->title, visit.page->title);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "help.back", self->history->len > 0);
  select_present_page(self);
}

static void go(ProwlHelpWindow *self, const char *address) {
  const ManualPage *page = manual_find(self->manual, address);
  g_return_if_fail(page);
  self->here.scroll = gtk_adjustment_get_value(gtk_scrolled_window_get_vadjustment(self->reader));
  if (self->here.page)
    g_array_append_val(self->history, self->here);
  show(self, (Visit){.page = page}, address);
}

static void on_go(GtkWidget *widget, const char *action, GVariant *address) {
  go(PROWL_HELP_WINDOW(widget), g_variant_get_string(address, NULL));
}

static void on_back(GtkWidget *widget, const char *action, GVariant *parameter) {
  ProwlHelpWindow *self = PROWL_HELP_WINDOW(widget);
  Visit last = g_array_index(self->history, Visit, self->history->len - 1);
  g_array_set_size(self->history, self->history->len - 1);
  show(self, last, "");
}

static void on_find(GtkWidget *widget, const char *action, GVariant *parameter) {
  gtk_widget_grab_focus(GTK_WIDGET(PROWL_HELP_WINDOW(widget)->search));
}

static void on_row_activated(ProwlHelpWindow *self, GtkListBoxRow *row) {
  go(self, address_of(row));
}

static void add_row(ProwlHelpWindow *self, const char *address, const char *title,
                    const char *subtitle) {
  gtk_list_box_append(self->contents, g_object_new(ADW_TYPE_ACTION_ROW, "name", address,
                                                   "use-markup", FALSE, "title", title, "subtitle",
                                                   subtitle, "activatable", TRUE, NULL));
}

static void add_matches(ProwlHelpWindow *self, const char *query, gboolean in_title) {
  for (guint p = 0; p < self->manual->len; p++) {
    const ManualPage *page = self->manual->pdata[p];
    for (guint s = 0; s < page->sections->len; s++) {
      const ManualSection *section = page->sections->pdata[s];
      g_autofree char *text = g_strjoin(" ", section->title, section->text, NULL);
      if (text_matches(section->title, query) == in_title && text_matches(text, query))
        add_row(self, section->address, section->title, s ? page->title : "");
    }
  }
}

static void fill_contents(ProwlHelpWindow *self) {
  g_autofree char *query = g_strstrip(g_strdup(gtk_editable_get_text(self->search)));
  for (GtkListBoxRow *row = NULL; (row = gtk_list_box_get_row_at_index(self->contents, 0));)
    gtk_list_box_remove(self->contents, GTK_WIDGET(row));
  if (*query) {
    add_matches(self, query, TRUE);
    add_matches(self, query, FALSE);
    return;
  }
  for (guint i = 0; i < self->manual->len; i++) {
    const ManualPage *page = self->manual->pdata[i];
    add_row(self, page->address, page->title, "");
  }
  select_present_page(self);
}

static void on_search_activated(ProwlHelpWindow *self) {
  GtkListBoxRow *first = gtk_list_box_get_row_at_index(self->contents, 0);
  if (!first)
    return;
  gtk_list_box_select_row(self->contents, first);
  gtk_widget_grab_focus(GTK_WIDGET(self->reader));
  go(self, address_of(first));
}

static void on_search_stopped(ProwlHelpWindow *self) {
  gtk_editable_set_text(self->search, "");
  gtk_widget_grab_focus(GTK_WIDGET(self->reader));
}

void prowl_help_window_show(GtkApplication *application, const char *address) {
  GList *item = gtk_application_get_windows(application);
  while (item && !PROWL_IS_HELP_WINDOW(item->data))
    item = item->next;
  ProwlHelpWindow *self =
      item ? item->data : g_object_new(PROWL_TYPE_HELP_WINDOW, "application", application, NULL);
  if (address || !item)
    go(self, address ? address : ((ManualPage *)self->manual->pdata[0])->address);
  gtk_window_present(GTK_WINDOW(self));
}

static void finalize(GObject *object) {
  g_ptr_array_unref(PROWL_HELP_WINDOW(object)->manual);
  g_array_unref(PROWL_HELP_WINDOW(object)->history);
  G_OBJECT_CLASS(prowl_help_window_parent_class)->finalize(object);
}

static void prowl_help_window_class_init(ProwlHelpWindowClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("help/help-window"));
  gtk_widget_class_bind_template_child(widget, ProwlHelpWindow, title);
  gtk_widget_class_bind_template_child(widget, ProwlHelpWindow, search);
  gtk_widget_class_bind_template_child(widget, ProwlHelpWindow, contents);
  gtk_widget_class_bind_template_child(widget, ProwlHelpWindow, reader);
  gtk_widget_class_bind_template_child(widget, ProwlHelpWindow, holder);
  gtk_widget_class_bind_template_callback(widget, fill_contents);
  gtk_widget_class_bind_template_callback(widget, on_row_activated);
  gtk_widget_class_bind_template_callback(widget, on_search_activated);
  gtk_widget_class_bind_template_callback(widget, on_search_stopped);
  gtk_widget_class_install_action(widget, "help.go", "s", on_go);
  gtk_widget_class_install_action(widget, "help.back", NULL, on_back);
  gtk_widget_class_install_action(widget, "help.find", NULL, on_find);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Left, GDK_ALT_MASK, "help.back", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_f, GDK_CONTROL_MASK, "help.find", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_q, GDK_CONTROL_MASK, "app.quit", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void prowl_help_window_init(ProwlHelpWindow *self) {
  self->manual = manual_load();
  self->history = g_array_new(FALSE, FALSE, sizeof(Visit));
  gtk_widget_init_template(GTK_WIDGET(self));
  fill_contents(self);
}
