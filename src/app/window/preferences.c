#include "app/window/preferences.h"

#include "app/widgets/widgets.h"

struct _ProwlPreferences {
  AdwWindow parent_instance;
  GtkWidget *clear_recent;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE(ProwlPreferences, prowl_preferences, ADW_TYPE_WINDOW)

static void refresh_recent(ProwlPreferences *self) {
  g_auto(GStrv) recent = g_settings_get_strv(self->settings, "recent-files");
  gtk_widget_set_sensitive(self->clear_recent, *recent != NULL);
}

static void on_clear_recent(ProwlPreferences *self) {
  g_settings_reset(self->settings, "recent-files");
}

/* Each control of the template names its key, as the action settings.KEY. */
static void add_actions(ProwlPreferences *self) {
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GSettingsSchema) schema = NULL;
  g_object_get(self->settings, "settings-schema", &schema, NULL);
  g_auto(GStrv) keys = g_settings_schema_list_keys(schema);
  for (char **key = keys; *key; key++) {
    g_autoptr(GAction) action = g_settings_create_action(self->settings, *key);
    g_action_map_add_action(G_ACTION_MAP(actions), action);
  }
  gtk_widget_insert_action_group(GTK_WIDGET(self), "settings", G_ACTION_GROUP(actions));
}

void prowl_preferences_show(GtkWindow *parent, GSettings *settings) {
  ProwlPreferences *self = g_object_new(PROWL_TYPE_PREFERENCES, "transient-for", parent, NULL);
  self->settings = g_object_ref(settings);
  add_actions(self);
  connect_method(settings, "changed::recent-files", refresh_recent, self);
  refresh_recent(self);
  gtk_window_present(GTK_WINDOW(self));
}

static void finalize(GObject *object) {
  g_object_unref(PROWL_PREFERENCES(object)->settings);
  G_OBJECT_CLASS(prowl_preferences_parent_class)->finalize(object);
}

static void prowl_preferences_class_init(ProwlPreferencesClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("window/preferences"));
  gtk_widget_class_bind_template_child(widget, ProwlPreferences, clear_recent);
  gtk_widget_class_bind_template_callback(widget, on_clear_recent);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
}

static void prowl_preferences_init(ProwlPreferences *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
