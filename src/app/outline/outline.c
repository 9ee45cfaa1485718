#include "app/outline/outline.h"

#include "app/canvas/context-menu.h"
#include "app/outline/outline-row.h"
#include "app/widgets/widgets.h"

struct _ProwlOutline {
  ProwlPane parent_instance;
  GtkEditable *search;
  GtkLabel *nothing;
  GtkListView *list;
  GtkWidget *clear_filters;
  ProwlOutlineModel *model;
  GPtrArray *spare_rows; /* the list drops and wants some at most edits, and making one is slow */
};

G_DEFINE_FINAL_TYPE(ProwlOutline, prowl_outline, PROWL_TYPE_PANE)

static void on_search_changed(ProwlOutline *self) {
  if (self->model) /* the entry reports typing after a delay */
    prowl_outline_model_search(self->model, gtk_editable_get_text(self->search));
}
static void on_activate(ProwlOutline *self) {
  widget_activate_action(self, "win.zoom-selection");
}

static void select_matches(ProwlOutline *self) {
  on_search_changed(self);
  gtk_selection_model_select_all(GTK_SELECTION_MODEL(self->model));
}

static void stop_search(ProwlOutline *self) {
  gtk_editable_set_text(self->search, "");
  widget_activate_action(self, "win.focus-view");
}

void prowl_outline_start_search(ProwlOutline *self) {
  g_return_if_fail(PROWL_IS_OUTLINE(self));
  gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void explain_emptiness(ProwlOutline *self) {
  gtk_widget_set_visible(GTK_WIDGET(self->nothing),
                         g_list_model_get_n_items(G_LIST_MODEL(self->model)) == 0);
  gtk_label_set_text(self->nothing, *gtk_editable_get_text(self->search)
                                        ? _("Nothing matches")
                                        : _("What you draw is listed here"));
}

/* What is hidden or locked under another listing has no heading here to undo that. */
static void offer_to_clear_filters(ProwlOutline *self) {
  ProwlEditor *editor = prowl_pane_get_editor(self);
  gboolean has_any = FALSE;
  for (SectionType type = 0; editor && type < SECTION_TYPE_COUNT; type++)
    has_any = has_any || prowl_editor_has_filters(editor, type);
  gtk_widget_set_visible(self->clear_filters, has_any);
}

static SectionType chosen_listing(ProwlOutline *self) {
  return g_settings_get_enum(prowl_page_get_settings(prowl_pane_get_page(self)), "outline-by");
}

static void reveal_selection(ProwlOutline *self) {
  ProwlEditor *editor = prowl_pane_get_editor(self);
  if (selection_count(prowl_editor_get_selection(editor)) != 1)
    return;
  int slot = selection_at(prowl_editor_get_selection(editor), 0);
  guint position = prowl_outline_model_find(self->model, slot);
  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", position);
}

static void on_listing_chosen(ProwlOutline *self) {
  prowl_outline_model_set_listing(self->model, chosen_listing(self));
  reveal_selection(self);
}

static void on_secondary_click(GtkGesture *gesture, int presses, double x, double y,
                               GtkWidget *row) {
  ProwlOutline *self = PROWL_OUTLINE(gtk_widget_get_ancestor(row, PROWL_TYPE_OUTLINE));
  guint position = prowl_outline_row_get_position(PROWL_OUTLINE_ROW(row));
  if (!gtk_selection_model_is_selected(GTK_SELECTION_MODEL(self->model), position))
    gtk_selection_model_select_item(GTK_SELECTION_MODEL(self->model), position, TRUE);
  context_menu_show(GTK_WIDGET(self), prowl_pane_get_editor(self), row, vec2(x, y));
}

static ProwlOutlineRow *take_row(ProwlOutline *self) {
  if (self->spare_rows->len)
    return g_ptr_array_steal_index(self->spare_rows, self->spare_rows->len - 1);
  ProwlOutlineRow *row = g_object_ref_sink(prowl_outline_row_new(self->model));
  gpointer click = widget_add_controller(
      row, g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL));
  g_signal_connect(click, "pressed", G_CALLBACK(on_secondary_click), row);
  return row;
}

static void set_up_row(ProwlOutline *self, GtkListItem *item) {
  ProwlOutlineRow *row = take_row(self);
  /* GTK lets go of the child before it announces the teardown. */
  g_object_set_data_full(G_OBJECT(item), "row", row, g_object_unref);
  prowl_outline_row_attach(row, item);
}

static void tear_down_row(ProwlOutline *self, GtkListItem *item) {
  ProwlOutlineRow *row = g_object_steal_data(G_OBJECT(item), "row");
  prowl_outline_row_detach(row, item);
  g_ptr_array_add(self->spare_rows, row);
}

static void page_changed(ProwlPane *pane) {
  ProwlOutline *self = PROWL_OUTLINE(pane);
  ProwlEditor *editor = prowl_pane_get_editor(self);
  g_autoptr(ProwlOutlineModel) last = g_steal_pointer(&self->model); /* its rows go first */
  context_menu_forget(GTK_WIDGET(self));
  gtk_list_view_set_model(self->list, NULL);
  g_ptr_array_set_size(self->spare_rows, 0);
  offer_to_clear_filters(self);
  if (!editor)
    return;
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
  self->model = prowl_outline_model_new(editor, chosen_listing(self));
  connect_method(factory, "setup", set_up_row, self);
  connect_method(factory, "teardown", tear_down_row, self);
  connect_method(self->model, "rows-changed", explain_emptiness, self);
  gtk_list_view_set_factory(self->list, factory);
  gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(self->model));
  gtk_editable_set_text(self->search, "");
  explain_emptiness(self);
}

static void finalize(GObject *object) {
  g_ptr_array_unref(PROWL_OUTLINE(object)->spare_rows);
  G_OBJECT_CLASS(prowl_outline_parent_class)->finalize(object);
}

static void prowl_outline_class_init(ProwlOutlineClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  PROWL_PANE_CLASS(class)->page_changed = page_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("outline/outline"));
  gtk_widget_class_bind_template_child(widget, ProwlOutline, search);
  gtk_widget_class_bind_template_child(widget, ProwlOutline, nothing);
  gtk_widget_class_bind_template_child(widget, ProwlOutline, list);
  gtk_widget_class_bind_template_child(widget, ProwlOutline, clear_filters);
  gtk_widget_class_bind_template_callback(widget, on_search_changed);
  gtk_widget_class_bind_template_callback(widget, on_activate);
  gtk_widget_class_bind_template_callback(widget, select_matches);
  gtk_widget_class_bind_template_callback(widget, stop_search);
}

static void prowl_outline_init(ProwlOutline *self) {
  self->spare_rows = g_ptr_array_new_with_free_func(g_object_unref);
  gtk_widget_init_template(GTK_WIDGET(self));
  prowl_pane_connect(self, PROWL_TYPE_EDITOR, "selection-changed", G_CALLBACK(reveal_selection));
  prowl_pane_connect(self, PROWL_TYPE_EDITOR, "filter-changed", G_CALLBACK(offer_to_clear_filters));
  prowl_pane_connect(self, G_TYPE_SETTINGS, "changed::outline-by", G_CALLBACK(on_listing_chosen));
}
