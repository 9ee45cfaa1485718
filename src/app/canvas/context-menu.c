#include "app/canvas/context-menu.h"

#include "app/widgets/widgets.h"

#define POPOVER_KEY "prowl-context-menu"

static GtkWidget *popover_new(ProwlEditor *editor) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(UI_RESOURCE("canvas/context-menu"));
  for (const EntityCommand *command = prowl_editor_get_editing(editor)->commands; command->name;
       command++) {
    g_autofree char *action = g_strconcat("win.run-", command->name, NULL);
    g_autoptr(GMenuItem) item = g_menu_item_new(_(command->label), action);
    g_menu_item_set_attribute(item, "hidden-when", "s", "action-disabled");
    g_menu_append_item(G_MENU(gtk_builder_get_object(builder, "commands")), item);
  }
  GtkWidget *popover = gtk_popover_menu_new_from_model_full(
      G_MENU_MODEL(gtk_builder_get_object(builder, "context_menu")), GTK_POPOVER_MENU_NESTED);
  g_object_set(popover, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
  return popover;
}

gboolean context_menu_is_open(GtkWidget *box) {
  GtkWidget *popover = box ? g_object_get_data(G_OBJECT(box), POPOVER_KEY) : NULL;
  return popover && gtk_widget_get_visible(popover);
}

void context_menu_forget(GtkWidget *box) {
  GtkWidget *popover = g_object_steal_data(G_OBJECT(box), POPOVER_KEY);
  g_clear_pointer(&popover, gtk_widget_unparent);
}

void context_menu_show(GtkWidget *box, ProwlEditor *editor, GtkWidget *source, Vec2 point) {
  GtkWidget *popover = g_object_get_data(G_OBJECT(box), POPOVER_KEY);
  graphene_point_t in_box;
  if (!gtk_widget_compute_point(source, box, &GRAPHENE_POINT_INIT((float)point.x, (float)point.y),
                                &in_box))
    return;
  if (!popover) {
    popover = popover_new(editor);
    gtk_widget_set_parent(popover, box);
    g_object_set_data(G_OBJECT(box), POPOVER_KEY, popover);
    g_signal_connect_object(box, "unrealize", G_CALLBACK(context_menu_forget), popover, 0);
  }
  gtk_popover_set_pointing_to(GTK_POPOVER(popover),
                              &(GdkRectangle){(int)in_box.x, (int)in_box.y, 1, 1});
  gtk_popover_popup(GTK_POPOVER(popover));
}
