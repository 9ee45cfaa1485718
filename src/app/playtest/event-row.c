#include "app/playtest/event-row.h"

#include "app/widgets/widgets.h"

struct _ProwlEventRow {
  GtkBox parent_instance;
  GtkLabel *tick, *title, *detail;
};

G_DEFINE_FINAL_TYPE(ProwlEventRow, prowl_event_row, GTK_TYPE_BOX)

static void set_up(GtkListItemFactory *factory, GtkListItem *item) {
  gtk_list_item_set_child(item, g_object_new(PROWL_TYPE_EVENT_ROW, NULL));
}

static void bind_line(GtkListItemFactory *factory, GtkListItem *item) {
  ProwlEventRow *self = PROWL_EVENT_ROW(gtk_list_item_get_child(item));
  g_auto(GStrv) parts =
      g_strsplit(gtk_string_object_get_string(gtk_list_item_get_item(item)), "\t", -1);
  label_show(self->tick, parts[LINE_TICK]);
  label_show(self->title, parts[LINE_TITLE]);
  label_show(self->detail, parts[LINE_DETAIL]);
}

GtkListItemFactory *prowl_event_row_factory_new(void) {
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect(factory, "setup", G_CALLBACK(set_up), NULL);
  g_signal_connect(factory, "bind", G_CALLBACK(bind_line), NULL);
  return factory;
}

static void prowl_event_row_class_init(ProwlEventRowClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("playtest/event-row"));
  gtk_widget_class_bind_template_child(widget, ProwlEventRow, tick);
  gtk_widget_class_bind_template_child(widget, ProwlEventRow, title);
  gtk_widget_class_bind_template_child(widget, ProwlEventRow, detail);
}

static void prowl_event_row_init(ProwlEventRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
