/* Measures how long the window goes unanswered while a huge level is opened, drafted, saved and
 * reloaded, and while simulated players play Museum Heist: the main thread's processor time in its
 * longest turn. It needs with-display round it.
 */
#include <stdio.h>
#include <time.h>

#include "benchmarks/work.h"
#include "io/disk.h"
#include "window/driver.h"

enum { ENTITIES = 100000 };

static double thread_milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1000 + (double)now.tv_nsec / 1e6;
}

static gboolean keep_turning(gpointer data) {
  return G_SOURCE_CONTINUE;
}

static void measure(const char *name, Driver *driver, GFile *file,
                    void (*start)(Driver *driver, GFile *file),
                    gboolean (*is_over)(Driver *driver)) {
  double before = thread_milliseconds();
  clock_t all_before = clock();
  guint waker = g_timeout_add(20, keep_turning, NULL);
  start(driver, file);
  double longest = thread_milliseconds() - before;
  while (!is_over(driver)) {
    before = thread_milliseconds();
    g_main_context_iteration(NULL, TRUE);
    longest = MAX(longest, thread_milliseconds() - before);
  }
  g_source_remove(waker);
  printf("%-7s longest turn %4.0f ms, of %4.0f ms in all threads\n", name, longest,
         (double)(clock() - all_before) * 1000 / CLOCKS_PER_SEC);
  settle();
}

static void start_opening(Driver *driver, GFile *file) {
  prowl_window_open(driver->window, file);
}

static void start_editing(Driver *driver, GFile *file) {
  ProwlDocument *document = prowl_editor_get_document(driver_editor(driver));
  prowl_document_begin(document, "Seed");
  ((Settings *)prowl_document_edit(document, SETTINGS_SLOT))->seed++;
  prowl_document_commit(document);
}

static void start_saving(Driver *driver, GFile *file) {
  gtk_widget_activate_action(GTK_WIDGET(driver->window), "win.save", NULL);
}

static void start_reloading(Driver *driver, GFile *file) {
  g_autoptr(GFile) other = test_file("other" LEVEL_SUFFIX, NULL);
  g_assert_true(g_file_move(other, file, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, NULL));
}

static gboolean is_idle(Driver *driver) {
  return !g_application_get_is_busy(G_APPLICATION(driver->application));
}

static gboolean is_drafted(Driver *driver) {
  g_autoptr(GFile) folder = disk_data_folder("drafts");
  g_autoptr(GPtrArray) drafts = disk_list(folder, LEVEL_SUFFIX);
  return drafts->len > 0;
}

static gboolean is_reloaded(Driver *driver) {
  return g_str_equal(prowl_document_get_undo_name(prowl_editor_get_document(driver_editor(driver))),
                     "Reload");
}

static void start_playing(Driver *driver, GFile *file) {
  gtk_widget_activate_action(GTK_WIDGET(driver->window), "win.show-difficulty", NULL);
  gtk_widget_activate_action(GTK_WIDGET(driver->window), "win.heat-map", "s", "walking");
}

static gboolean is_estimated(Driver *driver) {
  ProwlEstimator *estimator = prowl_page_get_estimator(prowl_window_get_page(driver->window));
  return prowl_estimator_get(estimator, SKILL_EXPERT).is_current;
}

int main(void) {
  g_autofree Driver *driver = driver_new();
  g_autoptr(Level) level = work_estate(ENTITIES);
  g_autoptr(GFile) file = test_file("estate" LEVEL_SUFFIX, NULL);
  g_autoptr(GFile) other = test_file("other" LEVEL_SUFFIX, NULL);
  g_assert_true(level_save(level, file, NULL) && level_save(level, other, NULL));
  driver_open_welcome(driver);
  measure("open", driver, file, start_opening, is_idle);
  measure("draft", driver, file, start_editing, is_drafted);
  measure("save", driver, file, start_saving, is_idle);
  measure("reload", driver, file, start_reloading, is_reloaded);
  driver_reset(driver);
  driver_open_template(driver, "museum-heist");
  measure("players", driver, NULL, start_playing, is_estimated);
  measure("again", driver, NULL, start_editing, is_estimated);
  driver_reset(driver);
  return EXIT_SUCCESS;
}
