#include "app/application.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "app/window/window.h"

enum { LAUNCH_IS_FIRST = 1, LAUNCH_PLAYS = 2 };

struct _ProwlApplication {
  AdwApplication parent_instance;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE(ProwlApplication, prowl_application, ADW_TYPE_APPLICATION)

GSettings *prowl_application_get_settings(ProwlApplication *self) {
  g_return_val_if_fail(PROWL_IS_APPLICATION(self), NULL);
  return self->settings;
}

/* A prefix of the user's own, or a build folder, is not among the places where GLib looks. */
static GSettings *load_settings(void) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname(program ? program : ".");
  static const char *const places[] = {"../data", "../share/glib-2.0/schemas", PROWL_SCHEMA_DIR};
  for (int i = 0; i < COUNT_OF(places); i++) {
    g_autofree char *path = g_canonicalize_filename(places[i], folder);
    g_autoptr(GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory(path, NULL, FALSE, NULL);
    g_autoptr(GSettingsSchema) schema =
        source ? g_settings_schema_source_lookup(source, PROWL_APP_ID, FALSE) : NULL;
    if (schema)
      return g_settings_new_full(schema, NULL, NULL);
  }
  return g_settings_new(PROWL_APP_ID);
}

static void apply_style(ProwlApplication *self) {
  g_autofree char *style = g_settings_get_string(self->settings, "style");
  AdwColorScheme forced =
      g_str_equal(style, "dark") ? ADW_COLOR_SCHEME_FORCE_DARK : ADW_COLOR_SCHEME_FORCE_LIGHT;
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(), g_str_equal(style, "system")
                                                                          ? ADW_COLOR_SCHEME_DEFAULT
                                                                          : forced);
}

static void activate(GApplication *application) {
  gtk_window_present(GTK_WINDOW(
      prowl_window_new(GTK_APPLICATION(application), PROWL_APPLICATION(application)->settings)));
}

static void on_new_window(GSimpleAction *action, GVariant *parameter, gpointer self) {
  activate(self);
}
static void on_about(GSimpleAction *action, GVariant *parameter, gpointer self) {
  dialog_about(gtk_application_get_active_window(self));
}

static void on_quit(GSimpleAction *action, GVariant *parameter, gpointer self) {
  g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(self));
  for (GList *item = windows; item; item = item->next)
    gtk_window_close(item->data);
}

static void startup(GApplication *application) {
  static const GActionEntry actions[] = {{"new-window", .activate = on_new_window},
                                         {"about", .activate = on_about},
                                         {"quit", .activate = on_quit}};
  ProwlApplication *self = PROWL_APPLICATION(application);
  G_APPLICATION_CLASS(prowl_application_parent_class)->startup(application);
  gtk_window_set_default_icon_name(PROWL_APP_ID);
  self->settings = load_settings();
  g_autoptr(GAction) style = g_settings_create_action(self->settings, "style");
  g_action_map_add_action(G_ACTION_MAP(self), style);
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, COUNT_OF(actions), self);
  connect_method(self->settings, "changed::style", apply_style, self);
  apply_style(self);
}

/* `first` is the command line's own window, and `last` has its last level, or is NULL. */
static void finish_command_line(ProwlWindow *first, ProwlWindow *last, gpointer launch) {
  g_signal_handlers_disconnect_by_func(first, finish_command_line, launch);
  if (last && GPOINTER_TO_UINT(launch) & LAUNCH_PLAYS)
    widget_activate_action(last, prowl_window_get_page(last) ? "win.play" : "win.play-project");
  if (last && !gtk_widget_get_visible(GTK_WIDGET(first))) {
    gtk_window_destroy(GTK_WINDOW(first)); /* its file was open in another window */
    return;
  }
  gtk_widget_set_visible(GTK_WIDGET(first), TRUE);
  if (GPOINTER_TO_UINT(launch) & LAUNCH_IS_FIRST)
    prowl_window_offer_drafts(first);
}

static int command_line(GApplication *application, GApplicationCommandLine *line) {
  GVariantDict *options = g_application_command_line_get_options_dict(line);
  g_autofree const char **paths = NULL;
  const char *template = NULL;
  g_variant_dict_lookup(options, G_OPTION_REMAINING, "^a&ay", &paths);
  g_variant_dict_lookup(options, "template", "&s", &template);

  gpointer launch = GUINT_TO_POINTER(
      (gtk_application_get_windows(GTK_APPLICATION(application)) ? 0 : LAUNCH_IS_FIRST) |
      (g_variant_dict_contains(options, "play") ? LAUNCH_PLAYS : 0));
  ProwlWindow *first =
      prowl_window_new(GTK_APPLICATION(application), PROWL_APPLICATION(application)->settings);
  ProwlWindow *last = template ? prowl_window_open_template(first, template) : NULL;
  for (int i = 0; paths && paths[i]; i++) {
    g_autoptr(GFile) file = g_application_command_line_create_file_for_arg(line, paths[i]);
    prowl_window_open(first, file);
  }
  if (paths && *paths)
    g_signal_connect(first, "opened", G_CALLBACK(finish_command_line), launch);
  else
    finish_command_line(first, last, launch);
  return 0;
}

static int handle_local_options(GApplication *application, GVariantDict *options) {
  if (!g_variant_dict_contains(options, "version"))
    return -1;
  g_print("prowl %s\n", PROWL_VERSION);
  return 0;
}

static void finalize(GObject *object) {
  g_clear_object(&PROWL_APPLICATION(object)->settings);
  G_OBJECT_CLASS(prowl_application_parent_class)->finalize(object);
}

static void prowl_application_class_init(ProwlApplicationClass *class) {
  GApplicationClass *application = G_APPLICATION_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  application->startup = startup;
  application->activate = activate;
  application->command_line = command_line;
  application->handle_local_options = handle_local_options;
}

static void prowl_application_init(ProwlApplication *self) {
  const GOptionEntry options[] = {
      {"play", 0, 0, G_OPTION_ARG_NONE, NULL, _("Go straight into the playtest"), NULL},
      {"template", 0, 0, G_OPTION_ARG_STRING, NULL, _("Start from a bundled level"), _("NAME")},
      {"version", 0, 0, G_OPTION_ARG_NONE, NULL, _("Print the version"), NULL},
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, _("[FILE…]")},
      {0},
  };
  g_application_add_main_option_entries(G_APPLICATION(self), options);
}

/* Each frame then takes and frees several pictures of the window's size. By default, glibc hands
 * them back to the kernel and faults them in again a page at a time. */
static void keep_frame_memory(void) {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

ProwlApplication *prowl_application_new(void) {
  /* With no GPU, GTK composes a window several times as fast in Cairo as in emulated GL. */
  if (!g_file_test("/dev/dri", G_FILE_TEST_IS_DIR)) {
    g_setenv("GSK_RENDERER", "cairo", FALSE);
    keep_frame_memory();
  }
  return g_object_new(PROWL_TYPE_APPLICATION, "application-id", PROWL_APP_ID, "flags",
                      G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
