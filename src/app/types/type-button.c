#include "app/types/type-button.h"

#include "app/page/pane.h"
#include "app/types/type-list.h"
#include "app/widgets/widgets.h"

struct _ProwlTypeButton {
  AdwBin parent_instance;
  GtkPopover *popover;
  ProwlTypeList *list;
};

G_DEFINE_FINAL_TYPE(ProwlTypeButton, prowl_type_button, ADW_TYPE_BIN)

static void close_popover(ProwlTypeButton *self) {
  gtk_popover_popdown(self->popover);
}

static void on_chosen(ProwlTypeButton *self, const char *name) {
  close_popover(self);
  gtk_widget_activate_action(GTK_WIDGET(self), "win.place-type", "s", name);
}

static void fill_list(ProwlTypeButton *self) {
  ProwlPage *page = prowl_pane_get_page(gtk_widget_get_ancestor(GTK_WIDGET(self), PROWL_TYPE_PANE));
  prowl_type_list_show(self->list, prowl_page_get_level(page), NULL);
}

GtkWidget *prowl_type_button_new(void) {
  return g_object_new(PROWL_TYPE_TYPE_BUTTON, NULL);
}

static void prowl_type_button_class_init(ProwlTypeButtonClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  g_type_ensure(PROWL_TYPE_TYPE_LIST);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("types/type-button"));
  gtk_widget_class_bind_template_child(widget, ProwlTypeButton, popover);
  gtk_widget_class_bind_template_child(widget, ProwlTypeButton, list);
  gtk_widget_class_bind_template_callback(widget, fill_list);
  gtk_widget_class_bind_template_callback(widget, close_popover);
  gtk_widget_class_bind_template_callback(widget, on_chosen);
}

static void prowl_type_button_init(ProwlTypeButton *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
