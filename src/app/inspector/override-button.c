#include "app/inspector/override-button.h"

#include "app/widgets/widgets.h"
#include "edit/inspect.h"

struct _ProwlOverrideButton {
  AdwBin parent_instance;
  ProwlEditor *editor;
  char *field, *property, *title;
};

G_DEFINE_FINAL_TYPE(ProwlOverrideButton, prowl_override_button, ADW_TYPE_BIN)

/* The button is about to hide, so the focus moves on to the value. */
static ProwlOverrideButton *leave(GtkWidget *widget) {
  GtkWidget *next = gtk_widget_get_next_sibling(widget);
  while (next && !gtk_widget_child_focus(next, GTK_DIR_TAB_FORWARD))
    next = gtk_widget_get_next_sibling(next);
  if (!next)
    widget_activate_action(widget, "win.focus-view");
  return PROWL_OVERRIDE_BUTTON(widget);
}

static void on_revert(GtkWidget *widget, const char *action, GVariant *parameter) {
  ProwlOverrideButton *self = leave(widget);
  inspect_revert(self->editor, self->field, self->property);
}

static void on_push(GtkWidget *widget, const char *action, GVariant *parameter) {
  ProwlOverrideButton *self = leave(widget);
  g_autoptr(GError) error = NULL;
  if (!inspect_push(self->editor, self->field, self->property, &error))
    g_signal_emit_by_name(self->editor, "refused", error->message);
}

static void fill_menu(GtkMenuButton *button, gpointer data) {
  ProwlOverrideButton *self = data;
  GMenu *menu = G_MENU(gtk_menu_button_get_menu_model(button));
  gboolean is_part = entity_is_part(inspect_entity(self->editor, 0));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "override.push",
                                inspect_count(self->editor) == 1);
  g_menu_remove_all(menu);
  g_menu_append(menu, _("_Revert"), "override.revert");
  g_menu_append(menu, is_part ? _("_Push to Prefab") : _("_Push to Type"), "override.push");
}

/* Few rows ever need one. */
static void add_button(ProwlOverrideButton *self) {
  g_autoptr(GMenu) menu = g_menu_new();
  /* Translators: a field's name, as in "Speed Is Overridden". */
  g_autofree char *title = g_strdup_printf(_("%s Is Overridden"), self->title);
  GtkMenuButton *button =
      g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "prowl-override-symbolic", "has-frame", FALSE,
                   "valign", GTK_ALIGN_CENTER, "tooltip-text", title, "menu-model", menu, NULL);
  widget_set_class(button, "tiny", TRUE);
  widget_set_class(button, "override", TRUE);
  widget_set_title(button, title);
  gtk_menu_button_set_create_popup_func(button, fill_menu, self, NULL);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(button));
}

gboolean prowl_override_button_refresh(ProwlOverrideButton *self) {
  g_return_val_if_fail(PROWL_IS_OVERRIDE_BUTTON(self), FALSE);
  gboolean is_overridden = inspect_is_overridden(self->editor, self->field, self->property);
  if (is_overridden && !adw_bin_get_child(ADW_BIN(self)))
    add_button(self);
  gtk_widget_set_visible(GTK_WIDGET(self), is_overridden);
  widget_set_class(gtk_widget_get_parent(GTK_WIDGET(self)), "overridden", is_overridden);
  return is_overridden;
}

ProwlOverrideButton *prowl_override_button_new(ProwlEditor *editor, const char *field,
                                               const char *property, const char *title) {
  ProwlOverrideButton *self = g_object_new(PROWL_TYPE_OVERRIDE_BUTTON, "visible", FALSE, NULL);
  self->editor = g_object_ref(editor);
  self->field = g_strdup(field);
  self->property = g_strdup(property);
  self->title = g_strdup(title);
  return self;
}

static void finalize(GObject *object) {
  ProwlOverrideButton *self = PROWL_OVERRIDE_BUTTON(object);
  g_object_unref(self->editor);
  g_free(self->field);
  g_free(self->property);
  g_free(self->title);
  G_OBJECT_CLASS(prowl_override_button_parent_class)->finalize(object);
}

static void prowl_override_button_class_init(ProwlOverrideButtonClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "override.revert", NULL, on_revert);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "override.push", NULL, on_push);
}

static void prowl_override_button_init(ProwlOverrideButton *self) {}
