#include "app/types/new-type-dialog.h"

#include "app/widgets/widgets.h"
#include "edit/type-commands.h"

struct _ProwlNewTypeDialog {
  AdwWindow parent_instance;
  GtkEditable *name;
  GtkDropDown *kind;
  GtkWidget *kind_row;
  GtkLabel *help, *fault;

  ProwlEditor *editor;
  Entity *source;   /* or NULL */
  GPtrArray *kinds; /* in the menu's order */
};

G_DEFINE_FINAL_TYPE(ProwlNewTypeDialog, prowl_new_type_dialog, ADW_TYPE_WINDOW)

static void on_typed(ProwlNewTypeDialog *self) {
  label_show(self->fault, "");
}

static void make(ProwlNewTypeDialog *self) {
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
  g_autoptr(GError) error = NULL;
  G_GNUC_UNUSED g_autoptr(ProwlNewTypeDialog) alive = g_object_ref(self);
  /* The level may have been reloaded meanwhile. */
  int slot = self->source
                 ? prowl_document_find(prowl_editor_get_document(self->editor), self->source->id)
                 : NO_SLOT;
  const Entity *source = level_get(prowl_editor_get_level(self->editor), slot);
  const Kind *kind = self->kinds->pdata[gtk_drop_down_get_selected(self->kind)];
  if (source && source->kind == kind ? type_make(self->editor, slot, name, &error)
                                     : type_create(self->editor, kind, name, &error)) {
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    g_signal_emit_by_name(self, "made", name);
    gtk_window_destroy(GTK_WINDOW(self));
    return;
  }
  label_show(self->fault, error->message);
  gtk_widget_grab_focus(GTK_WIDGET(self->name));
}

static void list_kinds(ProwlNewTypeDialog *self) {
  GtkStringList *labels = GTK_STRING_LIST(gtk_drop_down_get_model(self->kind));
  for (const Kind *const *kind = prowl_editor_get_level(self->editor)->mode->kinds; *kind; kind++) {
    if (!kind_can_have_type(*kind))
      continue;
    gtk_string_list_append(labels, _((*kind)->label));
    if (self->source ? *kind == self->source->kind : (*kind)->is_inert)
      gtk_drop_down_set_selected(self->kind, self->kinds->len);
    g_ptr_array_add(self->kinds, (gpointer)*kind);
  }
}

ProwlNewTypeDialog *prowl_new_type_dialog_show(GtkWindow *parent, ProwlEditor *editor, int slot) {
  ProwlNewTypeDialog *self =
      g_object_new(PROWL_TYPE_NEW_TYPE_DIALOG, "transient-for", parent, NULL);
  self->editor = g_object_ref(editor);
  self->source = entity_ref(level_get(prowl_editor_get_level(editor), slot));
  list_kinds(self);
  if (self->source) {
    gtk_window_set_title(GTK_WINDOW(self), _("Make Type"));
    gtk_label_set_text(
        self->help, _("The type takes the selection’s values, but for its place, name and links."));
    gtk_widget_set_visible(self->kind_row, FALSE);
  }
  gtk_widget_grab_focus(GTK_WIDGET(self->name));
  gtk_window_present(GTK_WINDOW(self));
  return self;
}

static void finalize(GObject *object) {
  ProwlNewTypeDialog *self = PROWL_NEW_TYPE_DIALOG(object);
  g_object_unref(self->editor);
  entity_unref(self->source);
  g_ptr_array_unref(self->kinds);
  G_OBJECT_CLASS(prowl_new_type_dialog_parent_class)->finalize(object);
}

static void prowl_new_type_dialog_class_init(ProwlNewTypeDialogClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("made", PROWL_TYPE_NEW_TYPE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_STRING);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("types/new-type-dialog"));
  gtk_widget_class_bind_template_child(widget, ProwlNewTypeDialog, name);
  gtk_widget_class_bind_template_child(widget, ProwlNewTypeDialog, kind);
  gtk_widget_class_bind_template_child(widget, ProwlNewTypeDialog, kind_row);
  gtk_widget_class_bind_template_child(widget, ProwlNewTypeDialog, help);
  gtk_widget_class_bind_template_child(widget, ProwlNewTypeDialog, fault);
  gtk_widget_class_bind_template_callback(widget, make);
  gtk_widget_class_bind_template_callback(widget, on_typed);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void prowl_new_type_dialog_init(ProwlNewTypeDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  widget_set_title(self->kind, _("Kind"));
  self->kinds = g_ptr_array_new();
}
