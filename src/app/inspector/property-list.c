#include "app/inspector/property-list.h"

#include "app/inspector/override-button.h"
#include "app/widgets/value-entry.h"
#include "app/widgets/widgets.h"
#include "io/json-text.h"

struct _ProwlPropertyList {
  GtkBox parent_instance;
  GtkListBox *list;
  GtkEditable *name;
  GtkDropDown *type; /* its items are in the order of MemberType */

  ProwlEditor *editor;
  Members shown;       /* the names and types that have rows */
  GPtrArray *controls; /* one for each of them */
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE(ProwlPropertyList, prowl_property_list, GTK_TYPE_BOX)

/* Whether everything inspected has a property of this name. If their types differ, it can only be
 * shown and removed, like one that holds JSON. */
static gboolean is_shared(ProwlEditor *editor, const Member *member, MemberType *type,
                          gboolean *agrees) {
  *type = member->type;
  *agrees = TRUE;
  for (int i = 1; i < inspect_count(editor); i++) {
    const Member *other = members_find(inspect_entity(editor, i)->properties, member->name);
    if (!other)
      return FALSE;
    if (other->type != member->type)
      *type = MEMBER_JSON;
    *agrees = *agrees && other->type == member->type && g_str_equal(other->value, member->value);
  }
  return TRUE;
}

/* One that is inherited can only be reverted. */
static void show_origin(ProwlPropertyList *self, GtkWidget *control, const char *name) {
  const Entity *prototype = inspect_entity(self->editor, 0)->prototype;
  prowl_override_button_refresh(PROWL_OVERRIDE_BUTTON(gtk_widget_get_prev_sibling(control)));
  gtk_widget_set_sensitive(gtk_widget_get_next_sibling(control),
                           !prototype || !members_find(prototype->properties, name));
}

static void show_values(ProwlPropertyList *self) {
  self->is_refreshing = TRUE;
  for (int i = 0; i < self->shown.count; i++) {
    const Member *member =
        members_find(inspect_entity(self->editor, 0)->properties, self->shown.items[i].name);
    gpointer control = self->controls->pdata[i];
    MemberType type = MEMBER_JSON;
    gboolean agrees = FALSE;
    if (!member || !is_shared(self->editor, member, &type, &agrees))
      continue;
    show_origin(self, control, member->name);
    gtk_widget_set_opacity(control, agrees || !GTK_IS_SWITCH(control) ? 1 : 0.5);
    if (GTK_IS_SWITCH(control))
      gtk_switch_set_active(control, agrees && g_str_equal(member->value, "true"));
    else if (GTK_IS_LABEL(control))
      gtk_label_set_text(control, agrees ? member->value : _("Mixed"));
    else if (type == MEMBER_NUMBER)
      prowl_value_entry_show_number(control, g_ascii_strtod(member->value, NULL), !agrees);
    else
      prowl_value_entry_show_text(control, agrees ? member->value : NULL);
  }
  self->is_refreshing = FALSE;
}

static const Member *member_of(ProwlPropertyList *self, GtkWidget *widget) {
  GtkWidget *row = gtk_widget_get_ancestor(widget, GTK_TYPE_LIST_BOX_ROW);
  int index = row && !self->is_refreshing ? gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)) : -1;
  return index >= 0 ? &self->shown.items[index] : NULL;
}

static void on_committed(ProwlPropertyList *self, GtkWidget *entry) {
  const Member *member = member_of(self, entry);
  double number = prowl_value_entry_get_number(PROWL_VALUE_ENTRY(entry));
  g_autoptr(GString) value = g_string_new(NULL);
  if (!member)
    return;
  if (member->type == MEMBER_NUMBER)
    json_text_number(value, isnan(number) ? 0 : number);
  else
    g_string_append(value, gtk_editable_get_text(GTK_EDITABLE(entry)));
  inspect_set_property(self->editor, member->name, member->type, value->str);
  show_values(self);
}

static void on_switched(ProwlPropertyList *self, GParamSpec *property, GtkWidget *toggle) {
  const Member *member = member_of(self, toggle);
  if (member)
    inspect_set_property(self->editor, member->name, MEMBER_FLAG,
                         gtk_switch_get_active(GTK_SWITCH(toggle)) ? "true" : "false");
}

static void on_remove(ProwlPropertyList *self, GtkWidget *button) {
  const Member *member = member_of(self, button);
  if (member)
    inspect_set_property(self->editor, member->name, MEMBER_TEXT, NULL);
}

static GtkWidget *control_for(ProwlPropertyList *self, const Member *member) {
  if (member->type == MEMBER_JSON)
    return g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 14,
                        "selectable", TRUE, NULL);
  if (member->type == MEMBER_FLAG) {
    GtkWidget *toggle = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
    widget_set_title(toggle, member->name);
    connect_method(toggle, "notify::active", on_switched, self);
    return toggle;
  }
  GtkWidget *entry = prowl_value_entry_new(member->name, member->type == MEMBER_NUMBER);
  connect_method(entry, "committed", on_committed, self);
  return entry;
}

static void add_row(ProwlPropertyList *self, const Member *member) {
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 4, NULL);
  GtkWidget *label = label_new(member->name, NULL);
  GtkWidget *control = control_for(self, member);
  GtkWidget *remove = small_button_new("list-remove-symbolic", _("Remove Property"));
  g_object_set(label, "hexpand", TRUE, "max-width-chars", 4, NULL);
  connect_method(remove, "clicked", on_remove, self);
  gtk_box_append(box, label);
  gtk_box_append(
      box, GTK_WIDGET(prowl_override_button_new(self->editor, NULL, member->name, member->name)));
  gtk_box_append(box, control);
  gtk_box_append(box, remove);
  g_ptr_array_add(self->controls, control);
  gtk_list_box_append(self->list, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable",
                                               FALSE, "focusable", FALSE, NULL));
}

void prowl_property_list_refresh(ProwlPropertyList *self) {
  g_return_if_fail(PROWL_IS_PROPERTY_LIST(self));
  Members own = inspect_entity(self->editor, 0)->properties;
  Members shared = {0};
  MemberType type = MEMBER_JSON;
  gboolean agrees = FALSE;
  for (int i = 0; i < own.count; i++)
    if (!type_traits_find_field(inspect_entity(self->editor, 0)->traits, own.items[i].name) &&
        is_shared(self->editor, &own.items[i], &type, &agrees))
      members_set(&shared, own.items[i].name, type, "");

  if (!members_equal(shared, self->shown)) {
    self->is_refreshing = TRUE;
    list_box_remove_all(self->list);
    g_ptr_array_set_size(self->controls, 0);
    for (int i = 0; i < shared.count; i++)
      add_row(self, &shared.items[i]);
  }
  members_clear(&self->shown);
  self->shown = shared;
  gtk_widget_set_visible(GTK_WIDGET(self->list), shared.count > 0);
  show_values(self);
}

static void add_property(ProwlPropertyList *self) {
  g_autofree char *name = g_strdup(gtk_editable_get_text(self->name));
  MemberType type = gtk_drop_down_get_selected(self->type);
  if (!*g_strstrip(name)) {
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
    return;
  }
  inspect_add_property(self->editor, name, type);
  gtk_editable_set_text(self->name, "");
  prowl_property_list_refresh(self);
  if (members_find(self->shown, name)) /* or it is an own field, which has its own row */
    gtk_widget_grab_focus(
        self->controls->pdata[members_find(self->shown, name) - self->shown.items]);
}

ProwlPropertyList *prowl_property_list_new(ProwlEditor *editor) {
  g_return_val_if_fail(PROWL_IS_EDITOR(editor), NULL);
  ProwlPropertyList *self = g_object_new(PROWL_TYPE_PROPERTY_LIST, NULL);
  self->editor = g_object_ref(editor);
  return self;
}

static void finalize(GObject *object) {
  ProwlPropertyList *self = PROWL_PROPERTY_LIST(object);
  g_object_unref(self->editor);
  g_ptr_array_unref(self->controls);
  members_clear(&self->shown);
  G_OBJECT_CLASS(prowl_property_list_parent_class)->finalize(object);
}

static void prowl_property_list_class_init(ProwlPropertyListClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("inspector/property-list"));
  gtk_widget_class_bind_template_child(widget, ProwlPropertyList, list);
  gtk_widget_class_bind_template_child(widget, ProwlPropertyList, name);
  gtk_widget_class_bind_template_child(widget, ProwlPropertyList, type);
  gtk_widget_class_bind_template_callback(widget, add_property);
}

static void prowl_property_list_init(ProwlPropertyList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  widget_set_title(self->type, gtk_widget_get_tooltip_text(GTK_WIDGET(self->type)));
  self->controls = g_ptr_array_new();
}
