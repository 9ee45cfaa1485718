#include "app/inspector/type-row.h"

#include "app/inspector/override-button.h"
#include "app/widgets/title-menu.h"
#include "app/widgets/widgets.h"
#include "edit/inspect.h"
#include "edit/instance.h"
#include "edit/type-commands.h"
#include "model/resolve.h"

struct _ProwlTypeRow {
  GtkListBoxRow parent_instance;
  GtkBox *line;
  GtkWidget *label, *edit, *revert;
  GtkLabel *fault;

  ProwlEditor *editor;
  GtkDropDown *menu;
  ProwlOverrideButton *override;
  GPtrArray *names; /* of the types that the menu offers after "None" */
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE(ProwlTypeRow, prowl_type_row, GTK_TYPE_LIST_BOX_ROW)

static void on_chosen(ProwlTypeRow *self) {
  guint index = gtk_drop_down_get_selected(self->menu);
  if (!self->is_refreshing && index <= self->names->len)
    type_give_selection(self->editor, index ? self->names->pdata[index - 1] : NULL);
}

static void on_revert(ProwlTypeRow *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->menu));
  type_revert_selection(self->editor);
}

static void show_menu(ProwlTypeRow *self, const Entity *first, gboolean is_mixed) {
  g_autoptr(GPtrArray) types = level_list_types(prowl_editor_get_level(self->editor));
  g_autoptr(GStrvBuilder) titles = g_strv_builder_new();
  guint shown = 0;
  g_ptr_array_set_size(self->names, 0);
  g_strv_builder_add(titles, _("None"));
  for (guint i = 0; i < types->len; i++) {
    const Entity *type = types->pdata[i];
    if (type->kind != first->kind)
      continue;
    g_ptr_array_add(self->names, g_strdup(type->type_name));
    g_strv_builder_add(titles, type->type_name);
    if (g_strcmp0(type->type_name, first->type_name) == 0)
      shown = self->names->len;
  }
  if (first->type_name && !shown && !is_mixed) {
    /* Translators: the name of a type that can't be found. */
    g_autofree char *title = g_strdup_printf(_("%s (unknown)"), first->type_name);
    g_strv_builder_add(titles, title);
    shown = self->names->len + 1;
  }
  title_menu_show(self->menu, titles, shown, is_mixed);
}

void prowl_type_row_refresh(ProwlTypeRow *self) {
  g_return_if_fail(PROWL_IS_TYPE_ROW(self));
  const Level *level = prowl_editor_get_level(self->editor);
  const Entity *first = inspect_entity(self->editor, 0);
  gboolean is_mixed = FALSE;
  gboolean has_overrides = FALSE;
  for (int i = 0; i < inspect_count(self->editor); i++) {
    const Entity *entity = inspect_entity(self->editor, i);
    is_mixed = is_mixed || g_strcmp0(entity->type_name, first->type_name) != 0;
    has_overrides = has_overrides || (entity->prototype && instance_has_overrides(entity));
  }
  g_autofree char *fault =
      entity_is_unresolved(first, level) ? entity_describe_unresolved(first, level) : NULL;
  self->is_refreshing = TRUE;
  show_menu(self, first, is_mixed);
  self->is_refreshing = FALSE;
  label_show(self->fault, fault ? fault : "");
  gtk_widget_set_visible(self->edit, first->traits && !is_mixed);
  gtk_widget_set_visible(self->revert, has_overrides);
  prowl_override_button_refresh(self->override);
}

ProwlTypeRow *prowl_type_row_new(ProwlEditor *editor) {
  ProwlTypeRow *self = g_object_new(PROWL_TYPE_TYPE_ROW, NULL);
  self->editor = g_object_ref(editor);
  self->menu = GTK_DROP_DOWN(title_menu_new(_("Type")));
  self->override = prowl_override_button_new(editor, "type", NULL, _("Type"));
  gtk_box_insert_child_after(self->line, GTK_WIDGET(self->menu), self->label);
  gtk_box_insert_child_after(self->line, GTK_WIDGET(self->override), self->label);
  connect_method(self->menu, "notify::selected", on_chosen, self);
  return self;
}

static void finalize(GObject *object) {
  g_object_unref(PROWL_TYPE_ROW(object)->editor);
  g_ptr_array_unref(PROWL_TYPE_ROW(object)->names);
  G_OBJECT_CLASS(prowl_type_row_parent_class)->finalize(object);
}

static void prowl_type_row_class_init(ProwlTypeRowClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("inspector/type-row"));
  gtk_widget_class_bind_template_child(widget, ProwlTypeRow, line);
  gtk_widget_class_bind_template_child(widget, ProwlTypeRow, label);
  gtk_widget_class_bind_template_child(widget, ProwlTypeRow, edit);
  gtk_widget_class_bind_template_child(widget, ProwlTypeRow, revert);
  gtk_widget_class_bind_template_child(widget, ProwlTypeRow, fault);
  gtk_widget_class_bind_template_callback(widget, on_revert);
}

static void prowl_type_row_init(ProwlTypeRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->names = g_ptr_array_new_with_free_func(g_free);
}
