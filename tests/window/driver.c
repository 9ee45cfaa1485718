/* The application, its windows and what they hold. */
#include "window/driver.h"

#include "io/draft.h"
#include "io/locale.h"

/* GTK's own file chooser leaks, and without frame pointers no suppression can tell its blocks from
 * Prowl's. So the leak checker, which calls this, passes over a program that has opened one. */
int __lsan_is_turned_off(void);  // NOLINT
int __lsan_is_turned_off(void) { // NOLINT
  return g_type_class_peek(g_type_from_name("GtkFileChooserWidget")) != NULL;
}

#ifdef __SANITIZE_ADDRESS__
#include <dlfcn.h>
#include <sanitizer/lsan_interface.h>

/* GLib abandons its first table of quarks on purpose when it outgrows it. The table is made before
 * main() and has no usable stack, so it is known by its size. */
void __sanitizer_malloc_hook(const volatile void *block, size_t size) {
  if (size == 2048 * sizeof(char *))
    __lsan_ignore_object((const void *)block);
}

/* Mesa's driver is unloaded before the leak checker runs, and on some processors its globals hold a
 * block. Libraries that stay loaded keep their blocks reachable, and their names in stack traces.
 */
__attribute__((visibility("default"))) int dlclose(void *library) {
  return 0;
}
#endif

/* GTK's file chooser gives the arrows of its path bar no place until a thread has looked the folder
 * up, and warns if a frame comes first. Any other warning stays fatal. */
static gboolean is_about_path_bar(const char *message) {
  void *button = NULL;
  return sscanf(message, "Trying to snapshot GtkButton %p", &button) == 1 &&
         g_str_equal(G_OBJECT_TYPE_NAME(gtk_widget_get_parent(button)), "GtkPathBar");
}

static GLogWriterOutput write_log(GLogLevelFlags level, const GLogField *fields, gsize count,
                                  gpointer data) {
  for (gsize i = 0; i < count; i++)
    if (g_str_equal(fields[i].key, "MESSAGE") && is_about_path_bar(fields[i].value))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default(level, fields, count, data);
}

Driver *driver_new(void) {
  g_log_set_writer_func(write_log, NULL, NULL);
  Driver *self = g_new0(Driver, 1);
  locale_set_up();
  g_set_prgname("prowl");
  self->application = prowl_application_new();
  GApplication *application = G_APPLICATION(self->application);
  /* This leaves the name on the bus to any real Prowl that a test starts. */
  g_application_set_flags(application,
                          g_application_get_flags(application) | G_APPLICATION_NON_UNIQUE);
  g_assert_true(g_application_register(application, NULL, NULL));
  self->settings = prowl_application_get_settings(self->application);
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
               FALSE, NULL);
  /* On a slow machine a click must not turn into a long press, nor on a fast one into a double. */
  g_object_set(gtk_settings_get_default(), "gtk-long-press-time", 3600 * 1000,
               "gtk-double-click-time", 0, NULL);
  return self;
}

void driver_reset(Driver *self) {
  GtkApplication *application = GTK_APPLICATION(self->application);
  while (gtk_application_get_windows(application))
    gtk_window_destroy(gtk_application_get_windows(application)->data);
  self->window = NULL;
  self->gestures = 0;
  settle();

  g_autoptr(GPtrArray) drafts = draft_claim_orphans();
  for (guint i = 0; i < drafts->len; i++)
    draft_delete(drafts->pdata[i]);
  g_autoptr(GSettingsSchema) schema = NULL;
  g_object_get(self->settings, "settings-schema", &schema, NULL);
  g_auto(GStrv) keys = g_settings_schema_list_keys(schema);
  for (char **key = keys; *key; key++)
    g_settings_reset(self->settings, *key);
}

typedef struct {
  Driver *driver;
  void (*test)(Driver *driver);
} Case;

static void run_case(gconstpointer data) {
  const Case *self = data;
  self->test(self->driver);
  driver_reset(self->driver);
}

void driver_add_test(Driver *self, const char *path, void (*test)(Driver *driver)) {
  g_test_add_data_func_full(path, g_memdup2(&(Case){self, test}, sizeof(Case)), run_case, g_free);
}

void driver_use_window(Driver *self, ProwlWindow *window) {
  g_assert_nonnull(window);
  self->window = window;
  activate_window(window);
}

static ProwlWindow *new_window(Driver *self) {
  return prowl_window_new(GTK_APPLICATION(self->application), self->settings);
}

void driver_open_welcome(Driver *self) {
  ProwlWindow *window = new_window(self);
  gtk_window_present(GTK_WINDOW(window));
  driver_use_window(self, window);
}

void driver_open_template(Driver *self, const char *name) {
  driver_use_window(self, prowl_window_open_template(new_window(self), name));
}
void driver_open_file(Driver *self, GFile *file) {
  ProwlWindow *window = new_window(self);
  prowl_window_open(window, file);
  settle();
  g_assert_nonnull(prowl_window_get_editor(window));
  driver_use_window(self, window);
}

GFile *driver_open_entities(Driver *self, const char *name, const char *entities) {
  g_autoptr(Level) level = test_level("", entities);
  g_autofree char *text = level_to_text(level);
  GFile *file = test_file(name, text);
  driver_open_file(self, file);
  return file;
}

ProwlEditor *driver_editor(Driver *self) {
  return prowl_window_get_editor(self->window);
}
const Level *driver_level(Driver *self) {
  return prowl_editor_get_level(driver_editor(self));
}
char *driver_level_text(Driver *self) {
  return level_to_text(driver_level(self));
}
ProwlSession *driver_session(Driver *self) {
  return prowl_window_get_session(self->window);
}
const Viewport *driver_view(Driver *self) {
  return prowl_canvas_get_view(driver_find(self, PROWL_TYPE_CANVAS, NULL));
}

gconstpointer driver_entity(Driver *self, gint32 id) {
  return level_get(driver_level(self),
                   prowl_document_find(prowl_editor_get_document(driver_editor(self)), id));
}

int driver_count(Driver *self, const Kind *kind) {
  int count = 0;
  LEVEL_FOR_EACH (slot, driver_level(self), kind)
    count++;
  return count;
}

gint32 driver_selected(Driver *self) {
  const Selection *selection = prowl_editor_get_selection(driver_editor(self));
  return selection_count(selection) == 1
             ? level_get(driver_level(self), selection_at(selection, 0))->id
             : NO_ENTITY;
}
