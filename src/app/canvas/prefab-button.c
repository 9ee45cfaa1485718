#include "app/canvas/prefab-button.h"

#include "app/page/pane.h"
#include "app/widgets/widgets.h"
#include "io/prefab.h"

struct _ProwlPrefabButton {
  AdwBin parent_instance;
  GtkPopover *popover;
  GtkListBox *list, *linked_list;
  GtkWidget *project_box, *linked_scroller;
};

G_DEFINE_FINAL_TYPE(ProwlPrefabButton, prowl_prefab_button, ADW_TYPE_BIN)

static void close_popover(ProwlPrefabButton *self) {
  gtk_popover_popdown(self->popover);
}

static void on_row_activated(ProwlPrefabButton *self, GtkListBoxRow *row, GtkListBox *list) {
  close_popover(self);
  gtk_widget_activate_action(GTK_WIDGET(self),
                             list == self->list ? "win.stamp-prefab" : "win.place-prefab", "s",
                             gtk_widget_get_name(GTK_WIDGET(row)));
}

/* Returns the box for its buttons. */
static GtkBox *add_row(GtkListBox *list, const char *name) {
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 2, NULL);
  GtkWidget *label = label_new(name, NULL);
  g_object_set(label, "hexpand", TRUE, "max-width-chars", 24, NULL);
  gtk_box_append(box, label);
  gtk_list_box_append(list, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "name", name, NULL));
  return box;
}

static void add_button(ProwlPrefabButton *self, GtkBox *box, GtkWidget *button, const char *action,
                       const char *target) {
  g_object_set(button, "action-target", g_variant_new_string(target), "action-name", action, NULL);
  connect_method(button, "clicked", close_popover, self);
  gtk_box_append(box, button);
}

static void fill_linked_list(ProwlPrefabButton *self, const ProjectDef *def) {
  for (int i = 0; i < def->prefabs.count; i++) {
    const ProjectPrefab *prefab = project_prefab_at(def, i);
    GtkBox *box = add_row(self->linked_list, prefab->name);
    add_button(self, box, small_button_new("document-open-symbolic", _("Edit Prefab")),
               "win.open-document", prefab->file);
    add_button(self, box, small_button_new("document-edit-symbolic", _("Rename Prefab")),
               "win.rename-prefab", prefab->name);
    add_button(self, box, small_button_new("user-trash-symbolic", _("Remove Prefab")),
               "win.remove-prefab", prefab->name);
  }
  gtk_widget_set_visible(self->linked_scroller, def->prefabs.count > 0);
}

static void fill_list(ProwlPrefabButton *self) {
  ProwlEditor *editor =
      prowl_pane_get_editor(gtk_widget_get_ancestor(GTK_WIDGET(self), PROWL_TYPE_PANE));
  ProwlProject *project = editor ? prowl_editor_get_project(editor) : NULL;
  g_auto(GStrv) names = prefab_list();
  list_box_remove_all(self->list);
  list_box_remove_all(self->linked_list);
  for (int i = 0; names[i]; i++)
    add_button(self, add_row(self->list, names[i]),
               small_button_new("user-trash-symbolic", _("Delete Prefab")), "win.delete-prefab",
               names[i]);
  gtk_widget_set_visible(self->project_box, project != NULL);
  if (project)
    fill_linked_list(self, prowl_project_get_def(project));
}

static void prowl_prefab_button_class_init(ProwlPrefabButtonClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("canvas/prefab-button"));
  gtk_widget_class_bind_template_child(widget, ProwlPrefabButton, popover);
  gtk_widget_class_bind_template_child(widget, ProwlPrefabButton, list);
  gtk_widget_class_bind_template_child(widget, ProwlPrefabButton, linked_list);
  gtk_widget_class_bind_template_child(widget, ProwlPrefabButton, project_box);
  gtk_widget_class_bind_template_child(widget, ProwlPrefabButton, linked_scroller);
  gtk_widget_class_bind_template_callback(widget, fill_list);
  gtk_widget_class_bind_template_callback(widget, close_popover);
  gtk_widget_class_bind_template_callback(widget, on_row_activated);
}

static void prowl_prefab_button_init(ProwlPrefabButton *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
