#include "app/inspector/own-row.h"

#include "app/inspector/link-menu.h"
#include "app/inspector/override-button.h"
#include "app/widgets/title-menu.h"
#include "app/widgets/value-entry.h"
#include "app/widgets/value-text.h"
#include "app/widgets/widgets.h"
#include "edit/inspect.h"
#include "edit/own-value.h"
#include "io/json-text.h"

struct _ProwlOwnRow {
  GtkListBoxRow parent_instance;
  GtkBox *body, *line;
  GtkLabel *label;

  ProwlEditor *editor;
  char *name;
  OwnType type;
  gpointer control;
  ProwlOverrideButton *override;
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE(ProwlOwnRow, prowl_own_row, GTK_TYPE_LIST_BOX_ROW)

static const Member *value_at(ProwlOwnRow *self, int index) {
  return members_find(inspect_entity(self->editor, index)->properties, self->name);
}

static gboolean is_mixed(ProwlOwnRow *self) {
  for (int i = 1; i < inspect_count(self->editor); i++)
    if (!value_at(self, i) || !g_str_equal(value_at(self, i)->value, value_at(self, 0)->value))
      return TRUE;
  return FALSE;
}

static void set(ProwlOwnRow *self, MemberType type, const char *value) {
  if (!self->is_refreshing)
    inspect_set_property(self->editor, self->name, type, value);
}

static void on_number(ProwlOwnRow *self) {
  double number = prowl_value_entry_get_number(self->control);
  g_autoptr(GString) value = g_string_new(NULL);
  if (!isnan(number))
    json_text_number(value, number);
  set(self, MEMBER_NUMBER, isnan(number) ? NULL : value->str); /* emptied, it is inherited again */
  prowl_own_row_refresh(self);
}

static void on_text(ProwlOwnRow *self) {
  set(self, MEMBER_TEXT, gtk_editable_get_text(self->control));
  prowl_own_row_refresh(self);
}

static void on_switched(ProwlOwnRow *self) {
  set(self, MEMBER_FLAG, gtk_switch_get_active(self->control) ? "true" : "false");
}

static void on_chosen(ProwlOwnRow *self) {
  const OwnField *field =
      type_traits_find_field(inspect_entity(self->editor, 0)->traits, self->name);
  guint index = gtk_drop_down_get_selected(self->control);
  if (field && field->choices && index < g_strv_length(field->choices))
    set(self, MEMBER_TEXT, field->choices[index]);
}

static void on_list(ProwlOwnRow *self) {
  g_autofree char *lines = prowl_value_text_dup_typed(self->control);
  g_autofree char *list = own_list_from_lines(lines, value_at(self, 0));
  set(self, MEMBER_JSON, list);
}

static void on_linked(ProwlOwnRow *self, double id) {
  inspect_set_own_link(self->editor, self->name, id);
}
static void on_pick(ProwlOwnRow *self) {
  inspect_pick_own_link(self->editor, self->name);
}

/* A value that a file has is listed even if it is none of the choices. */
static void show_choice(ProwlOwnRow *self, const OwnField *field, const char *chosen) {
  g_autoptr(GStrvBuilder) titles = g_strv_builder_new();
  guint count = field->choices ? g_strv_length(field->choices) : 0;
  guint shown = count;
  for (guint i = 0; i < count; i++) {
    g_strv_builder_add(titles, field->choices[i]);
    if (g_strcmp0(field->choices[i], chosen) == 0)
      shown = i;
  }
  if (chosen && shown == count)
    g_strv_builder_add(titles, *chosen ? chosen : _("None"));
  title_menu_show(self->control, titles, shown, !chosen);
}

static void show_value(ProwlOwnRow *self, const OwnField *field, const Member *value) {
  g_autofree char *text = is_mixed(self) ? NULL : own_value_to_text(value, "\n");
  double number = value->type == MEMBER_NUMBER ? g_ascii_strtod(value->value, NULL) : NAN;
  switch (self->type) {
  case OWN_NUMBER:
    prowl_value_entry_show_number(self->control, number, !text);
    break;
  case OWN_TEXT:
    prowl_value_entry_show_text(self->control, text);
    break;
  case OWN_FLAG:
    gtk_switch_set_active(self->control, g_strcmp0(text, "true") == 0);
    gtk_widget_set_opacity(self->control, text ? 1 : 0.5);
    break;
  case OWN_CHOICE:
    show_choice(self, field, text);
    break;
  case OWN_LINK:
    prowl_link_menu_show(self->control, NULL, fabs(number) <= LIMIT_ID ? number : NAN, !text);
    break;
  case OWN_LIST:
    prowl_value_text_show(self->control, text);
    break;
  }
}

void prowl_own_row_refresh(ProwlOwnRow *self) {
  g_return_if_fail(PROWL_IS_OWN_ROW(self));
  const OwnField *field =
      type_traits_find_field(inspect_entity(self->editor, 0)->traits, self->name);
  if (!field || !value_at(self, 0))
    return;
  self->is_refreshing = TRUE;
  show_value(self, field, value_at(self, 0));
  prowl_override_button_refresh(self->override);
  self->is_refreshing = FALSE;
}

static GtkWidget *control_new(ProwlOwnRow *self, const char *title) {
  GtkWidget *control = NULL;
  switch (self->type) {
  case OWN_NUMBER:
  case OWN_TEXT:
    control = prowl_value_entry_new(title, self->type == OWN_NUMBER);
    connect_method(control, "committed", self->type == OWN_NUMBER ? on_number : on_text, self);
    return control;
  case OWN_FLAG:
    control = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
    widget_set_title(control, title);
    connect_method(control, "notify::active", on_switched, self);
    return control;
  case OWN_CHOICE:
    control = title_menu_new(title);
    connect_method(control, "notify::selected", on_chosen, self);
    return control;
  case OWN_LINK:
    control = prowl_link_menu_new(self->editor, title, "");
    connect_method(control, "chosen", on_linked, self);
    connect_method(control, "pick", on_pick, self);
    return control;
  default:
    control = prowl_value_text_new();
    widget_set_title(control, title);
    widget_set_class(control, "short", TRUE);
    gtk_widget_set_tooltip_text(control, _("One item on each line"));
    connect_method(control, "committed", on_list, self);
    return control;
  }
}

void prowl_own_row_set_name(ProwlOwnRow *self, const char *name) {
  g_return_if_fail(PROWL_IS_OWN_ROW(self));
  g_free(self->name);
  self->name = g_strdup(name);
}

ProwlOwnRow *prowl_own_row_new(ProwlEditor *editor, const OwnField *field, const char *label) {
  ProwlOwnRow *self = g_object_new(PROWL_TYPE_OWN_ROW, NULL);
  const char *title = label ? label : field->name;
  self->editor = g_object_ref(editor);
  self->name = g_strdup(field->name);
  self->type = field->type;
  self->override = prowl_override_button_new(editor, NULL, field->name, title);
  self->control = control_new(self, title);
  gtk_label_set_text(self->label, title);
  gtk_box_append(self->line, GTK_WIDGET(self->override));
  gtk_box_append(self->type == OWN_LIST ? self->body : self->line, self->control);
  return self;
}

static void finalize(GObject *object) {
  g_object_unref(PROWL_OWN_ROW(object)->editor);
  g_free(PROWL_OWN_ROW(object)->name);
  G_OBJECT_CLASS(prowl_own_row_parent_class)->finalize(object);
}

static void prowl_own_row_class_init(ProwlOwnRowClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("inspector/own-row"));
  gtk_widget_class_bind_template_child(widget, ProwlOwnRow, body);
  gtk_widget_class_bind_template_child(widget, ProwlOwnRow, line);
  gtk_widget_class_bind_template_child(widget, ProwlOwnRow, label);
}

static void prowl_own_row_init(ProwlOwnRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
