#include "app/types/types-window.h"

#include "app/inspector/form-view.h"
#include "app/types/field-card.h"
#include "app/types/look-pane.h"
#include "app/types/new-type-dialog.h"
#include "app/types/type-list.h"
#include "app/widgets/follow-focus.h"
#include "app/widgets/tooltip.h"
#include "app/widgets/value-entry.h"
#include "app/widgets/widgets.h"
#include "edit/inspect.h"
#include "edit/type-commands.h"
#include "edit/type-fields.h"
#include "edit/type-step.h"
#include "model/types.h"

struct _ProwlTypesWindow {
  AdwWindow parent_instance;
  AdwToastOverlay *toasts;
  AdwToast *toast; /* weak; the one that shows */
  GtkStack *stack;
  GtkWidget *undo, *redo, *fields_part, *add_field;
  ProwlTypeList *list;
  ProwlValueEntry *name;
  GtkLabel *origin, *usage;
  ProwlLookPane *look;
  GtkBox *cards;
  ProwlFormView *form;

  ProwlEditor *editor;
  ProwlEditor *values; /* of a document with one entity, for the form to edit */
  char *wanted;        /* the name of the type to show */
  Entity *type;        /* the one that shows, or NULL */
  GPtrArray *known;    /* the types that there were then */
  guint update_source;
  gboolean is_loading;
};

G_DEFINE_FINAL_TYPE(ProwlTypesWindow, prowl_types_window, ADW_TYPE_WINDOW)

static const Level *level_of(ProwlTypesWindow *self) {
  return prowl_editor_get_level(self->editor);
}

static void dismiss_toast(ProwlTypesWindow *self) {
  AdwToast *shown = self->toast;
  g_clear_weak_pointer(&self->toast);
  if (shown)
    adw_toast_dismiss(shown);
}

static void forget_toast(ProwlTypesWindow *self, AdwToast *gone) {
  if (gone == self->toast)
    g_clear_weak_pointer(&self->toast);
}

static void toast(ProwlTypesWindow *self, const char *text) {
  g_autofree char *markup = g_markup_escape_text(text, -1);
  dismiss_toast(self);
  g_set_weak_pointer(&self->toast, adw_toast_new(markup));
  connect_method(self->toast, "dismissed", forget_toast, self);
  adw_toast_overlay_add_toast(self->toasts, self->toast);
}

static void want(ProwlTypesWindow *self, const char *name) {
  G_GNUC_UNUSED g_autofree char *former = self->wanted;
  self->wanted = g_strdup(name);
}

/* If the wanted one has gone and another has come, an undo has renamed it or brought that back. */
static const Entity *choose_type(ProwlTypesWindow *self) {
  g_autoptr(GPtrArray) former = self->known;
  self->known = level_list_types(level_of(self));
  g_ptr_array_set_free_func(self->known, (GDestroyNotify)entity_unref);
  const Entity *chosen = types_find(self->known, self->wanted ? self->wanted : "");
  for (int i = 0; i < types_count(self->known); i++) {
    const Entity *type = entity_ref(types_at(self->known, i));
    if (former && !types_find(former, type->type_name))
      chosen = type;
  }
  return chosen || !self->known->len ? chosen : types_at(self->known, 0);
}

static void load_values(ProwlTypesWindow *self) {
  ProwlDocument *document = prowl_editor_get_document(self->values);
  Entity *values = entity_copy(self->type);
  g_clear_pointer(&values->type_name, g_free);
  self->is_loading = TRUE;
  prowl_editor_begin(self->values, "");
  LEVEL_FOR_EACH (slot, prowl_document_get_level(document), NULL)
    prowl_document_remove(document, slot);
  int slot = prowl_document_add(document, values);
  prowl_document_commit(document);
  prowl_editor_select(self->values, &slot, 1);
  self->is_loading = FALSE;
}

static void on_values_changed(ProwlTypesWindow *self) {
  if (!self->is_loading && self->type)
    type_set_values(self->editor, self->wanted, inspect_entity(self->values, 0),
                    prowl_editor_get_step_name(self->values, HISTORY_UNDO));
}

static char *describe_usage(ProwlTypesWindow *self) {
  TypeCount count = type_count_instances(self->editor, self->type);
  if (count.instances == 0)
    return g_strdup(_("No instances yet"));
  g_autofree char *instances =
      g_strdup_printf(ngettext("%d instance", "%d instances", count.instances), count.instances);
  g_autofree char *levels =
      g_strdup_printf(ngettext("%d level", "%d levels", count.levels), count.levels);
  g_autofree char *prefabs =
      g_strdup_printf(ngettext("%d prefab", "%d prefabs", count.prefabs), count.prefabs);
  if (count.levels && count.prefabs)
    /* Translators: as in "12 instances in 3 levels and 1 prefab". */
    return g_strdup_printf(_("%s in %s and %s"), instances, levels, prefabs);
  /* Translators: as in "12 instances in 3 levels". */
  return g_strdup_printf(C_("instances", "%s in %s"), instances, count.levels ? levels : prefabs);
}

static void show_cards(ProwlTypesWindow *self) {
  GtkWidget *card = gtk_widget_get_first_child(GTK_WIDGET(self->cards));
  int count = type_traits_field_count(self->type->traits);
  for (int i = 0; i < count; i++, card = gtk_widget_get_next_sibling(card)) {
    if (!card) {
      card = GTK_WIDGET(prowl_field_card_new(self->editor, self->values));
      gtk_box_append(self->cards, card);
    }
    prowl_field_card_show(PROWL_FIELD_CARD(card), self->type, i);
  }
  for (GtkWidget *next = NULL; card; card = next) {
    next = gtk_widget_get_next_sibling(card);
    if (gtk_widget_get_focus_child(card))
      gtk_widget_grab_focus(self->add_field);
    gtk_box_remove(self->cards, card);
  }
  gtk_widget_set_visible(GTK_WIDGET(self->cards), count > 0);
}

static void show_type(ProwlTypesWindow *self) {
  g_autofree char *usage = describe_usage(self);
  /* Translators: a kind, as in "Guard · Shared by the project". */
  g_autofree char *origin =
      g_strdup_printf(type_is_local(self->editor, self->type) ? _("%s · This level’s own")
                                                              : _("%s · Shared by the project"),
                      _(self->type->kind->label));
  load_values(self);
  prowl_value_entry_show_text(self->name, self->type->type_name);
  label_show(self->origin, origin);
  label_show(self->usage, usage);
  prowl_look_pane_show(self->look, self->editor, self->type);
  gtk_widget_set_visible(self->fields_part,
                         record_type_find(&self->type->kind->type, "properties") != NULL);
  show_cards(self);
}

static void show_step(ProwlTypesWindow *self, HistoryDirection direction) {
  const char *step = prowl_editor_get_step_name(self->editor, direction);
  gboolean undoes = direction == HISTORY_UNDO;
  g_autofree char *title = step ? g_strdup_printf(undoes ? _("Undo “%s”") : _("Redo “%s”"), step)
                                : g_strdup(undoes ? _("Undo") : _("Redo"));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), undoes ? "types.undo" : "types.redo",
                                step != NULL);
  tooltip_set(undoes ? self->undo : self->redo, title);
}

static void update(ProwlTypesWindow *self) {
  g_clear_handle_id(&self->update_source, g_source_remove);
  g_autoptr(Entity) former = g_steal_pointer(&self->type);
  /* What was being typed for a type that has gone comes to nothing, and must not reach the next. */
  if (former && !level_find_type(level_of(self), former->type_name))
    prowl_value_entry_commit_focused(GTK_ROOT(self));
  self->type = entity_ref(choose_type(self));
  want(self, self->type ? self->type->type_name : NULL);
  prowl_type_list_show(self->list, level_of(self), self->wanted);
  gtk_stack_set_visible_child_name(self->stack, self->type ? "type" : "empty");
  show_step(self, HISTORY_UNDO);
  show_step(self, HISTORY_REDO);
  if (self->type)
    show_type(self);
}

static gboolean on_idle(gpointer self) {
  update(self);
  return G_SOURCE_REMOVE;
}

/* Later, because the change may come from a widget that the update removes. */
static void queue_update(ProwlTypesWindow *self) {
  if (!self->update_source)
    self->update_source = g_idle_add_full(G_PRIORITY_HIGH, on_idle, self, NULL);
}

static void commit_typing(gpointer self) {
  prowl_value_entry_commit_focused(self);
  if (PROWL_TYPES_WINDOW(self)->update_source)
    update(self);
}

static void on_chosen(ProwlTypesWindow *self, const char *name) {
  commit_typing(self);
  want(self, name);
  queue_update(self);
}

static void on_named(ProwlTypesWindow *self) {
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->name))));
  g_autoptr(GError) error = NULL;
  if (!self->type)
    return;
  if (!type_rename(self->editor, self->wanted, name, &error))
    toast(self, error->message);
  update(self);
}

static void on_add_field(ProwlTypesWindow *self) {
  g_autofree char *name = NULL;
  g_autoptr(GError) error = NULL;
  commit_typing(self);
  for (int number = 1; !name || members_find(self->type->properties, name); number++) {
    g_free(name);
    name = g_strdup_printf("field_%d", number);
  }
  if (!type_set_field(self->editor, self->wanted, NULL, &(OwnField){.name = name, .type = OWN_TEXT},
                      &error)) {
    toast(self, error->message);
    return;
  }
  update(self);
  prowl_field_card_focus(PROWL_FIELD_CARD(gtk_widget_get_last_child(GTK_WIDGET(self->cards))));
}

static void on_delete(ProwlTypesWindow *self) {
  g_autoptr(GError) error = NULL;
  commit_typing(self);
  g_autofree char *done =
      g_strdup_printf(_("Deleted “%s”. Its instances keep their values."), self->wanted);
  toast(self, type_delete(self->editor, self->wanted, &error) ? done : error->message);
}

static void on_new(ProwlTypesWindow *self) {
  commit_typing(self);
  prowl_new_type_dialog_show(GTK_WINDOW(self), self->editor, NO_SLOT);
}

static void on_step(GtkWidget *widget, const char *action, GVariant *parameter) {
  commit_typing(widget);
  dismiss_toast(PROWL_TYPES_WINDOW(widget));
  (g_str_equal(action, "types.undo") ? prowl_editor_undo
                                     : prowl_editor_redo)(PROWL_TYPES_WINDOW(widget)->editor);
}

/* The form asks for this when the focus must leave a row. */
static void on_focus_view(GtkWidget *widget, const char *action, GVariant *parameter) {
  gtk_widget_grab_focus(PROWL_TYPES_WINDOW(widget)->add_field);
}

void prowl_types_window_show(GtkWindow *parent, ProwlEditor *editor, const char *name) {
  ProwlTypesWindow *self = g_object_new(PROWL_TYPE_TYPES_WINDOW, "transient-for", parent, NULL);
  g_autoptr(Level) empty = level_new_prepared(prowl_editor_get_level(editor)->mode);
  g_autoptr(ProwlDocument) document = prowl_document_new(empty);
  self->editor = g_object_ref(editor);
  self->values = prowl_editor_new(document);
  want(self, name);
  connect_method(editor, "types-changed", queue_update, self);
  connect_method(editor, "refused", toast, self);
  connect_method(prowl_editor_get_document(editor), "changed", queue_update, self);
  connect_method(self->values, "refused", toast, self);
  connect_method(document, "changed", on_values_changed, self);
  prowl_form_view_set_editor(self->form, self->values);
  update(self);
  gtk_window_present(GTK_WINDOW(self));
}

static gboolean close_request(GtkWindow *window) {
  commit_typing(window);
  return GTK_WINDOW_CLASS(prowl_types_window_parent_class)->close_request(window);
}

static void dispose(GObject *object) {
  ProwlTypesWindow *self = PROWL_TYPES_WINDOW(object);
  if (self->editor) {
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    prowl_form_view_set_editor(self->form, NULL);
    g_signal_handlers_disconnect_by_data(self->editor, self);
    g_signal_handlers_disconnect_by_data(prowl_editor_get_document(self->editor), self);
  }
  g_clear_handle_id(&self->update_source, g_source_remove);
  g_clear_weak_pointer(&self->toast);
  g_clear_pointer(&self->type, entity_unref);
  g_clear_pointer(&self->known, g_ptr_array_unref);
  g_clear_pointer(&self->wanted, g_free);
  g_clear_object(&self->values);
  g_clear_object(&self->editor);
  G_OBJECT_CLASS(prowl_types_window_parent_class)->dispose(object);
}

static void add_actions(GtkWidgetClass *widget) {
  gtk_widget_class_install_action(widget, "types.undo", NULL, on_step);
  gtk_widget_class_install_action(widget, "types.redo", NULL, on_step);
  gtk_widget_class_install_action(widget, "win.focus-view", NULL, on_focus_view);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void prowl_types_window_class_init(ProwlTypesWindowClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  GTK_WINDOW_CLASS(class)->close_request = close_request;
  g_type_ensure(PROWL_TYPE_FORM_VIEW);
  g_type_ensure(PROWL_TYPE_LOOK_PANE);
  g_type_ensure(PROWL_TYPE_TYPE_LIST);
  g_type_ensure(PROWL_TYPE_VALUE_ENTRY);
  add_actions(widget);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("types/types-window"));
  gtk_widget_class_bind_template_child(widget, ProwlTypesWindow, toasts);
  gtk_widget_class_bind_template_child(widget, ProwlTypesWindow, stack);
  gtk_widget_class_bind_template_child(widget, ProwlTypesWindow, undo);
  gtk_widget_class_bind_template_child(widget, ProwlTypesWindow, redo);
  gtk_widget_class_bind_template_child(widget, ProwlTypesWindow, fields_part);
  gtk_widget_class_bind_template_child(widget, ProwlTypesWindow, add_field);
  gtk_widget_class_bind_template_child(widget, ProwlTypesWindow, list);
  gtk_widget_class_bind_template_child(widget, ProwlTypesWindow, name);
  gtk_widget_class_bind_template_child(widget, ProwlTypesWindow, origin);
  gtk_widget_class_bind_template_child(widget, ProwlTypesWindow, usage);
  gtk_widget_class_bind_template_child(widget, ProwlTypesWindow, look);
  gtk_widget_class_bind_template_child(widget, ProwlTypesWindow, cards);
  gtk_widget_class_bind_template_child(widget, ProwlTypesWindow, form);
  gtk_widget_class_bind_template_callback(widget, on_chosen);
  gtk_widget_class_bind_template_callback(widget, on_named);
  gtk_widget_class_bind_template_callback(widget, on_add_field);
  gtk_widget_class_bind_template_callback(widget, on_delete);
  gtk_widget_class_bind_template_callback(widget, on_new);
}

static void prowl_types_window_init(ProwlTypesWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect(self, "notify::focus-widget", G_CALLBACK(widget_follow_focus), NULL);
}
