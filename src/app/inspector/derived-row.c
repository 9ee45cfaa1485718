#include "app/inspector/derived-row.h"

#include "app/widgets/value-entry.h"
#include "app/widgets/widgets.h"

struct _ProwlDerivedRow {
  GtkListBoxRow parent_instance;
  GtkLabel *label, *unit, *refusal;
  ProwlValueEntry *entry;
  GtkWidget *choice;
  GtkDropDown *menu;

  ProwlEditor *editor;
  const DerivedValue *derived;
};

G_DEFINE_FINAL_TYPE(ProwlDerivedRow, prowl_derived_row, GTK_TYPE_LIST_BOX_ROW)

static void show_refusal(ProwlDerivedRow *self, const char *reason) {
  label_show(self->refusal, reason ? reason : "");
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 reason ? reason : _(self->derived->help), -1);
}

void prowl_derived_row_refresh(ProwlDerivedRow *self) {
  g_return_if_fail(PROWL_IS_DERIVED_ROW(self));
  gboolean has_choice = TRUE;
  double value = 0;
  if (!inspect_can_adjust(self->editor, self->derived->adjustments))
    return;
  for (const Adjustment *each = self->derived->adjustments; each->label; each++)
    has_choice = has_choice && inspect_can_adjust(self->editor, each);
  gtk_widget_set_visible(self->choice, has_choice);
  gboolean is_mixed = !inspect_get_derived(self->editor, self->derived, &value);
  prowl_value_entry_show_number(self->entry, value, is_mixed);
  show_refusal(self, NULL);
}

static void on_committed(ProwlDerivedRow *self) {
  g_autoptr(GError) error = NULL;
  double value = prowl_value_entry_get_number(self->entry);
  guint chosen = gtk_widget_get_visible(self->choice) ? gtk_drop_down_get_selected(self->menu) : 0;
  if (isnan(value) || inspect_set_derived(self->editor, self->derived,
                                          &self->derived->adjustments[chosen], value, &error)) {
    prowl_derived_row_refresh(self);
    return;
  }
  show_refusal(self, error->message);
  gtk_widget_error_bell(GTK_WIDGET(self));
}

ProwlDerivedRow *prowl_derived_row_new(ProwlEditor *editor) {
  g_return_val_if_fail(PROWL_IS_EDITOR(editor), NULL);
  ProwlDerivedRow *self = g_object_new(PROWL_TYPE_DERIVED_ROW, NULL);
  const DerivedValue *derived = prowl_editor_get_editing(editor)->derived;
  g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
  self->editor = g_object_ref(editor);
  self->derived = derived;
  g_object_set(self->label, "label", _(derived->label), "tooltip-text", _(derived->help), NULL);
  gtk_label_set_text(self->unit, _(derived->unit));
  widget_set_title(self->entry, _(derived->label));
  prowl_value_entry_set_step(self->entry, derived->step);
  for (const Adjustment *each = derived->adjustments; each->label; each++)
    gtk_string_list_append(labels, _(each->label));
  gtk_drop_down_set_model(self->menu, G_LIST_MODEL(labels));
  return self;
}

static void finalize(GObject *object) {
  g_object_unref(PROWL_DERIVED_ROW(object)->editor);
  G_OBJECT_CLASS(prowl_derived_row_parent_class)->finalize(object);
}

static void prowl_derived_row_class_init(ProwlDerivedRowClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_type_ensure(PROWL_TYPE_VALUE_ENTRY);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("inspector/derived-row"));
  gtk_widget_class_bind_template_child(widget, ProwlDerivedRow, label);
  gtk_widget_class_bind_template_child(widget, ProwlDerivedRow, unit);
  gtk_widget_class_bind_template_child(widget, ProwlDerivedRow, refusal);
  gtk_widget_class_bind_template_child(widget, ProwlDerivedRow, entry);
  gtk_widget_class_bind_template_child(widget, ProwlDerivedRow, choice);
  gtk_widget_class_bind_template_child(widget, ProwlDerivedRow, menu);
  gtk_widget_class_bind_template_callback(widget, on_committed);
}

static void prowl_derived_row_init(ProwlDerivedRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
