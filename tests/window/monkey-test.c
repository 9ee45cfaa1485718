/* Random input must bring no crash, no critical and no window that stays in memory.
 *
 * MONKEY_SECONDS makes it run for so long, and MONKEY_SEED chooses another sequence. */
#include <glib/gstdio.h>

#include "window/monkey.h"

enum { QUICK_GESTURES = 120 };

static gint64 number_from_environment(const char *name, gint64 default_value) {
  return g_getenv(name) ? g_ascii_strtoll(g_getenv(name), NULL, 10) : default_value;
}

/* With no desktop files in sight, no link can start a browser. */
static void hide_other_programs(void) {
  g_auto(GStrv) folders =
      g_strsplit(g_getenv("XDG_DATA_DIRS") ? g_getenv("XDG_DATA_DIRS") : "/usr/share", ":", -1);
  static const char *const needed[] = {"glib-2.0", "icons", "mime"};
  g_autofree char *shown = g_build_filename(g_get_home_dir(), "share", NULL);
  g_assert_no_errno(g_mkdir(shown, 0700));
  for (int i = 0; i < COUNT_OF(needed); i++)
    for (char **folder = folders; *folder; folder++) {
      g_autofree char *target = g_build_filename(*folder, needed[i], NULL);
      g_autoptr(GFile) link = g_file_new_build_filename(shown, needed[i], NULL);
      if (g_file_test(target, G_FILE_TEST_IS_DIR))
        g_file_make_symbolic_link(link, target, NULL, NULL); /* the first one wins */
    }
  g_setenv("XDG_DATA_DIRS", shown, TRUE);
}

static void forget(gpointer alive, GObject *object) {
  g_hash_table_remove(alive, object);
}

static void watch(GHashTable *alive, gpointer object) {
  if (object && g_hash_table_add(alive, object))
    g_object_weak_ref(object, forget, alive);
}

static void watch_windows(Driver *driver, GHashTable *alive) {
  for (GList *item = gtk_application_get_windows(GTK_APPLICATION(driver->application)); item;
       item = item->next) {
    watch(alive, item->data);
    if (!PROWL_IS_WINDOW(item->data))
      continue;
    ProwlEditor *editor = prowl_window_get_editor(item->data);
    watch(alive, editor);
    watch(alive, editor ? prowl_editor_get_document(editor) : NULL);
    watch(alive, prowl_window_get_session(item->data));
  }
}

static void test_playing_from_the_outline(Driver *driver) {
  g_autoptr(GHashTable) alive = g_hash_table_new(NULL, NULL);
  driver_open_template(driver, "first-steps");
  driver_key(driver, "shift+F6");
  driver_key(driver, "F5");
  g_assert_nonnull(driver_session(driver));
  watch_windows(driver, alive);
  driver_reset(driver);
  wait_until(g_hash_table_size(alive) == 0);
}

static void test_survives(Driver *driver) {
  g_assert_null(g_app_info_get_all());
  g_autoptr(GRand) rand = g_rand_new_with_seed((guint32)number_from_environment("MONKEY_SEED", 1));
  g_autoptr(GHashTable) alive = g_hash_table_new(NULL, NULL);
  Monkey monkey = {driver, rand, 0};
  gint64 end =
      g_get_monotonic_time() + number_from_environment("MONKEY_SECONDS", 0) * G_TIME_SPAN_SECOND;
  int gestures = 0;
  for (; gestures < QUICK_GESTURES || g_get_monotonic_time() < end; gestures++) {
    monkey_act(&monkey);
    watch_windows(driver, alive);
  }
  monkey_let_go(&monkey);
  driver_reset(driver);
  g_test_message("%d gestures", gestures);

  g_autoptr(GList) left = g_hash_table_get_keys(alive);
  for (GList *item = left; item; item = item->next)
    g_test_message("waiting for a %s to be freed", G_OBJECT_TYPE_NAME(item->data));
  wait_until(g_hash_table_size(alive) == 0);
}

int main(int argc, char **argv) {
  hide_other_programs();
  g_test_init(&argc, &argv, NULL);
  /* A file chooser starts there. */
  g_assert_no_errno(g_chdir(g_get_home_dir()));
  g_autofree Driver *driver = driver_new();
  /* A minimised window draws no frames for the driver to wait for. */
  g_object_set(gtk_settings_get_default(), "gtk-decoration-layout", ":close",
               "gtk-titlebar-right-click", "none", "gtk-double-click-time", 400, NULL);
  driver_add_test(driver, "/monkey/survives", test_survives);
  driver_add_test(driver, "/monkey/playing-from-the-outline", test_playing_from_the_outline);
  return g_test_run();
}
