#include "app/inspector/inspector.h"

#include "app/inspector/derived-row.h"
#include "app/inspector/field-row.h"
#include "app/inspector/form.h"
#include "app/inspector/property-list.h"
#include "app/widgets/widgets.h"
#include "edit/group.h"

enum { MAX_FORMS = 16, FORM_SPACING = 8 };

typedef struct {
  GtkBox *box;
  GArray *entries;
  GPtrArray *widgets; /* one for each entry */
} Form;

struct _ProwlInspector {
  ProwlPane parent_instance;
  GtkImage *icon;
  GtkLabel *title, *detail, *help;
  GtkOverlay *forms;

  ProwlEditor *editor; /* the page's, or NULL */
  Form *form;          /* the one that shows */
  GQueue spare;        /* the others, the latest first, since making widgets is slow */
  guint update_source, catch_up_source;
  guint refreshed; /* how many of the form's widgets are up to date */
};

G_DEFINE_FINAL_TYPE(ProwlInspector, prowl_inspector, PROWL_TYPE_PANE)

static const FormEntry *entry_at(ProwlInspector *self, guint index) {
  return &g_array_index(self->form->entries, FormEntry, index);
}

static void on_item_button(ProwlInspector *self, GtkWidget *button) {
  guint index = 0;
  if (g_ptr_array_find(self->form->widgets, button, &index))
    inspect_add_item(self->editor, &entry_at(self, index)->path);
  else if (g_ptr_array_find(self->form->widgets, gtk_widget_get_parent(button), &index))
    inspect_remove_item(self->editor, &entry_at(self, index)->path, entry_at(self, index)->number);
}

static GtkWidget *heading_new(const char *text) {
  GtkWidget *box =
      g_object_new(GTK_TYPE_BOX, "css-classes", (const char *[]){"form-heading", NULL}, NULL);
  GtkWidget *label = label_new(text, "heading");
  gtk_widget_set_hexpand(label, TRUE);
  gtk_box_append(GTK_BOX(box), label);
  return box;
}

static GtkWidget *item_heading_new(ProwlInspector *self, const FormEntry *entry) {
  g_autofree char *text = g_strdup_printf(_(entry->field->item_label), entry->number + 1);
  GtkWidget *heading = heading_new(text);
  if (entry->field->item_count)
    return heading;
  g_autofree char *title = g_strdup_printf(_("Remove %s"), text);
  GtkWidget *button = small_button_new("user-trash-symbolic", title);
  connect_method(button, "clicked", on_item_button, self);
  gtk_box_append(GTK_BOX(heading), button);
  return heading;
}

static GtkWidget *commands_new(ProwlInspector *self, int bits) {
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
  const EntityCommand *commands = prowl_editor_get_editing(self->editor)->commands;
  for (int i = 0; commands[i].name; i++)
    if (bits & 1 << i) {
      g_autofree char *action = g_strconcat("win.run-", commands[i].name, NULL);
      gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_BUTTON, "label", _(commands[i].label),
                                                "tooltip-text", _(commands[i].help), "action-name",
                                                action, "focus-on-click", FALSE, NULL));
    }
  return box;
}

static GtkWidget *widget_for(ProwlInspector *self, const FormEntry *entry) {
  switch (entry->type) {
  case FORM_HEADING:
    return heading_new(_(entry->field->section ? entry->field->section : entry->field->label));
  case FORM_ITEM:
    return item_heading_new(self, entry);
  case FORM_ADD_ITEM: {
    GtkWidget *button = gtk_button_new_with_label(_(entry->field->add_label));
    gtk_widget_set_tooltip_text(button, _(entry->field->help));
    connect_method(button, "clicked", on_item_button, self);
    return button;
  }
  case FORM_COMMANDS:
    return commands_new(self, entry->number);
  case FORM_DERIVED:
    return GTK_WIDGET(prowl_derived_row_new(self->editor));
  case FORM_PROPERTIES:
    return GTK_WIDGET(prowl_property_list_new(self->editor));
  default:
    return GTK_WIDGET(prowl_field_row_new(self->editor, &entry->path));
  }
}

static void remove_last_widget(ProwlInspector *self) {
  GtkWidget *widget = g_ptr_array_steal_index(self->form->widgets, self->form->widgets->len - 1);
  GtkWidget *list = gtk_widget_get_parent(widget);
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
  if (focus && (focus == widget || gtk_widget_is_ancestor(focus, widget)))
    widget_activate_action(self, "win.focus-view");
  if (!GTK_IS_LIST_BOX(list))
    gtk_box_remove(self->form->box, widget);
  else if (gtk_widget_get_prev_sibling(widget))
    gtk_list_box_remove(GTK_LIST_BOX(list), widget);
  else
    gtk_box_remove(self->form->box, list);
}

/* Rows that follow each other share a list. */
static void append_widget(ProwlInspector *self, GtkWidget *widget) {
  GtkWidget *last = gtk_widget_get_last_child(GTK_WIDGET(self->form->box));
  g_ptr_array_add(self->form->widgets, widget);
  if (!GTK_IS_LIST_BOX_ROW(widget)) {
    gtk_box_append(self->form->box, widget);
    return;
  }
  if (!GTK_IS_LIST_BOX(last)) {
    last = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                        (const char *[]){"boxed-list", NULL}, NULL);
    gtk_box_append(self->form->box, last);
  }
  gtk_list_box_append(GTK_LIST_BOX(last), widget);
}

static void form_free(gpointer data) {
  Form *form = data;
  g_array_unref(form->entries);
  g_ptr_array_unref(form->widgets);
  g_free(form);
}

/* Mapping a form and styling it afresh takes longer than all else that a pick does. So a spare one
 * stays mapped, but can't be seen, reached or heard, and takes no room. */
static void set_shown(ProwlInspector *self, const Form *form, gboolean is_shown) {
  g_object_set(form->box, "opacity", is_shown ? 1.0 : 0.0, "can-target", is_shown, "can-focus",
               is_shown, NULL);
  gtk_accessible_update_state(GTK_ACCESSIBLE(form->box), GTK_ACCESSIBLE_STATE_HIDDEN, !is_shown,
                              -1);
  gtk_overlay_set_measure_overlay(self->forms, GTK_WIDGET(form->box), is_shown);
  gtk_widget_queue_resize(GTK_WIDGET(self->forms));
}

static Form *add_form(ProwlInspector *self) {
  Form form = {.box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   FORM_SPACING, "valign", GTK_ALIGN_START, NULL),
               .entries = g_array_new(FALSE, FALSE, sizeof(FormEntry)),
               .widgets = g_ptr_array_new()};
  gtk_overlay_add_overlay(self->forms, GTK_WIDGET(form.box));
  set_shown(self, &form, TRUE);
  return g_memdup2(&form, sizeof form);
}

static guint count_shared(const GArray *a, const GArray *b) {
  guint count = 0;
  while (count < MIN(a->len, b->len) &&
         form_entry_equal(&g_array_index(a, FormEntry, count), &g_array_index(b, FormEntry, count)))
    count++;
  return count;
}

static int compare_to_entries(gconstpointer form, gconstpointer entries) {
  const GArray *own = ((const Form *)form)->entries;
  return own->len != ((const GArray *)entries)->len || count_shared(own, entries) < own->len;
}

/* Takes the form that has these entries, or else a new one, or else the one unused for longest. */
static void switch_form(ProwlInspector *self, const GArray *entries) {
  set_shown(self, self->form, FALSE);
  g_queue_push_head(&self->spare, self->form);
  GList *match = g_queue_find_custom(&self->spare, entries, compare_to_entries);
  if (match)
    self->form = match->data;
  else
    self->form = self->spare.length < MAX_FORMS ? add_form(self) : self->spare.tail->data;
  g_queue_remove(&self->spare, self->form);
  set_shown(self, self->form, TRUE);
}

/* The widgets before the first difference stay, and with them the focus of whoever changed it. */
static void rebuild(ProwlInspector *self) {
  GArray *entries = form_list_entries(self->editor);
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  if (compare_to_entries(self->form, entries) != 0 &&
      !(focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self->forms))))
    switch_form(self, entries);
  guint kept = count_shared(self->form->entries, entries);
  while (self->form->widgets->len > kept)
    remove_last_widget(self);
  g_array_unref(self->form->entries);
  self->form->entries = entries;
  for (guint i = kept; i < entries->len; i++)
    append_widget(self, widget_for(self, entry_at(self, i)));
}

static void show_help_for(ProwlInspector *self, GtkWidget *inner) {
  GtkWidget *row = inner ? gtk_widget_get_ancestor(inner, PROWL_TYPE_FIELD_ROW) : NULL;
  const char *help = row ? prowl_field_row_get_help(PROWL_FIELD_ROW(row)) : NULL;
  if (inner && self->editor && gtk_widget_get_ancestor(inner, PROWL_TYPE_DERIVED_ROW))
    help = _(prowl_editor_get_editing(self->editor)->derived->help);
  if (!help && self->editor)
    help = _(inspect_entity(self->editor, 0)->kind->help);
  if (self->editor && !g_str_equal(help, gtk_label_get_text(self->help)))
    gtk_label_set_text(self->help, help);
}

static void show_help_for_focus(ProwlInspector *self) {
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
  show_help_for(self, root ? gtk_root_get_focus(root) : NULL);
}

static void on_motion(ProwlInspector *self, double x, double y) {
  show_help_for(self, gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT));
}

static void show_title(ProwlInspector *self) {
  const Entity *first = inspect_entity(self->editor, 0);
  int count = inspect_count(self->editor);
  gboolean is_one_kind = TRUE;
  for (int i = 1; i < count; i++)
    is_one_kind = is_one_kind && inspect_entity(self->editor, i)->kind == first->kind;

  g_autofree char *detail = NULL;
  if (count > 1)
    detail = g_strdup_printf(ngettext("%d selected", "%d selected", count), count);
  else if (first->id >= 0)
    detail = g_strdup_printf(_("id %d"), first->id);
  const char *kind = count > 1 ? first->kind->plural : first->kind->label;
  const char *title = is_one_kind ? _(kind) : _("Several Kinds");
  const char *group = count > 1 ? group_selected_name(self->editor) : NULL;
  const char *icon = is_one_kind ? first->kind->icon : "prowl-select-symbolic";
  label_show(self->title, group ? group : title);
  label_show(self->detail, detail ? detail : "");
  if (g_strcmp0(icon, gtk_image_get_icon_name(self->icon)) != 0)
    gtk_image_set_from_icon_name(self->icon, icon);
}

static void refresh_next(ProwlInspector *self) {
  gpointer widget = self->form->widgets->pdata[self->refreshed++];
  if (PROWL_IS_FIELD_ROW(widget))
    prowl_field_row_refresh(widget);
  else if (PROWL_IS_DERIVED_ROW(widget))
    prowl_derived_row_refresh(widget);
  else if (PROWL_IS_PROPERTY_LIST(widget))
    prowl_property_list_refresh(widget);
}

static gboolean catch_up(gpointer data) {
  ProwlInspector *self = data;
  self->catch_up_source = 0;
  while (self->refreshed < self->form->widgets->len)
    refresh_next(self);
  return G_SOURCE_REMOVE;
}

/* As it was last laid out, so a new one never is. */
static gboolean is_below_view(ProwlInspector *self, GtkWidget *widget) {
  graphene_point_t top;
  return gtk_widget_get_height(widget) > 0 &&
         gtk_widget_compute_point(widget, GTK_WIDGET(self), graphene_point_zero(), &top) &&
         top.y > (float)gtk_widget_get_height(GTK_WIDGET(self));
}

/* What is out of view waits until the rest has been drawn. */
static gboolean update(gpointer data) {
  ProwlInspector *self = data;
  rebuild(self);
  self->refreshed = 0;
  while (self->refreshed < self->form->widgets->len &&
         !is_below_view(self, self->form->widgets->pdata[self->refreshed]))
    refresh_next(self);
  if (!self->catch_up_source)
    self->catch_up_source = g_idle_add(catch_up, self);
  show_title(self);
  show_help_for_focus(self);
  self->update_source = 0;
  return G_SOURCE_REMOVE;
}

/* Later, because the change may come from a widget that the update removes. */
static void queue_update(ProwlInspector *self) {
  if (!self->update_source && self->editor)
    self->update_source = g_idle_add_full(G_PRIORITY_HIGH, update, self, NULL);
}

void prowl_inspector_focus_field(ProwlInspector *self, const char *name) {
  g_return_if_fail(PROWL_IS_INSPECTOR(self) && self->editor);
  g_clear_handle_id(&self->update_source, g_source_remove);
  update(self);
  g_clear_handle_id(&self->catch_up_source, g_source_remove);
  catch_up(self);
  for (guint i = 0; i < self->form->entries->len; i++)
    if (entry_at(self, i)->type == FORM_FIELD && g_str_equal(entry_at(self, i)->field->name, name))
      prowl_field_row_focus(self->form->widgets->pdata[i]);
}

static void on_text_wanted(ProwlInspector *self) {
  g_settings_set_boolean(prowl_page_get_settings(prowl_pane_get_page(self)), "show-inspector",
                         TRUE);
  prowl_inspector_focus_field(self, "text");
}

/* The rows of every form hold the editor that they were made for. */
static void page_changed(ProwlPane *pane) {
  ProwlInspector *self = PROWL_INSPECTOR(pane);
  self->editor = prowl_pane_get_editor(self);
  g_clear_handle_id(&self->catch_up_source, g_source_remove);
  g_clear_handle_id(&self->update_source, g_source_remove);
  g_queue_clear_full(&self->spare, form_free);
  form_free(self->form);
  for (GtkWidget *box = NULL; (box = gtk_widget_get_first_child(GTK_WIDGET(self->forms)));)
    gtk_overlay_remove_overlay(self->forms, box);
  self->form = add_form(self);
  queue_update(self);
}

static void root(GtkWidget *widget) {
  GTK_WIDGET_CLASS(prowl_inspector_parent_class)->root(widget);
  connect_method(gtk_widget_get_root(widget), "notify::focus-widget", show_help_for_focus, widget);
}

static void dispose(GObject *object) {
  ProwlInspector *self = PROWL_INSPECTOR(object);
  g_clear_handle_id(&self->catch_up_source, g_source_remove);
  g_clear_pointer(&self->form, form_free);
  g_queue_clear_full(&self->spare, form_free);
  G_OBJECT_CLASS(prowl_inspector_parent_class)->dispose(object);
}

static void prowl_inspector_class_init(ProwlInspectorClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  widget->root = root;
  PROWL_PANE_CLASS(class)->page_changed = page_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("inspector/inspector"));
  gtk_widget_class_bind_template_child(widget, ProwlInspector, icon);
  gtk_widget_class_bind_template_child(widget, ProwlInspector, title);
  gtk_widget_class_bind_template_child(widget, ProwlInspector, detail);
  gtk_widget_class_bind_template_child(widget, ProwlInspector, help);
  gtk_widget_class_bind_template_child(widget, ProwlInspector, forms);
}

static void prowl_inspector_init(ProwlInspector *self) {
  gpointer motion = widget_add_controller(self, gtk_event_controller_motion_new());
  gtk_widget_init_template(GTK_WIDGET(self));
  self->form = add_form(self);
  connect_method(motion, "motion", on_motion, self);
  connect_method(motion, "leave", show_help_for_focus, self);
  prowl_pane_connect(self, PROWL_TYPE_EDITOR, "selection-changed", G_CALLBACK(queue_update));
  prowl_pane_connect(self, PROWL_TYPE_EDITOR, "text-wanted", G_CALLBACK(on_text_wanted));
  prowl_pane_connect(self, PROWL_TYPE_DOCUMENT, "changed", G_CALLBACK(queue_update));
}
