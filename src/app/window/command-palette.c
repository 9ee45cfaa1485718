#include "app/window/command-palette.h"

#include "app/widgets/widgets.h"

#define COMMAND_KEY "prowl-command"

struct _ProwlCommandPalette {
  AdwWindow parent_instance;
  GtkEditable *search;
  GtkScrolledWindow *scroller;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(ProwlCommandPalette, prowl_command_palette, ADW_TYPE_WINDOW)

static const Command *command_of(GtkListBoxRow *row) {
  return g_object_get_data(G_OBJECT(row), COMMAND_KEY);
}

static gboolean row_matches(GtkListBoxRow *row, gpointer self) {
  return text_matches(command_of(row)->label,
                      gtk_editable_get_text(((ProwlCommandPalette *)self)->search));
}

static void select_next_match(ProwlCommandPalette *self, int index, int direction) {
  GtkListBoxRow *row = NULL;
  while (index >= 0 && (row = gtk_list_box_get_row_at_index(self->list, index)) &&
         !row_matches(row, self))
    index += direction;
  graphene_rect_t bounds;
  if (index < 0 || !row)
    return;
  gtk_list_box_select_row(self->list, row);
  if (gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(self->list), &bounds))
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller), bounds.origin.y,
                              bounds.origin.y + bounds.size.height + 12);
}

static void on_search_changed(ProwlCommandPalette *self) {
  gtk_list_box_invalidate_filter(self->list);
  gtk_list_box_unselect_all(self->list);
  select_next_match(self, 0, 1);
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void run_row(ProwlCommandPalette *self, GtkListBoxRow *row) {
  Command command = *command_of(row);
  GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(self));
  gtk_window_destroy(GTK_WINDOW(self));
  command_run(&command, GTK_WIDGET(window));
}

static void run_selected(ProwlCommandPalette *self) {
  if (gtk_list_box_get_selected_row(self->list))
    run_row(self, gtk_list_box_get_selected_row(self->list));
}

static gboolean on_key(ProwlCommandPalette *self, guint key) {
  int direction = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
  if (direction && row)
    select_next_match(self, gtk_list_box_row_get_index(row) + direction, direction);
  return direction != 0;
}

static void add_row(ProwlCommandPalette *self, const Command *command) {
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 12, NULL);
  GtkWidget *label = label_new(command->label, NULL);
  GtkWidget *keys = command_keys_label_new(command);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  gtk_widget_set_hexpand(label, TRUE);
  gtk_box_append(box, label);
  if (keys)
    gtk_box_append(box, keys);
  g_object_set_data_full(G_OBJECT(row), COMMAND_KEY, g_memdup2(command, sizeof *command), g_free);
  gtk_list_box_append(self->list, row);
}

void prowl_command_palette_show(GArray *commands, GtkApplicationWindow *window) {
  ProwlCommandPalette *self =
      g_object_new(PROWL_TYPE_COMMAND_PALETTE, "transient-for", window, NULL);
  for (guint i = 0; i < commands->len; i++) {
    const Command *command = &g_array_index(commands, Command, i);
    if (!g_str_has_prefix(command->action, "win.") ||
        g_action_group_get_action_enabled(G_ACTION_GROUP(window), command->action + strlen("win.")))
      add_row(self, command);
  }
  gtk_list_box_set_filter_func(self->list, row_matches, self, NULL);
  on_search_changed(self);
  gtk_window_present(GTK_WINDOW(self));
}

static void prowl_command_palette_class_init(ProwlCommandPaletteClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("window/command-palette"));
  gtk_widget_class_bind_template_child(widget, ProwlCommandPalette, search);
  gtk_widget_class_bind_template_child(widget, ProwlCommandPalette, scroller);
  gtk_widget_class_bind_template_child(widget, ProwlCommandPalette, list);
  gtk_widget_class_bind_template_callback(widget, on_search_changed);
  gtk_widget_class_bind_template_callback(widget, run_selected);
  gtk_widget_class_bind_template_callback(widget, run_row);
  gtk_widget_class_bind_template_callback(widget, on_key);
  gtk_widget_class_bind_template_callback(widget, gtk_window_close);
}

static void prowl_command_palette_init(ProwlCommandPalette *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
