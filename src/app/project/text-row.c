#include "app/project/text-row.h"

#include "app/project/row-list.h"
#include "app/widgets/widgets.h"

struct _ProwlTextRow {
  GtkBox parent_instance;
  GtkImage *icon;
  GtkLabel *title, *detail;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE(ProwlTextRow, prowl_text_row, GTK_TYPE_BOX)

GtkWidget *prowl_text_row_new_compact(void) {
  ProwlTextRow *self = g_object_new(PROWL_TYPE_TEXT_ROW, "spacing", 8, NULL);
  g_object_set(gtk_widget_get_parent(GTK_WIDGET(self->title)), "orientation",
               GTK_ORIENTATION_HORIZONTAL, "spacing", 8, NULL);
  g_object_set(self->detail, "hexpand", TRUE, "xalign", 1.0, NULL);
  return GTK_WIDGET(self);
}

void prowl_text_row_show(ProwlTextRow *self, const char *icon, const char *title,
                         const char *detail) {
  g_return_if_fail(PROWL_IS_TEXT_ROW(self));
  image_show(self->icon, icon);
  label_show(self->title, title);
  label_show(self->detail, detail);
  row_list_name_row(self, title, detail);
}

void prowl_text_row_set_removal(ProwlTextRow *self, const char *action, int index) {
  g_return_if_fail(PROWL_IS_TEXT_ROW(self));
  g_object_set(self->remove, "action-target", g_variant_new_int32(index), "action-name", action,
               "visible", TRUE, NULL);
}

static void prowl_text_row_class_init(ProwlTextRowClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("project/text-row"));
  gtk_widget_class_bind_template_child(widget, ProwlTextRow, icon);
  gtk_widget_class_bind_template_child(widget, ProwlTextRow, title);
  gtk_widget_class_bind_template_child(widget, ProwlTextRow, detail);
  gtk_widget_class_bind_template_child(widget, ProwlTextRow, remove);
}

static void prowl_text_row_init(ProwlTextRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
