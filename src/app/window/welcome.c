#include "app/window/welcome.h"

#include "app/project/lookup.h"
#include "app/widgets/widgets.h"
#include "model/mode.h"

struct _ProwlWelcome {
  AdwBin parent_instance;
  AdwPreferencesGroup *templates, *recent;
};

G_DEFINE_FINAL_TYPE(ProwlWelcome, prowl_welcome, ADW_TYPE_BIN)

static GtkWidget *row_new(const char *icon, const char *title, const char *subtitle,
                          const char *action, const char *target) {
  g_autofree char *title_markup = g_markup_escape_text(title, -1);
  g_autofree char *subtitle_markup = g_markup_escape_text(subtitle, -1);
  AdwActionRow *row =
      g_object_new(ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", subtitle_markup,
                   "title-lines", 1, "subtitle-lines", 1, "activatable", TRUE, "action-target",
                   g_variant_new_string(target), "action-name", action, NULL);
  adw_action_row_add_prefix(row, gtk_image_new_from_icon_name(icon));
  return GTK_WIDGET(row);
}

static void on_recent_changed(ProwlWelcome *self, const char *key, GSettings *settings) {
  g_auto(GStrv) uris = g_settings_get_strv(settings, key);
  if (!*uris)
    gtk_widget_set_visible(GTK_WIDGET(self->recent), FALSE);
}

void prowl_welcome_fill(ProwlWelcome *self, GSettings *settings) {
  g_return_if_fail(PROWL_IS_WELCOME(self));
  for (int i = 0; mode_at(i); i++)
    for (const Template *template = mode_at(i)->templates; template->name; template ++)
      adw_preferences_group_add(self->templates,
                                row_new(template->icon, _(template->label), _(template->help),
                                        "win.new-level", template->name));

  connect_method(settings, "changed::recent-files", on_recent_changed, self);
  g_auto(GStrv) uris = g_settings_get_strv(settings, "recent-files");
  gtk_widget_set_visible(GTK_WIDGET(self->recent), FALSE);
  for (int i = 0; uris[i]; i++) {
    g_autoptr(GFile) file = g_file_new_for_uri(uris[i]);
    if (!g_file_is_native(file) || !g_file_query_exists(file, NULL))
      continue;
    gboolean is_project = file_is_project_file(file);
    g_autoptr(GFile) named = is_project ? g_file_get_parent(file) : g_object_ref(file);
    g_autofree char *name = g_filename_display_basename(g_file_peek_path(named));
    g_autofree char *folder = file_folder_label(named);
    adw_preferences_group_add(
        self->recent, row_new(is_project ? "folder-symbolic" : "document-open-recent-symbolic",
                              name, folder, "win.open-recent", uris[i]));
    gtk_widget_set_visible(GTK_WIDGET(self->recent), TRUE);
  }
}

static void prowl_welcome_class_init(ProwlWelcomeClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("window/welcome"));
  gtk_widget_class_bind_template_child(widget, ProwlWelcome, templates);
  gtk_widget_class_bind_template_child(widget, ProwlWelcome, recent);
}

static void prowl_welcome_init(ProwlWelcome *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
