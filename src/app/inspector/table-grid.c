#include "app/inspector/table-grid.h"

#include "app/widgets/value-entry.h"
#include "app/widgets/widgets.h"

typedef struct {
  GtkWidget *widget;
  int row, part;
  const Field *column;
} Cell;

struct _ProwlTableGrid {
  GtkGrid parent_instance;
  ProwlEditor *editor;
  const Field *table;
  GArray *cells;
  GPtrArray *removers; /* a button for each row */
  GtkWidget *adder;
  gboolean is_showing; /* a menu that changes now is not the user's doing */
};

G_DEFINE_FINAL_TYPE(ProwlTableGrid, prowl_table_grid, GTK_TYPE_GRID)

static int part_count(const Field *column) {
  return column->type == FIELD_RANGE ? 2 : 1;
}

static void show_table(ProwlTableGrid *self);

static void commit(ProwlTableGrid *self, GtkWidget *widget, double value) {
  for (guint i = 0; !self->is_showing && !isnan(value) && i < self->cells->len; i++) {
    Cell cell = g_array_index(self->cells, Cell, i);
    if (cell.widget == widget)
      table_set(self->editor, self->table, cell.row, cell.column, cell.part, value);
  }
  if (!self->is_showing)
    show_table(self);
}

static void on_typed(ProwlTableGrid *self, ProwlValueEntry *entry) {
  commit(self, GTK_WIDGET(entry), prowl_value_entry_get_number(entry));
}
static void on_chosen(ProwlTableGrid *self, GParamSpec *property, GtkDropDown *menu) {
  commit(self, GTK_WIDGET(menu), gtk_drop_down_get_selected(menu));
}
static void on_add(ProwlTableGrid *self) {
  table_add_row(self->editor, self->table);
}
static void on_remove(ProwlTableGrid *self, GtkWidget *button) {
  guint row = 0;
  if (g_ptr_array_find(self->removers, button, &row))
    table_remove_row(self->editor, self->table, (int)row);
}

static GtkWidget *cell_new(ProwlTableGrid *self, const char *row_name, const Field *column,
                           int part) {
  /* Translators: a table's cell, as in "Round 2, Speed, least". */
  const char *format = part ? _("%s, %s, most") : _("%s, %s, least");
  g_autofree char *title =
      g_strdup_printf(part_count(column) == 1 ? _("%s, %s") : format, row_name, _(column->label));
  GtkWidget *widget = NULL;
  if (column->type == FIELD_CHOICE) {
    widget = choice_menu_new(column);
    widget_set_title(widget, title);
    connect_method(widget, "notify::selected", on_chosen, self);
  } else {
    widget = prowl_value_entry_new(title, column->step);
    g_object_set(widget, "width-chars", 4, "max-width-chars", 4, "hexpand", FALSE, NULL);
    connect_method(widget, "committed", on_typed, self);
  }
  gtk_widget_set_margin_start(widget, part ? 0 : 8);
  return widget;
}

static void append_row(ProwlTableGrid *self) {
  const RecordType *type = self->table->record;
  int row = (int)self->removers->len;
  int x = 0;
  g_autofree char *name = g_strdup_printf(_(self->table->item_label), row + 1);
  g_autofree char *remove = g_strdup_printf(_("Remove %s"), name);
  gtk_grid_insert_row(GTK_GRID(self), row + 1);
  GtkWidget *heading = label_new(name, "heading");
  gtk_label_set_ellipsize(GTK_LABEL(heading), PANGO_ELLIPSIZE_NONE);
  gtk_grid_attach(GTK_GRID(self), heading, x++, row + 1, 1, 1);
  for (const Field *column = type->fields; column < type->fields + type->field_count; column++)
    for (int part = 0; part < part_count(column); part++) {
      Cell cell = {
          .widget = cell_new(self, name, column, part), .row = row, .part = part, .column = column};
      g_array_append_val(self->cells, cell);
      gtk_grid_attach(GTK_GRID(self), cell.widget, x++, row + 1, 1, 1);
    }
  GtkWidget *remover = small_button_new("user-trash-symbolic", remove);
  connect_method(remover, "clicked", on_remove, self);
  g_ptr_array_add(self->removers, remover);
  gtk_grid_attach(GTK_GRID(self), remover, x, row + 1, 1, 1);
}

static void remove_last_row(ProwlTableGrid *self) {
  int row = (int)self->removers->len - 1;
  g_array_set_size(self->cells, self->cells->len / (row + 1) * row);
  g_ptr_array_set_size(self->removers, row);
  gtk_grid_remove_row(GTK_GRID(self), row + 1);
}

static void show_table(ProwlTableGrid *self) {
  g_autoptr(Level) whole = level_completed(prowl_editor_get_level(self->editor));
  guint rows = table_row_count(whole, self->table);
  self->is_showing = TRUE;
  while (self->removers->len < rows)
    append_row(self);
  while (self->removers->len > rows)
    remove_last_row(self);
  for (guint i = 0; i < self->cells->len; i++) {
    const Cell *cell = &g_array_index(self->cells, Cell, i);
    double value = table_get(whole, self->table, cell->row, cell->column, cell->part);
    if (cell->column->type == FIELD_CHOICE)
      gtk_drop_down_set_selected(GTK_DROP_DOWN(cell->widget), (guint)value);
    else
      prowl_value_entry_show_number(PROWL_VALUE_ENTRY(cell->widget), value, FALSE);
  }
  gtk_widget_set_sensitive(self->removers->pdata[0], rows > 1);
  gtk_widget_set_sensitive(self->adder, rows < self->table->max);
  self->is_showing = FALSE;
}

static void add_headings(ProwlTableGrid *self) {
  const RecordType *type = self->table->record;
  int x = 1;
  for (const Field *column = type->fields; column < type->fields + type->field_count; column++) {
    /* Translators: a column's heading and unit, as in "Speed, m/s". */
    g_autofree char *text =
        column->unit ? g_strdup_printf(C_("column", "%s, %s"), _(column->label), _(column->unit))
                     : g_strdup(_(column->label));
    GtkWidget *heading = label_new(text, "caption");
    g_object_set(heading, "tooltip-text", _(column->help), "margin-start", 10, "ellipsize",
                 PANGO_ELLIPSIZE_NONE, NULL);
    gtk_grid_attach(GTK_GRID(self), heading, x, 0, part_count(column), 1);
    x += part_count(column);
  }
  self->adder = small_button_new("list-add-symbolic", _(self->table->add_label));
  connect_method(self->adder, "clicked", on_add, self);
  gtk_grid_attach(GTK_GRID(self), self->adder, x, 0, 1, 1);
}

GtkWidget *prowl_table_grid_new(ProwlEditor *editor, const Field *table) {
  g_return_val_if_fail(PROWL_IS_EDITOR(editor), NULL);
  ProwlTableGrid *self =
      g_object_new(PROWL_TYPE_TABLE_GRID, "row-spacing", 3, "column-spacing", 2, NULL);
  self->editor = g_object_ref(editor);
  self->table = table;
  add_headings(self);
  show_table(self);
  connect_method(prowl_editor_get_document(editor), "changed", show_table, self);
  return GTK_WIDGET(self);
}

static void dispose(GObject *object) {
  ProwlTableGrid *self = PROWL_TABLE_GRID(object);
  self->is_showing = TRUE; /* an entry commits as it loses the focus */
  g_signal_handlers_disconnect_by_data(prowl_editor_get_document(self->editor), self);
  G_OBJECT_CLASS(prowl_table_grid_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
  ProwlTableGrid *self = PROWL_TABLE_GRID(object);
  g_array_unref(self->cells);
  g_ptr_array_unref(self->removers);
  g_object_unref(self->editor);
  G_OBJECT_CLASS(prowl_table_grid_parent_class)->finalize(object);
}

static void prowl_table_grid_class_init(ProwlTableGridClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
  G_OBJECT_CLASS(class)->finalize = finalize;
}

static void prowl_table_grid_init(ProwlTableGrid *self) {
  self->cells = g_array_new(FALSE, FALSE, sizeof(Cell));
  self->removers = g_ptr_array_new();
}
