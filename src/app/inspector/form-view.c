#include "app/inspector/form-view.h"

#include "app/inspector/derived-row.h"
#include "app/inspector/field-row.h"
#include "app/inspector/form.h"
#include "app/inspector/override-button.h"
#include "app/inspector/own-row.h"
#include "app/inspector/prefab-header.h"
#include "app/inspector/property-list.h"
#include "app/inspector/type-row.h"
#include "app/widgets/widgets.h"

enum { MAX_FORMS = 16, FORM_SPACING = 8 };

typedef struct {
  GtkBox *box;
  GArray *entries;
  GPtrArray *widgets; /* one for each entry */
} Form;

struct _ProwlFormView {
  AdwBin parent_instance;
  GtkOverlay *forms;

  ProwlEditor *editor; /* may be NULL */
  Form *form;          /* the one that shows */
  GQueue spare;        /* the others, the latest first, since making widgets is slow */
  guint update_source, catch_up_source;
  guint refreshed; /* how many of the form's widgets are up to date */
};

G_DEFINE_FINAL_TYPE(ProwlFormView, prowl_form_view, ADW_TYPE_BIN)

static const FormEntry *entry_at(ProwlFormView *self, guint index) {
  return &g_array_index(self->form->entries, FormEntry, index);
}

static void on_item_button(ProwlFormView *self, GtkWidget *button) {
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

/* A group or a list is overridden whole. */
static GtkWidget *field_heading_new(ProwlFormView *self, const FormEntry *entry) {
  const Field *field = entry->field;
  GtkWidget *heading = heading_new(_(field->section ? field->section : field->label));
  if (entry->path.depth == 1 && field->record)
    gtk_box_append(GTK_BOX(heading), GTK_WIDGET(prowl_override_button_new(self->editor, field->name,
                                                                          NULL, _(field->label))));
  return heading;
}

static GtkWidget *item_heading_new(ProwlFormView *self, const FormEntry *entry) {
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

static GtkWidget *commands_new(ProwlFormView *self, int bits) {
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
  const EntityCommand *commands = prowl_editor_get_editing(self->editor)->commands;
  for (int i = 0; commands[i].name; i++)
    if (bits & 1 << i) {
      g_autofree char *action = g_strconcat("win.run-", commands[i].name, NULL);
      gtk_box_append(GTK_BOX(box),
                     g_object_new(GTK_TYPE_BUTTON, "label", _(commands[i].label), "tooltip-text",
                                  _(commands[i].help), "action-name", action, "focus-on-click",
                                  FALSE, "hexpand", TRUE, NULL));
    }
  return box;
}

static GtkWidget *widget_for(ProwlFormView *self, const FormEntry *entry) {
  switch (entry->type) {
  case FORM_HEADING:
    return field_heading_new(self, entry);
  case FORM_OWN_HEADING:
    return heading_new(_("Own Fields"));
  case FORM_OWN_FIELD:
    return GTK_WIDGET(prowl_own_row_new(
        self->editor, type_traits_find_field(inspect_entity(self->editor, 0)->traits, entry->name),
        NULL));
  case FORM_TYPE:
    return GTK_WIDGET(prowl_type_row_new(self->editor));
  case FORM_PREFAB:
    return g_object_new(PROWL_TYPE_PREFAB_HEADER, NULL);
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

static void remove_last_widget(ProwlFormView *self) {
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
static void append_widget(ProwlFormView *self, GtkWidget *widget) {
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
static void set_shown(ProwlFormView *self, const Form *form, gboolean is_shown) {
  g_object_set(form->box, "opacity", is_shown ? 1.0 : 0.0, "can-target", is_shown, "can-focus",
               is_shown, NULL);
  gtk_accessible_update_state(GTK_ACCESSIBLE(form->box), GTK_ACCESSIBLE_STATE_HIDDEN, !is_shown,
                              -1);
  gtk_overlay_set_measure_overlay(self->forms, GTK_WIDGET(form->box), is_shown);
  gtk_widget_queue_resize(GTK_WIDGET(self->forms));
}

static Form *add_form(ProwlFormView *self) {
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
static void switch_form(ProwlFormView *self, const GArray *entries) {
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
static void rebuild(ProwlFormView *self) {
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

static void refresh_next(ProwlFormView *self) {
  gpointer widget = self->form->widgets->pdata[self->refreshed++];
  if (PROWL_IS_FIELD_ROW(widget))
    prowl_field_row_refresh(widget);
  else if (PROWL_IS_DERIVED_ROW(widget))
    prowl_derived_row_refresh(widget);
  else if (PROWL_IS_PROPERTY_LIST(widget))
    prowl_property_list_refresh(widget);
  else if (PROWL_IS_OWN_ROW(widget))
    prowl_own_row_refresh(widget);
  else if (PROWL_IS_TYPE_ROW(widget))
    prowl_type_row_refresh(widget);
  else if (PROWL_IS_PREFAB_HEADER(widget))
    prowl_prefab_header_show(widget, self->editor);
  else if (PROWL_IS_OVERRIDE_BUTTON(gtk_widget_get_last_child(widget)))
    prowl_override_button_refresh(PROWL_OVERRIDE_BUTTON(gtk_widget_get_last_child(widget)));
}

static gboolean catch_up(gpointer data) {
  ProwlFormView *self = data;
  self->catch_up_source = 0;
  while (self->refreshed < self->form->widgets->len)
    refresh_next(self);
  return G_SOURCE_REMOVE;
}

/* As it was last laid out, so a new one never is. */
static gboolean is_below_view(ProwlFormView *self, GtkWidget *widget) {
  GtkWidget *view = gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_SCROLLED_WINDOW);
  graphene_point_t top;
  return gtk_widget_get_height(widget) > 0 &&
         gtk_widget_compute_point(widget, view, graphene_point_zero(), &top) &&
         top.y > (float)gtk_widget_get_height(view);
}

/* What is out of view waits until the rest has been drawn. */
static gboolean update(gpointer data) {
  ProwlFormView *self = data;
  rebuild(self);
  self->refreshed = 0;
  while (self->refreshed < self->form->widgets->len &&
         !is_below_view(self, self->form->widgets->pdata[self->refreshed]))
    refresh_next(self);
  if (!self->catch_up_source)
    self->catch_up_source = g_idle_add(catch_up, self);
  g_signal_emit_by_name(self, "updated");
  self->update_source = 0;
  return G_SOURCE_REMOVE;
}

/* Later, because the change may come from a widget that the update removes. */
static void queue_update(ProwlFormView *self) {
  if (!self->update_source && self->editor)
    self->update_source = g_idle_add_full(G_PRIORITY_HIGH, update, self, NULL);
}

void prowl_form_view_focus_field(ProwlFormView *self, const char *name) {
  g_return_if_fail(PROWL_IS_FORM_VIEW(self) && self->editor);
  g_clear_handle_id(&self->update_source, g_source_remove);
  update(self);
  g_clear_handle_id(&self->catch_up_source, g_source_remove);
  catch_up(self);
  for (guint i = 0; i < self->form->entries->len; i++)
    if (entry_at(self, i)->type == FORM_FIELD && g_str_equal(entry_at(self, i)->field->name, name))
      prowl_field_row_focus(self->form->widgets->pdata[i]);
}

static void release(ProwlFormView *self) {
  if (self->editor) {
    g_signal_handlers_disconnect_by_data(self->editor, self);
    g_signal_handlers_disconnect_by_data(prowl_editor_get_document(self->editor), self);
  }
  g_clear_object(&self->editor);
  g_clear_handle_id(&self->catch_up_source, g_source_remove);
  g_clear_handle_id(&self->update_source, g_source_remove);
  g_queue_clear_full(&self->spare, form_free);
  g_clear_pointer(&self->form, form_free);
}

/* The rows of every form hold the editor that they were made for. */
void prowl_form_view_set_editor(ProwlFormView *self, ProwlEditor *editor) {
  g_return_if_fail(PROWL_IS_FORM_VIEW(self));
  release(self);
  for (GtkWidget *box = NULL; (box = gtk_widget_get_first_child(GTK_WIDGET(self->forms)));)
    gtk_overlay_remove_overlay(self->forms, box);
  if (!editor)
    return;
  self->editor = g_object_ref(editor);
  self->form = add_form(self);
  connect_method(editor, "selection-changed", queue_update, self);
  connect_method(editor, "types-changed", queue_update, self);
  connect_method(prowl_editor_get_document(editor), "changed", queue_update, self);
  queue_update(self);
}

static void dispose(GObject *object) {
  release(PROWL_FORM_VIEW(object));
  G_OBJECT_CLASS(prowl_form_view_parent_class)->dispose(object);
}

static void prowl_form_view_class_init(ProwlFormViewClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_signal_new("updated", PROWL_TYPE_FORM_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void prowl_form_view_init(ProwlFormView *self) {
  self->forms = GTK_OVERLAY(gtk_overlay_new());
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->forms));
}
