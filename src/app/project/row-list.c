#include "app/project/row-list.h"

#include "app/widgets/widgets.h"

#define ITEM_KEY "prowl-item"

struct _ProwlRowList {
  AdwBin parent_instance;
  GtkStack *stack;
  AdwStatusPage *empty;
  GtkWidget *scroller;
  GtkListView *view;
  GtkStringList *places; /* an empty item for each row; the view owns it */
  const RowListClass *class;
  gpointer data;
  int count;
  gboolean awaits_frame;
};

G_DEFINE_FINAL_TYPE(ProwlRowList, prowl_row_list, ADW_TYPE_BIN)

static guint index_of(GtkWidget *holder) {
  return gtk_list_item_get_position(g_object_get_data(G_OBJECT(holder), ITEM_KEY));
}

/* A list view keeps two hundred items, and once it is laid out maps only those in view. Returns
 * whether any has yet to be laid out. */
static gboolean fill_in_view(ProwlRowList *self) {
  gboolean is_early = FALSE;
  for (GtkWidget *item = gtk_widget_get_first_child(GTK_WIDGET(self->view)); item;
       item = gtk_widget_get_next_sibling(item)) {
    GtkWidget *holder = gtk_widget_get_first_child(item);
    if (!holder || !gtk_widget_get_mapped(holder) || index_of(holder) >= (guint)self->count)
      continue;
    if (gtk_widget_get_height(holder) == 0) {
      is_early = TRUE;
      continue;
    }
    if (!adw_bin_get_child(ADW_BIN(holder)))
      adw_bin_set_child(ADW_BIN(holder), self->class->make(self->data));
    self->class->fill(self->data, adw_bin_get_child(ADW_BIN(holder)), (int)index_of(holder));
  }
  return is_early;
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  ProwlRowList *self = PROWL_ROW_LIST(widget);
  self->awaits_frame = fill_in_view(self);
  return self->awaits_frame;
}

/* Items are mapped in the middle of a layout, when nothing may change its size. */
static void fill_soon(ProwlRowList *self) {
  if (self->awaits_frame || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  self->awaits_frame = TRUE;
  gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
}

static void on_setup(ProwlRowList *self, GtkListItem *item) {
  GtkWidget *holder = g_object_new(ADW_TYPE_BIN, "height-request", self->class->row_height, NULL);
  g_object_set_data(G_OBJECT(holder), ITEM_KEY, item);
  connect_method(holder, "map", fill_soon, self);
  gtk_list_item_set_child(item, holder);
}

static void on_activate(ProwlRowList *self, guint index) {
  if (index < (guint)self->count)
    g_signal_emit_by_name(self, "activated", (int)index);
}

void prowl_row_list_set_up(ProwlRowList *self, const RowListClass *class, gpointer data) {
  g_return_if_fail(PROWL_IS_ROW_LIST(self) && !self->class);
  self->class = class;
  self->data = data;
  self->places = gtk_string_list_new(NULL);
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
  g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(self->places));
  connect_method(factory, "setup", on_setup, self);
  connect_method(factory, "bind", fill_soon, self);
  connect_method(self->view, "activate", on_activate, self);
  g_object_set(self->view, "factory", factory, "model", model, NULL);
  widget_set_title(self->view, _(class->name));
  if (class->title)
    g_object_set(self->empty, "icon-name", class->icon, "title", _(class->title), "description",
                 _(class->description), NULL);
}

void prowl_row_list_show(ProwlRowList *self, int count) {
  g_return_if_fail(PROWL_IS_ROW_LIST(self) && self->class);
  int former = self->count;
  int added = MAX(count - former, 0);
  g_autofree const char **items = g_new0(const char *, added + 1);
  for (int i = 0; i < added; i++)
    items[i] = "";
  self->count = count;
  gtk_string_list_splice(self->places, MIN(count, former), MAX(former - count, 0), items);
  gtk_stack_set_visible_child(self->stack, count ? self->scroller : GTK_WIDGET(self->empty));
  fill_in_view(self);
}

GtkWidget *prowl_row_list_get_focused(ProwlRowList *self) {
  g_return_val_if_fail(PROWL_IS_ROW_LIST(self), NULL);
  GtkWidget *item = gtk_widget_get_focus_child(GTK_WIDGET(self->view));
  return item ? adw_bin_get_child(ADW_BIN(gtk_widget_get_first_child(item))) : NULL;
}

void prowl_row_list_focus(ProwlRowList *self, int index) {
  g_return_if_fail(PROWL_IS_ROW_LIST(self));
  if (index < 0 || index >= self->count)
    return;
  gtk_widget_activate_action(GTK_WIDGET(self->view), "list.scroll-to-item", "u", index);
  for (GtkWidget *item = gtk_widget_get_first_child(GTK_WIDGET(self->view)); item;
       item = gtk_widget_get_next_sibling(item))
    if (gtk_widget_get_first_child(item) &&
        index_of(gtk_widget_get_first_child(item)) == (guint)index)
      gtk_widget_grab_focus(item);
}

void row_list_name_row(gpointer row, const char *name, const char *description) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(gtk_widget_get_parent(row))),
                                 GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static void prowl_row_list_class_init(ProwlRowListClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  g_signal_new("activated", PROWL_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("project/row-list"));
  gtk_widget_class_bind_template_child(widget, ProwlRowList, stack);
  gtk_widget_class_bind_template_child(widget, ProwlRowList, empty);
  gtk_widget_class_bind_template_child(widget, ProwlRowList, scroller);
  gtk_widget_class_bind_template_child(widget, ProwlRowList, view);
}

static void prowl_row_list_init(ProwlRowList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
