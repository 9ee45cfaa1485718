#include "app/canvas/tool-options.h"

#include "app/widgets/value-entry.h"
#include "app/widgets/widgets.h"
#include "model/types.h"

#define FIELD_KEY "prowl-field"

struct _ProwlToolOptions {
  GtkBox parent_instance;
  void *record; /* the editor's, which outlives its tools */
  const char *type_name;
};

G_DEFINE_FINAL_TYPE(ProwlToolOptions, prowl_tool_options, GTK_TYPE_BOX)

static void return_to_canvas(ProwlToolOptions *self) {
  widget_activate_action(self, "win.focus-view");
}

static void on_number(ProwlToolOptions *self, ProwlValueEntry *entry) {
  const Field *field = g_object_get_data(G_OBJECT(entry), FIELD_KEY);
  field_set_number(field, self->record, prowl_value_entry_get_number(entry));
  prowl_value_entry_show_number(entry, field_get_number(field, self->record), FALSE);
}

static void on_choice(ProwlToolOptions *self, GParamSpec *property, GtkDropDown *menu) {
  const Field *field = g_object_get_data(G_OBJECT(menu), FIELD_KEY);
  FIELD_VALUE(int, field, self->record) = (int)gtk_drop_down_get_selected(menu);
}

static GtkWidget *control_for(ProwlToolOptions *self, const Field *field) {
  if (field->type == FIELD_CHOICE) {
    GtkWidget *menu = choice_menu_new(field);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(menu), FIELD_VALUE(int, field, self->record));
    connect_method(menu, "notify::selected", on_choice, self);
    return menu;
  }
  GtkWidget *entry = prowl_value_entry_new(_(field->label), field->step);
  g_object_set(entry, "width-chars", 3, "max-width-chars", 3, NULL);
  prowl_value_entry_show_number(PROWL_VALUE_ENTRY(entry), field_get_number(field, self->record),
                                FALSE);
  connect_method(entry, "committed", on_number, self);
  connect_method(entry, "activate", return_to_canvas, self);
  return entry;
}

void prowl_tool_options_show(ProwlToolOptions *self, const Tool *tool) {
  g_return_if_fail(PROWL_IS_TOOL_OPTIONS(self));
  if (tool->options == self->record && tool->type_name == self->type_name)
    return;
  if (gtk_widget_get_focus_child(GTK_WIDGET(self)))
    return_to_canvas(self);
  box_remove_all(GTK_BOX(self));
  self->record = tool->options;
  self->type_name = tool->type_name;
  for (int i = 0; tool->options && i < tool->info->options->field_count; i++) {
    const Field *field = &tool->info->options->fields[i];
    const Field *same =
        tool->type_name ? record_type_find(&tool->info->kind->type, field->name) : NULL;
    if (same && !type_excludes_field(same)) /* the type decides it */
      continue;
    GtkWidget *control = control_for(self, field);
    g_object_set_data(G_OBJECT(control), FIELD_KEY, (gpointer)field);
    gtk_widget_set_tooltip_text(control, _(field->help));
    gtk_box_append(GTK_BOX(self), label_new(_(field->label), "dim-label"));
    gtk_box_append(GTK_BOX(self), control);
    if (field->unit)
      gtk_box_append(GTK_BOX(self), label_new(_(field->unit), "dim-label"));
  }
}

static void prowl_tool_options_class_init(ProwlToolOptionsClass *class) {}
static void prowl_tool_options_init(ProwlToolOptions *self) {}
