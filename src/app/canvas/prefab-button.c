#include "app/canvas/prefab-button.h"

#include "app/widgets/widgets.h"
#include "io/prefab.h"

struct _ProwlPrefabButton {
  AdwBin parent_instance;
  GtkPopover *popover;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(ProwlPrefabButton, prowl_prefab_button, ADW_TYPE_BIN)

static void close_popover(ProwlPrefabButton *self) {
  gtk_popover_popdown(self->popover);
}

static void on_row_activated(ProwlPrefabButton *self, GtkListBoxRow *row) {
  close_popover(self);
  gtk_widget_activate_action(GTK_WIDGET(self), "win.stamp-prefab", "s",
                             gtk_widget_get_name(GTK_WIDGET(row)));
}

static void fill_list(ProwlPrefabButton *self) {
  g_auto(GStrv) names = prefab_list();
  list_box_remove_all(self->list);
  for (int i = 0; names[i]; i++) {
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
    GtkWidget *label = label_new(names[i], NULL);
    GtkWidget *remove = small_button_new("user-trash-symbolic", _("Delete Prefab"));
    g_object_set(label, "hexpand", TRUE, "max-width-chars", 24, NULL);
    g_object_set(remove, "action-target", g_variant_new_string(names[i]), "action-name",
                 "win.delete-prefab", NULL);
    connect_method(remove, "clicked", close_popover, self);
    gtk_box_append(box, label);
    gtk_box_append(box, remove);
    gtk_list_box_append(self->list,
                        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "name", names[i], NULL));
  }
}

static void prowl_prefab_button_class_init(ProwlPrefabButtonClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("canvas/prefab-button"));
  gtk_widget_class_bind_template_child(widget, ProwlPrefabButton, popover);
  gtk_widget_class_bind_template_child(widget, ProwlPrefabButton, list);
  gtk_widget_class_bind_template_callback(widget, fill_list);
  gtk_widget_class_bind_template_callback(widget, close_popover);
  gtk_widget_class_bind_template_callback(widget, on_row_activated);
}

static void prowl_prefab_button_init(ProwlPrefabButton *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
