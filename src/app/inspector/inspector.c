#include "app/inspector/inspector.h"

#include "app/inspector/derived-row.h"
#include "app/inspector/field-row.h"
#include "app/inspector/form-view.h"
#include "app/widgets/follow-focus.h"
#include "app/widgets/widgets.h"
#include "edit/group.h"

struct _ProwlInspector {
  ProwlPane parent_instance;
  GtkImage *icon;
  GtkLabel *title, *detail, *help;
  ProwlFormView *form;
  ProwlEditor *editor; /* the page's, or NULL */
};

G_DEFINE_FINAL_TYPE(ProwlInspector, prowl_inspector, PROWL_TYPE_PANE)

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

static void on_updated(ProwlInspector *self) {
  show_title(self);
  show_help_for_focus(self);
}

void prowl_inspector_focus_field(ProwlInspector *self, const char *name) {
  g_return_if_fail(PROWL_IS_INSPECTOR(self));
  prowl_form_view_focus_field(self->form, name);
}

static void on_text_wanted(ProwlInspector *self) {
  g_settings_set_boolean(prowl_page_get_settings(prowl_pane_get_page(self)), "show-inspector",
                         TRUE);
  prowl_inspector_focus_field(self, "text");
}

static void page_changed(ProwlPane *pane) {
  ProwlInspector *self = PROWL_INSPECTOR(pane);
  self->editor = prowl_pane_get_editor(self);
  prowl_form_view_set_editor(self->form, self->editor);
}

static void root(GtkWidget *widget) {
  GTK_WIDGET_CLASS(prowl_inspector_parent_class)->root(widget);
  connect_method(gtk_widget_get_root(widget), "notify::focus-widget", show_help_for_focus, widget);
  connect_method(gtk_widget_get_root(widget), "notify::focus-widget", widget_follow_focus, widget);
}

static void prowl_inspector_class_init(ProwlInspectorClass *class) {
  g_type_ensure(PROWL_TYPE_FORM_VIEW);
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  widget->root = root;
  PROWL_PANE_CLASS(class)->page_changed = page_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("inspector/inspector"));
  gtk_widget_class_bind_template_child(widget, ProwlInspector, icon);
  gtk_widget_class_bind_template_child(widget, ProwlInspector, title);
  gtk_widget_class_bind_template_child(widget, ProwlInspector, detail);
  gtk_widget_class_bind_template_child(widget, ProwlInspector, help);
  gtk_widget_class_bind_template_child(widget, ProwlInspector, form);
}

static void prowl_inspector_init(ProwlInspector *self) {
  gpointer motion = widget_add_controller(self, gtk_event_controller_motion_new());
  gtk_widget_init_template(GTK_WIDGET(self));
  connect_method(self->form, "updated", on_updated, self);
  connect_method(motion, "motion", on_motion, self);
  connect_method(motion, "leave", show_help_for_focus, self);
  prowl_pane_connect(self, PROWL_TYPE_EDITOR, "text-wanted", G_CALLBACK(on_text_wanted));
}
