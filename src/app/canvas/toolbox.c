#include "app/canvas/toolbox.h"

#include "app/canvas/prefab-button.h"
#include "app/types/look-icon.h"
#include "app/types/type-button.h"
#include "app/widgets/tooltip.h"
#include "app/widgets/widgets.h"

enum { MAX_COLUMNS = 3, MAX_TYPE_BUTTONS = 6 };

struct _ProwlToolbox {
  AdwBin parent_instance;
  GtkAdjustment *scroll;
  GtkWidget *grid;
  GtkWidget *type_menu; /* the buttons of types follow it */
  guint arrange_source;
};

G_DEFINE_FINAL_TYPE(ProwlToolbox, prowl_toolbox, ADW_TYPE_BIN)

static gboolean is_type_button(GtkWidget *child) {
  return child && gtk_widget_has_css_class(child, "type");
}

/* Every button is as tall as the next, so a row is as tall as its first. */
static int height_in_columns(ProwlToolbox *self, int columns, gboolean has_types) {
  int spacing = (int)gtk_grid_get_row_spacing(GTK_GRID(self->grid));
  int total = gtk_widget_get_margin_top(self->grid) + gtk_widget_get_margin_bottom(self->grid);
  int column = 0;
  for (GtkWidget *child = gtk_widget_get_first_child(self->grid); child;
       child = gtk_widget_get_next_sibling(child)) {
    int height = 0;
    if (is_type_button(child) && !has_types)
      continue;
    /* One that is hidden has no height. */
    gtk_widget_measure(is_type_button(child) ? self->type_menu : child, GTK_ORIENTATION_VERTICAL,
                       -1, NULL, &height, NULL, NULL);
    if (column == 0 || GTK_IS_SEPARATOR(child))
      total += height + spacing;
    column = GTK_IS_SEPARATOR(child) ? 0 : (column + 1) % columns;
  }
  return total - spacing;
}

static void lay_out(ProwlToolbox *self, int columns, gboolean has_types) {
  GtkLayoutManager *layout = gtk_widget_get_layout_manager(self->grid);
  int cell = 0;
  for (GtkWidget *child = gtk_widget_get_first_child(self->grid); child;
       child = gtk_widget_get_next_sibling(child)) {
    gtk_widget_set_visible(child, has_types || !is_type_button(child));
    if (!gtk_widget_get_visible(child))
      continue;
    int span = GTK_IS_SEPARATOR(child) ? columns : 1;
    cell += (span - cell % span) % span;
    g_object_set(gtk_layout_manager_get_layout_child(layout, child), "column", cell % columns,
                 "row", cell / columns, "column-span", span, NULL);
    cell += span;
  }
}

static gboolean arrange(gpointer data) {
  ProwlToolbox *self = data;
  double room = gtk_adjustment_get_page_size(self->scroll);
  self->arrange_source = 0;
  /* The buttons of types are not worth the last column, since their menu has them too. */
  gboolean has_types = room <= 0 || room >= height_in_columns(self, MAX_COLUMNS - 1, TRUE);
  int columns = 1;
  while (columns < MAX_COLUMNS && room > 0 && room < height_in_columns(self, columns, has_types))
    columns++;
  lay_out(self, columns, has_types);
  return G_SOURCE_REMOVE;
}

/* This comes in the midst of a layout, which must not be changed under way. */
static void on_resized(ProwlToolbox *self) {
  if (!self->arrange_source)
    self->arrange_source = g_idle_add_full(G_PRIORITY_DEFAULT, arrange, self, NULL);
}

static void add(ProwlToolbox *self, GtkWidget *widget, gboolean starts_group) {
  if (starts_group)
    gtk_grid_attach(GTK_GRID(self->grid), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), 0, 0, 1,
                    1);
  gtk_grid_attach(GTK_GRID(self->grid), widget, 0, 0, 1, 1);
}

static void add_after(ProwlToolbox *self, GtkWidget *widget, GtkWidget *previous) {
  add(self, widget, FALSE);
  gtk_widget_insert_after(widget, self->grid, previous);
}

static GtkWidget *tool_button_new(const ToolInfo *info) {
  GtkWidget *button =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", tool_info_icon(info), "has-frame", FALSE,
                   "focus-on-click", FALSE, "action-target", g_variant_new_string(info->name),
                   "action-name", "win.tool", NULL);
  g_autofree char *tooltip =
      info->key ? g_strdup_printf("%s (%c)\n%s", tool_info_label(info), g_ascii_toupper(info->key),
                                  tool_info_help(info))
                : g_strdup_printf("%s\n%s", tool_info_label(info), tool_info_help(info));
  widget_set_title(button, tool_info_label(info));
  gtk_widget_set_tooltip_text(button, tooltip);
  return button;
}

void prowl_toolbox_set_tools(ProwlToolbox *self, const ToolInfo *tools) {
  g_return_if_fail(PROWL_IS_TOOLBOX(self));
  for (GtkWidget *child = NULL; (child = gtk_widget_get_first_child(self->grid));)
    gtk_grid_remove(GTK_GRID(self->grid), child);
  GtkWidget *last_of_game = NULL;
  for (const ToolInfo *info = tools; info->name; info++) {
    add(self, tool_button_new(info), info->starts_group);
    if (!last_of_game || (info->kind && !info->kind->is_editor_only))
      last_of_game = gtk_widget_get_last_child(self->grid);
  }
  add(self, g_object_new(PROWL_TYPE_PREFAB_BUTTON, NULL), FALSE);
  self->type_menu = prowl_type_button_new();
  add_after(self, self->type_menu, last_of_game);
  lay_out(self, 1, TRUE);
  on_resized(self);
}

static void show_type(GtkWidget *button, const Level *level, const Entity *type) {
  g_autofree char *tooltip = g_strdup_printf("%s\n%s", type->type_name, _(type->kind->label));
  prowl_look_icon_show(PROWL_LOOK_ICON(gtk_button_get_child(GTK_BUTTON(button))), level->mode,
                       type);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", type->type_name);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.place-type");
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 type->type_name, -1);
  tooltip_set(button, tooltip);
}

static GtkWidget *type_button_new(const Level *level, const Entity *type) {
  GtkWidget *button =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", prowl_look_icon_new(level->mode, type, 18),
                   "has-frame", FALSE, "focus-on-click", FALSE, NULL);
  widget_set_class(button, "image-button", TRUE);
  widget_set_class(button, "type", TRUE);
  return button;
}

void prowl_toolbox_show_types(ProwlToolbox *self, const Level *level) {
  g_return_if_fail(PROWL_IS_TOOLBOX(self) && self->type_menu);
  g_autoptr(GPtrArray) types = level_list_types(level);
  GtkWidget *last = self->type_menu;
  for (guint i = 0; i < MIN(types->len, MAX_TYPE_BUTTONS); i++) {
    if (!is_type_button(gtk_widget_get_next_sibling(last)))
      add_after(self, type_button_new(level, types->pdata[i]), last);
    last = gtk_widget_get_next_sibling(last);
    show_type(last, level, types->pdata[i]);
  }
  while (is_type_button(gtk_widget_get_next_sibling(last)))
    gtk_grid_remove(GTK_GRID(self->grid), gtk_widget_get_next_sibling(last));
  on_resized(self);
}

static void dispose(GObject *object) {
  ProwlToolbox *self = PROWL_TOOLBOX(object);
  if (self->scroll)
    g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->scroll), self);
  g_clear_handle_id(&self->arrange_source, g_source_remove);
  G_OBJECT_CLASS(prowl_toolbox_parent_class)->dispose(object);
}

static void prowl_toolbox_class_init(ProwlToolboxClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("canvas/toolbox"));
  gtk_widget_class_bind_template_child(widget, ProwlToolbox, scroll);
  gtk_widget_class_bind_template_child(widget, ProwlToolbox, grid);
  gtk_widget_class_bind_template_callback(widget, on_resized);
}

static void prowl_toolbox_init(ProwlToolbox *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
