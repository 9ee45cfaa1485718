#include "app/inspector/field-row.h"

#include "app/inspector/link-menu.h"
#include "app/inspector/override-button.h"
#include "app/inspector/tag-list.h"
#include "app/inspector/tag-menu.h"
#include "app/widgets/title-menu.h"
#include "app/widgets/tooltip.h"
#include "app/widgets/value-entry.h"
#include "app/widgets/value-text.h"
#include "app/widgets/widgets.h"

/* Longer shapes are edited on the canvas. */
enum { MAX_POINTS = 12 };

struct _ProwlFieldRow {
  GtkListBoxRow parent_instance;
  GtkBox *body, *controls;
  GtkLabel *label, *unit;
  GtkWidget *reset;

  ProwlEditor *editor;
  FieldPath path;
  const Field *field;
  GPtrArray *parts; /* the control of each part of the value */
  GArray *values;   /* the choice that each item of a menu stands for */
  ProwlTagList *tags;
  ProwlOverrideButton *override; /* NULL inside a group or a list */
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE(ProwlFieldRow, prowl_field_row, GTK_TYPE_LIST_BOX_ROW)

const char *prowl_field_row_get_help(ProwlFieldRow *self) {
  g_return_val_if_fail(PROWL_IS_FIELD_ROW(self), NULL);
  return _(self->field->help);
}

void prowl_field_row_focus(ProwlFieldRow *self) {
  g_return_if_fail(PROWL_IS_FIELD_ROW(self));
  if (self->parts->len)
    gtk_widget_grab_focus(self->parts->pdata[0]);
}

int field_row_point_count(ProwlEditor *editor, const FieldPath *path) {
  FieldPlace place = field_path_find(path, inspect_entity(editor, 0));
  int count = place.field->type == FIELD_POINTS && inspect_count(editor) == 1
                  ? FIELD_VALUE(Polygon, place.field, place.record).count
                  : 0;
  return count <= MAX_POINTS ? count : 0;
}

static void on_chosen(ProwlFieldRow *self, GParamSpec *property, GtkDropDown *menu) {
  guint index = gtk_drop_down_get_selected(menu);
  if (self->is_refreshing || index == GTK_INVALID_LIST_POSITION)
    return;
  if (index < self->values->len)
    inspect_set_number(self->editor, &self->path, 0, g_array_index(self->values, double, index));
}

static void on_switched(ProwlFieldRow *self, GParamSpec *property, GtkSwitch *toggle) {
  if (!self->is_refreshing)
    inspect_set_number(self->editor, &self->path, 0, gtk_switch_get_active(toggle));
}

static void on_committed(ProwlFieldRow *self, ProwlValueEntry *entry) {
  guint part = 0;
  g_ptr_array_find(self->parts, entry, &part);
  if (self->field->type == FIELD_NAMES)
    inspect_add_names(self->editor, &self->path, gtk_editable_get_text(GTK_EDITABLE(entry)));
  else if (self->field->type == FIELD_TEXT)
    inspect_set_text(self->editor, &self->path, gtk_editable_get_text(GTK_EDITABLE(entry)));
  else
    inspect_set_number(self->editor, &self->path, (int)part, prowl_value_entry_get_number(entry));
  prowl_field_row_refresh(self);
}

static void on_text_committed(ProwlFieldRow *self, ProwlValueText *view) {
  g_autofree char *text = prowl_value_text_dup_typed(view);
  inspect_set_text(self->editor, &self->path, text);
}

static void on_tag_chosen(ProwlFieldRow *self, const char *tag) {
  if (self->field->type == FIELD_NAMES)
    inspect_add_name(self->editor, &self->path, tag);
  else
    inspect_set_text(self->editor, &self->path, tag);
}

static void on_reset(ProwlFieldRow *self) {
  inspect_reset(self->editor, &self->path);
}
static void on_pick(ProwlFieldRow *self) {
  inspect_pick_link(self->editor, &self->path);
}

static GtkWidget *add_part(ProwlFieldRow *self, GtkBox *box, GtkWidget *control,
                           const char *title) {
  g_ptr_array_add(self->parts, control);
  gtk_box_append(box, control);
  widget_set_title(control, title);
  gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 _(self->field->help), -1);
  return control;
}

static void add_entry(ProwlFieldRow *self, GtkBox *box, const char *title) {
  connect_method(add_part(self, box, prowl_value_entry_new(title, self->field->step), title),
                 "committed", on_committed, self);
}

static void add_pair(ProwlFieldRow *self, GtkBox *box, const char *title, const char *first,
                     const char *second) {
  for (int i = 0; i < 2; i++) {
    g_autofree char *name = g_strdup_printf("%s, %s", title, i ? second : first);
    add_entry(self, box, name);
  }
}

/* A line of its own under the label, for one point of several. */
static void add_point_line(ProwlFieldRow *self, const char *title) {
  GtkBox *line = g_object_new(GTK_TYPE_BOX, "spacing", 4, NULL);
  GtkWidget *label = label_new(title, "dim-label");
  g_object_set(label, "hexpand", TRUE, "xalign", 1.0, "margin-end", 4, NULL);
  gtk_box_append(line, label);
  add_pair(self, line, title, _("east"), _("north"));
  gtk_box_append(line, g_object_new(GTK_TYPE_LABEL, "label", _(self->field->unit), "width-chars", 3,
                                    "xalign", 0.0, "css-classes",
                                    (const char *[]){"caption", "dim-label", NULL}, NULL));
  gtk_box_append(self->body, GTK_WIDGET(line));
}

static void on_link_chosen(ProwlFieldRow *self, double id) {
  inspect_set_number(self->editor, &self->path, 0, id);
}

static void add_link(ProwlFieldRow *self, const char *title) {
  GtkWidget *menu = prowl_link_menu_new(self->editor, title, _(self->field->help));
  g_object_set(self->label, "hexpand", FALSE, "width-chars", 6, NULL);
  connect_method(menu, "chosen", on_link_chosen, self);
  connect_method(menu, "pick", on_pick, self);
  g_ptr_array_add(self->parts, menu);
  gtk_box_append(self->controls, menu);
}

static void add_tag_entry(ProwlFieldRow *self, const char *title) {
  GtkWidget *menu = prowl_tag_menu_new(self->editor, &self->path);
  add_entry(self, self->controls, title);
  g_object_set(self->parts->pdata[0], "width-chars", 8, "max-width-chars", 12, NULL);
  connect_method(menu, "chosen", on_tag_chosen, self);
  gtk_box_append(self->controls, menu);
}

static void add_tags(ProwlFieldRow *self, const char *title) {
  add_tag_entry(self, title);
  gtk_entry_set_placeholder_text(self->parts->pdata[0], _("Add a tag"));
  self->tags = prowl_tag_list_new(self->editor, &self->path, self->parts->pdata[0]);
  gtk_box_append(self->body, GTK_WIDGET(self->tags));
}

static void add_controls(ProwlFieldRow *self) {
  const char *title = _(self->field->label);
  switch (self->field->type) {
  case FIELD_FLAG:
    connect_method(add_part(self, self->controls, gtk_switch_new(), title), "notify::active",
                   on_switched, self);
    break;
  case FIELD_CHOICE:
    connect_method(add_part(self, self->controls, choice_menu_new(self->field), title),
                   "notify::selected", on_chosen, self);
    break;
  case FIELD_LINK:
    add_link(self, title);
    break;
  case FIELD_NAMES:
    add_tags(self, title);
    break;
  case FIELD_POSITION:
    add_pair(self, self->controls, title, _("east"), _("north"));
    break;
  case FIELD_RANGE:
    add_pair(self, self->controls, title, _("least"), _("most"));
    break;
  case FIELD_BOX:
    add_point_line(self, _("South-west"));
    add_point_line(self, _("North-east"));
    break;
  case FIELD_POINTS:
    for (int i = 1; i <= field_row_point_count(self->editor, &self->path); i++) {
      g_autofree char *number = g_strdup_printf("%d", i);
      add_point_line(self, number);
    }
    if (self->parts->len == 0)
      gtk_box_append(self->controls, label_new(_("Edit on the canvas"), "dim-label"));
    break;
  default:
    if (self->field->flags & FIELD_MULTILINE)
      connect_method(add_part(self, self->body, prowl_value_text_new(), title), "committed",
                     on_text_committed, self);
    else if (self->field->flags & FIELD_TAG)
      add_tag_entry(self, title);
    else
      add_entry(self, self->controls, title);
  }
}

/* Returns the index of the choice to show. One that a file has is listed even if it would not be
 * offered. */
static guint list_choices(ProwlFieldRow *self, GStrvBuilder *choices, double chosen) {
  guint shown = 0;
  g_array_set_size(self->values, 0);
  for (int i = 0; self->field->choices[i].name; i++) {
    if (i == chosen)
      shown = self->values->len;
    else if (!inspect_offers(self->editor, &self->path, i))
      continue;
    g_array_append_vals(self->values, &(double){i}, 1);
    g_strv_builder_add(choices, _(self->field->choices[i].label));
  }
  return shown;
}

static void refresh_menu(ProwlFieldRow *self, GtkDropDown *menu, double value, gboolean is_mixed) {
  g_autoptr(GStrvBuilder) titles = g_strv_builder_new();
  guint shown = list_choices(self, titles, is_mixed ? NAN : value);
  title_menu_show(menu, titles, shown, is_mixed);
}

static const Kind *linked_kind(ProwlFieldRow *self) {
  FieldPlace place = field_path_find(&self->path, inspect_entity(self->editor, 0));
  return mode_find_linked_kind(prowl_editor_get_level(self->editor)->mode,
                               self->field->link_kind(place.record));
}

/* An override has a button of its own to go back by. */
static void refresh_reset(ProwlFieldRow *self) {
  FieldType type = self->field->type;
  gboolean has_default = !(self->field->flags & FIELD_REQUIRED) && type != FIELD_POINTS &&
                         type != FIELD_TEXT && type != FIELD_LINK && type != FIELD_NAMES;
  gboolean is_overridden = self->override && prowl_override_button_refresh(self->override);
  gtk_widget_set_visible(self->reset, has_default && !is_overridden &&
                                          !inspect_is_default(self->editor, &self->path));
}

void prowl_field_row_refresh(ProwlFieldRow *self) {
  g_return_if_fail(PROWL_IS_FIELD_ROW(self));
  FieldType type = self->field->type;
  if (!inspect_has(self->editor, &self->path))
    return;
  self->is_refreshing = TRUE;
  if (self->tags)
    prowl_tag_list_refresh(self->tags);
  for (guint part = 0; !self->tags && part < self->parts->len; part++) {
    gpointer control = self->parts->pdata[part];
    double value = 0;
    gboolean is_mixed =
        type != FIELD_TEXT && !inspect_get_number(self->editor, &self->path, (int)part, &value);
    if (self->field->flags & FIELD_MULTILINE) {
      prowl_value_text_show(control, inspect_get_text(self->editor, &self->path));
    } else if (type == FIELD_TEXT) {
      prowl_value_entry_show_text(control, inspect_get_text(self->editor, &self->path));
    } else if (type == FIELD_FLAG) {
      gtk_switch_set_active(control, !is_mixed && value != 0);
      gtk_widget_set_opacity(control, is_mixed ? 0.5 : 1);
    } else if (type == FIELD_LINK) {
      prowl_link_menu_show(control, linked_kind(self), value, is_mixed);
    } else if (GTK_IS_DROP_DOWN(control)) {
      refresh_menu(self, control, value, is_mixed);
    } else {
      prowl_value_entry_show_number(control, value, is_mixed);
    }
  }
  refresh_reset(self);
  self->is_refreshing = FALSE;
}

ProwlFieldRow *prowl_field_row_new(ProwlEditor *editor, const FieldPath *path) {
  g_return_val_if_fail(PROWL_IS_EDITOR(editor), NULL);
  ProwlFieldRow *self = g_object_new(PROWL_TYPE_FIELD_ROW, NULL);
  self->editor = g_object_ref(editor);
  self->path = *path;
  self->field = field_path_find(path, inspect_entity(editor, 0)).field;
  FieldType type = self->field->type;
  gboolean is_numeric = type == FIELD_NUMBER || type == FIELD_POSITION || type == FIELD_RANGE;
  gtk_label_set_text(self->label, _(self->field->label));
  gtk_label_set_text(self->unit, is_numeric && self->field->unit ? _(self->field->unit) : "");
  gtk_widget_set_visible(GTK_WIDGET(self->unit), is_numeric);
  tooltip_set(self->label, _(self->field->help));
  add_controls(self);
  if (path->depth == 1) {
    self->override =
        prowl_override_button_new(editor, self->field->name, NULL, _(self->field->label));
    gtk_widget_insert_before(GTK_WIDGET(self->override), gtk_widget_get_parent(self->reset),
                             self->reset);
  }
  return self;
}

static void finalize(GObject *object) {
  ProwlFieldRow *self = PROWL_FIELD_ROW(object);
  g_object_unref(self->editor);
  g_ptr_array_unref(self->parts);
  g_array_unref(self->values);
  G_OBJECT_CLASS(prowl_field_row_parent_class)->finalize(object);
}

static void prowl_field_row_class_init(ProwlFieldRowClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("inspector/field-row"));
  gtk_widget_class_bind_template_child(widget, ProwlFieldRow, body);
  gtk_widget_class_bind_template_child(widget, ProwlFieldRow, controls);
  gtk_widget_class_bind_template_child(widget, ProwlFieldRow, label);
  gtk_widget_class_bind_template_child(widget, ProwlFieldRow, unit);
  gtk_widget_class_bind_template_child(widget, ProwlFieldRow, reset);
  gtk_widget_class_bind_template_callback(widget, on_reset);
}

static void prowl_field_row_init(ProwlFieldRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->parts = g_ptr_array_new();
  self->values = g_array_new(FALSE, FALSE, sizeof(double));
}
