/* Opens a project of 200 levels in the window, and changes a type there. Each time is on the clock,
 * and runs until a frame shows the result. */
#include "app/project/level-row.h"
#include "benchmarks/large-project.h"
#include "window/driver.h"

static void await_frame(gpointer widget) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
  gint64 frame = gdk_frame_clock_get_frame_counter(clock);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_PAINT);
  while (gdk_frame_clock_get_frame_counter(clock) == frame)
    g_main_context_iteration(NULL, TRUE);
}

static void time_opening(Driver *driver, GFile *folder) {
  double times[RUNS];
  for (int run = 0; run < RUNS; run++) {
    driver_reset(driver);
    gint64 start = g_get_monotonic_time();
    driver->window = prowl_window_new(GTK_APPLICATION(driver->application), driver->settings);
    prowl_window_open(driver->window, folder);
    driver_find(driver, PROWL_TYPE_LEVEL_ROW, NULL);
    times[run] = milliseconds_since(start);
  }
  report("Open", times, OPEN_GOAL_MS);
}

static void time_type_change(Driver *driver, const char *label, double radius) {
  double times[RUNS];
  for (int run = 0; run < RUNS; run++) {
    xdotool("sleep 0.5");
    gint64 start = g_get_monotonic_time();
    resize_watchman(driver_project(driver), radius + 0.001 * run);
    await_frame(driver->window);
    times[run] = milliseconds_since(start);
  }
  report(label, times, TYPE_GOAL_MS);
}

int main(void) {
  g_autoptr(Scratch) scratch = scratch_new();
  g_autoptr(GFile) folder = g_file_new_for_path(scratch);
  g_autofree Driver *driver = driver_new();
  make_project(scratch, folder);
  g_print("A project of %d levels in the window\n", LEVELS);
  time_opening(driver, folder);
  time_type_change(driver, "Type, overview", 0.41);
  driver_open_document(driver, prowl_project_get_def(driver_project(driver))->levels[0]);
  time_type_change(driver, "Type, level", 0.45);
  driver_reset(driver);
  return 0;
}
