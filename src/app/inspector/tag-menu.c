#include "app/inspector/tag-menu.h"

#include "app/widgets/widgets.h"
#include "edit/links.h"

/* Any other can be typed. */
enum { MAX_OFFERED = 200 };

struct _ProwlTagMenu {
  AdwBin parent_instance;
  GtkMenuButton *button;
  GtkPopover *popover;
  GtkListBox *list;
  ProwlEditor *editor;
  FieldPath path;
  GPtrArray *tags; /* of the rows, or NULL before the first showing */
};

G_DEFINE_FINAL_TYPE(ProwlTagMenu, prowl_tag_menu, ADW_TYPE_BIN)

static void add_row(ProwlTagMenu *self, const char *tag) {
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 12, NULL);
  GtkWidget *label = label_new(tag, NULL);
  g_autofree char *count =
      g_strdup_printf("%d", tag_index_count(prowl_editor_get_tags(self->editor), TAG_HOLDERS, tag));
  g_object_set(label, "hexpand", TRUE, "max-width-chars", 30, NULL);
  gtk_box_append(box, label);
  gtk_box_append(box, label_new(count, "dim-label"));
  gtk_list_box_append(self->list, GTK_WIDGET(box));
}

static void fill_list(GtkMenuButton *button, gpointer data) {
  ProwlTagMenu *self = data;
  FieldPlace place = field_path_find(&self->path, inspect_entity(self->editor, 0));
  list_box_remove_all(self->list);
  g_clear_pointer(&self->tags, g_ptr_array_unref);
  if (!place.record)
    return;
  self->tags = links_list_tags(self->editor, place.field, place.record);
  for (guint i = 0; i < MIN(self->tags->len, MAX_OFFERED); i++)
    add_row(self, self->tags->pdata[i]);
}

static void on_row_activated(ProwlTagMenu *self, GtkListBoxRow *row) {
  gtk_popover_popdown(self->popover);
  g_signal_emit_by_name(self, "chosen", self->tags->pdata[gtk_list_box_row_get_index(row)]);
}

GtkWidget *prowl_tag_menu_new(ProwlEditor *editor, const FieldPath *path) {
  g_return_val_if_fail(PROWL_IS_EDITOR(editor), NULL);
  ProwlTagMenu *self = g_object_new(PROWL_TYPE_TAG_MENU, NULL);
  self->editor = g_object_ref(editor);
  self->path = *path;
  return GTK_WIDGET(self);
}

static void finalize(GObject *object) {
  ProwlTagMenu *self = PROWL_TAG_MENU(object);
  g_object_unref(self->editor);
  g_clear_pointer(&self->tags, g_ptr_array_unref);
  G_OBJECT_CLASS(prowl_tag_menu_parent_class)->finalize(object);
}

static void prowl_tag_menu_class_init(ProwlTagMenuClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("chosen", PROWL_TYPE_TAG_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_STRING);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("inspector/tag-menu"));
  gtk_widget_class_bind_template_child(widget, ProwlTagMenu, popover);
  gtk_widget_class_bind_template_child(widget, ProwlTagMenu, list);
  gtk_widget_class_bind_template_child(widget, ProwlTagMenu, button);
  gtk_widget_class_bind_template_callback(widget, on_row_activated);
}

static void prowl_tag_menu_init(ProwlTagMenu *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(self->button, fill_list, self, NULL);
}
