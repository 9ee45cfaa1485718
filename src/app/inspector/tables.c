#include "app/inspector/tables.h"

#include "app/inspector/table-grid.h"
#include "app/widgets/widgets.h"

struct _ProwlTables {
  ProwlPane parent_instance;
  GtkStack *pages;
  GtkLabel *help;
};

G_DEFINE_FINAL_TYPE(ProwlTables, prowl_tables, PROWL_TYPE_PANE)

static void show_help(ProwlTables *self) {
  if (gtk_stack_get_visible_child(self->pages))
    label_show(self->help, gtk_stack_get_visible_child_name(self->pages));
}

static void page_changed(ProwlPane *pane) {
  ProwlTables *self = PROWL_TABLES(pane);
  ProwlEditor *editor = prowl_pane_get_editor(self);
  for (GtkWidget *grid = NULL; (grid = gtk_widget_get_first_child(GTK_WIDGET(self->pages)));)
    gtk_stack_remove(self->pages, grid);
  if (!editor)
    return;
  const Mode *mode = prowl_editor_get_level(editor)->mode;
  for (int i = 0; table_at(mode, i); i++) {
    const Field *table = table_at(mode, i);
    /* A tab goes by its help, so that the help can be shown from its name. */
    gtk_stack_add_titled(self->pages, prowl_table_grid_new(editor, table), _(table->help),
                         _(table->label));
  }
  show_help(self);
}

static void prowl_tables_class_init(ProwlTablesClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  PROWL_PANE_CLASS(class)->page_changed = page_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("inspector/tables"));
  gtk_widget_class_bind_template_child(widget, ProwlTables, pages);
  gtk_widget_class_bind_template_child(widget, ProwlTables, help);
}

static void prowl_tables_init(ProwlTables *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  connect_method(self->pages, "notify::visible-child", show_help, self);
}
