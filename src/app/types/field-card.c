#include "app/types/field-card.h"

#include "app/inspector/own-row.h"
#include "app/widgets/value-entry.h"
#include "app/widgets/widgets.h"
#include "edit/type-fields.h"

struct _ProwlFieldCard {
  AdwBin parent_instance;
  GtkListBox *list;
  GtkBox *line;
  GtkWidget *choices_row;
  ProwlValueEntry *name, *choices;
  GtkDropDown *sort;
  ProwlOwnRow *usual; /* NULL for a link, which has no default */

  ProwlEditor *editor, *values;
  Entity *type;
  int index;
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE(ProwlFieldCard, prowl_field_card, ADW_TYPE_BIN)

static const OwnField *field_of(ProwlFieldCard *self) {
  return type_traits_field(self->type->traits, self->index);
}

/* At once, since the next change may come before the editor shows this one. */
static void follow(ProwlFieldCard *self) {
  const Entity *type = level_find_type(prowl_editor_get_level(self->editor), self->type->type_name);
  if (type && self->index < type_traits_field_count(type->traits))
    prowl_field_card_show(self, type, self->index);
}

static void change(ProwlFieldCard *self, OwnField field) {
  g_autoptr(GError) error = NULL;
  if (!level_find_type(prowl_editor_get_level(self->editor), self->type->type_name))
    return;
  if (!type_set_field(self->editor, self->type->type_name, field_of(self)->name, &field, &error))
    g_signal_emit_by_name(self->values, "refused", error->message);
  follow(self);
}

static void on_named(ProwlFieldCard *self) {
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->name))));
  change(self, (OwnField){
                   .name = name, .type = field_of(self)->type, .choices = field_of(self)->choices});
}

static void on_sorted(ProwlFieldCard *self) {
  if (!self->is_refreshing)
    change(self, (OwnField){.name = field_of(self)->name,
                            .type = (int)gtk_drop_down_get_selected(self->sort)});
}

static void on_choices(ProwlFieldCard *self) {
  g_auto(GStrv) typed = g_strsplit(gtk_editable_get_text(GTK_EDITABLE(self->choices)), ",", -1);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (char **choice = typed; *choice; choice++)
    if (*g_strstrip(*choice))
      g_strv_builder_add(builder, *choice);
  g_auto(GStrv) choices = g_strv_builder_end(builder);
  change(self, (OwnField){.name = field_of(self)->name, .type = OWN_CHOICE, .choices = choices});
}

static void on_remove(ProwlFieldCard *self) {
  g_autoptr(GError) error = NULL;
  widget_activate_action(self, "win.focus-view");
  if (!type_remove_field(self->editor, self->type->type_name, field_of(self)->name, &error))
    g_signal_emit_by_name(self->values, "refused", error->message);
}

static void show_default(ProwlFieldCard *self, gboolean has_other_sort) {
  if (self->usual && has_other_sort)
    gtk_list_box_remove(self->list, GTK_WIDGET(g_steal_pointer(&self->usual)));
  if (field_of(self)->type == OWN_LINK)
    return;
  if (!self->usual) {
    self->usual = prowl_own_row_new(self->values, field_of(self), _("Default"));
    gtk_list_box_append(self->list, GTK_WIDGET(self->usual));
  }
  prowl_own_row_set_name(self->usual, field_of(self)->name);
  prowl_own_row_refresh(self->usual);
}

void prowl_field_card_show(ProwlFieldCard *self, const Entity *type, int index) {
  g_return_if_fail(PROWL_IS_FIELD_CARD(self));
  const OwnField *field = type_traits_field(type->traits, index);
  gboolean has_other_sort = self->type && field_of(self)->type != field->type;
  G_GNUC_UNUSED g_autoptr(Entity) former = self->type;
  g_autofree char *choices = field->choices ? g_strjoinv(", ", field->choices) : g_strdup("");
  self->type = entity_ref(type);
  self->index = index;
  self->is_refreshing = TRUE;
  prowl_value_entry_show_text(self->name, field->name);
  prowl_value_entry_show_text(self->choices, choices);
  gtk_drop_down_set_selected(self->sort, field->type);
  gtk_widget_set_visible(self->choices_row, field->type == OWN_CHOICE);
  show_default(self, has_other_sort);
  self->is_refreshing = FALSE;
}

void prowl_field_card_focus(ProwlFieldCard *self) {
  g_return_if_fail(PROWL_IS_FIELD_CARD(self));
  gtk_widget_grab_focus(GTK_WIDGET(self->name));
}

ProwlFieldCard *prowl_field_card_new(ProwlEditor *editor, ProwlEditor *values) {
  ProwlFieldCard *self = g_object_new(PROWL_TYPE_FIELD_CARD, NULL);
  self->editor = g_object_ref(editor);
  self->values = g_object_ref(values);
  return self;
}

static void finalize(GObject *object) {
  ProwlFieldCard *self = PROWL_FIELD_CARD(object);
  g_object_unref(self->editor);
  g_object_unref(self->values);
  entity_unref(self->type);
  G_OBJECT_CLASS(prowl_field_card_parent_class)->finalize(object);
}

static void prowl_field_card_class_init(ProwlFieldCardClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_type_ensure(PROWL_TYPE_VALUE_ENTRY);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("types/field-card"));
  gtk_widget_class_bind_template_child(widget, ProwlFieldCard, list);
  gtk_widget_class_bind_template_child(widget, ProwlFieldCard, line);
  gtk_widget_class_bind_template_child(widget, ProwlFieldCard, name);
  gtk_widget_class_bind_template_child(widget, ProwlFieldCard, choices);
  gtk_widget_class_bind_template_child(widget, ProwlFieldCard, choices_row);
  gtk_widget_class_bind_template_callback(widget, on_named);
  gtk_widget_class_bind_template_callback(widget, on_choices);
  gtk_widget_class_bind_template_callback(widget, on_remove);
}

static void prowl_field_card_init(ProwlFieldCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->sort = GTK_DROP_DOWN(choice_menu_new(record_type_find(&own_field_type, "type")));
  gtk_box_insert_child_after(self->line, GTK_WIDGET(self->sort), GTK_WIDGET(self->name));
  connect_method(self->sort, "notify::selected", on_sorted, self);
}
