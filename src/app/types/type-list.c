#include "app/types/type-list.h"

#include "app/types/look-icon.h"
#include "app/widgets/widgets.h"

#define TYPE_KEY "prowl-type"

/* So few are found at a glance. */
enum { MAX_UNSEARCHED = 8 };

struct _ProwlTypeList {
  GtkBox parent_instance;
  GtkEditable *search;
  GtkListBox *list;
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE(ProwlTypeList, prowl_type_list, GTK_TYPE_BOX)

static const Entity *type_of(GtkListBoxRow *row) {
  return g_object_get_data(G_OBJECT(row), TYPE_KEY);
}

static gboolean row_matches(GtkListBoxRow *row, gpointer data) {
  g_autofree char *text =
      g_strjoin(" ", type_of(row)->type_name, _(type_of(row)->kind->label), NULL);
  return text_matches(text, gtk_editable_get_text(((ProwlTypeList *)data)->search));
}

static void on_row(ProwlTypeList *self, GtkListBoxRow *row) {
  g_autofree char *name = row && !self->is_refreshing ? g_strdup(type_of(row)->type_name) : NULL;
  if (name)
    g_signal_emit_by_name(self, "chosen", name);
}

static void on_search_changed(ProwlTypeList *self) {
  gtk_list_box_invalidate_filter(self->list);
}

static void choose_first(ProwlTypeList *self) {
  GtkListBoxRow *row = NULL;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)) && !row_matches(row, self);)
    i++;
  on_row(self, row);
}

static GtkListBoxRow *add_row(ProwlTypeList *self, const Level *level, const Entity *type) {
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 10, NULL);
  GtkWidget *name = label_new(NULL, NULL);
  GtkWidget *kind = label_new(NULL, "dim-label");
  GtkListBoxRow *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  g_object_set(name, "hexpand", TRUE, "max-width-chars", 1, NULL);
  g_object_set(kind, "max-width-chars", 9, NULL);
  widget_set_class(kind, "caption", TRUE);
  gtk_box_append(box, prowl_look_icon_new(level->mode, type, 20));
  gtk_box_append(box, name);
  gtk_box_append(box, kind);
  g_object_set_data_full(G_OBJECT(row), TYPE_KEY, entity_ref(type), (GDestroyNotify)entity_unref);
  gtk_list_box_append(self->list, GTK_WIDGET(row));
  return row;
}

static void show_row(GtkListBoxRow *row, const Level *level, const Entity *type) {
  GtkWidget *icon = gtk_widget_get_first_child(gtk_list_box_row_get_child(row));
  GtkWidget *name = gtk_widget_get_next_sibling(icon);
  g_object_set_data_full(G_OBJECT(row), TYPE_KEY, entity_ref(type), (GDestroyNotify)entity_unref);
  prowl_look_icon_show(PROWL_LOOK_ICON(icon), level->mode, type);
  label_show(GTK_LABEL(name), type->type_name);
  label_show(GTK_LABEL(gtk_widget_get_next_sibling(name)), _(type->kind->label));
  widget_set_title(row, type->type_name);
}

/* The rows are used again, so that the focus and the scrolling stay. */
void prowl_type_list_show(ProwlTypeList *self, const Level *level, const char *selected) {
  g_return_if_fail(PROWL_IS_TYPE_LIST(self));
  g_autoptr(GPtrArray) types = level_list_types(level);
  GtkListBoxRow *row = NULL;
  self->is_refreshing = TRUE;
  gtk_list_box_set_selection_mode(self->list, selected ? GTK_SELECTION_SINGLE : GTK_SELECTION_NONE);
  while ((row = gtk_list_box_get_row_at_index(self->list, (int)types->len)))
    gtk_list_box_remove(self->list, GTK_WIDGET(row));
  for (guint i = 0; i < types->len; i++) {
    const Entity *type = types->pdata[i];
    row = gtk_list_box_get_row_at_index(self->list, (int)i);
    row = row ? row : add_row(self, level, type);
    show_row(row, level, type);
    if (g_strcmp0(type->type_name, selected) == 0)
      gtk_list_box_select_row(self->list, row);
  }
  gtk_widget_set_visible(GTK_WIDGET(self->search), types->len > MAX_UNSEARCHED);
  if (!selected || types->len <= MAX_UNSEARCHED)
    gtk_editable_set_text(self->search, "");
  on_search_changed(self);
  self->is_refreshing = FALSE;
}

static void prowl_type_list_class_init(ProwlTypeListClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  g_signal_new("chosen", PROWL_TYPE_TYPE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_STRING);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("types/type-list"));
  gtk_widget_class_bind_template_child(widget, ProwlTypeList, search);
  gtk_widget_class_bind_template_child(widget, ProwlTypeList, list);
  gtk_widget_class_bind_template_callback(widget, on_row);
  gtk_widget_class_bind_template_callback(widget, on_search_changed);
  gtk_widget_class_bind_template_callback(widget, choose_first);
}

static void prowl_type_list_init(ProwlTypeList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_list_box_set_filter_func(self->list, row_matches, self, NULL);
}
