/* Measures how soon F5 shows Nine Rooms, and the frame rate in play. It needs with-display round
 * it, whose empty home also gives Mesa an empty shader cache. */
#include <stdio.h>

#include "app/playtest/play-view.h"
#include "window/driver.h"

enum { LATER_STARTS = 15, BUDGET_MS = 200, LEG_SECONDS = 2 };

typedef struct {
  guint32 pressed_ms;
  gboolean has_rendered;
  int frames;
  int first_frame_ms;
} Stopwatch;

/* The X server stamps events from the same clock, so time spent in the queue counts too. */
static gboolean on_key(GtkEventController *keys, guint key, guint keycode,
                       GdkModifierType modifiers, Stopwatch *watch) {
  if (key == GDK_KEY_F5)
    *watch = (Stopwatch){.pressed_ms = gtk_event_controller_get_current_event_time(keys)};
  return GDK_EVENT_PROPAGATE;
}

static gboolean on_render(Stopwatch *watch) {
  watch->has_rendered = TRUE;
  return FALSE;
}

static void on_painted(Stopwatch *watch) {
  if (watch->has_rendered && watch->frames++ == 0) {
    gdk_display_sync(gdk_display_get_default());
    watch->first_frame_ms = (int)((guint32)(g_get_monotonic_time() / 1000) - watch->pressed_ms);
  }
  watch->has_rendered = FALSE;
}

/* The driver finds only what is showing, and the view is hidden until the first start. */
static void watch_play_view(GtkWidget *widget, Stopwatch *watch) {
  if (PROWL_IS_PLAY_VIEW(widget))
    g_signal_connect_swapped(widget, "render", G_CALLBACK(on_render), watch);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    watch_play_view(child, watch);
}

static void watch_window(GtkWidget *window, Stopwatch *watch) {
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), watch);
  gtk_widget_add_controller(window, keys);
  g_signal_connect_data(gtk_widget_get_frame_clock(window), "after-paint", G_CALLBACK(on_painted),
                        watch, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  watch_play_view(window, watch);
}

static double seconds_since(gint64 start) {
  return (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_SECOND;
}

/* xdotool does the waiting, so that a busy window can't put off the key. */
static int time_start(Stopwatch *watch, double delay) {
  watch->frames = 0;
  xdotool("sleep %.3f key F5", real_max(delay, 0));
  wait_until(watch->frames > 0);
  return watch->first_frame_ms;
}

/* Unseen, so that the game can't end. */
static double measure_frame_rate(Driver *driver, Stopwatch *watch) {
  static const char *const legs[] = {"Up", "Right", "Down", "Left"};
  driver_key(driver, "u");
  int before = watch->frames;
  gint64 start = g_get_monotonic_time();
  for (int i = 0; i < COUNT_OF(legs); i++)
    xdotool("keydown %s sleep %d keyup %s", legs[i], LEG_SECONDS, legs[i]);
  g_assert_cmpint(prowl_session_get_outcome(driver_session(driver)), ==, OUTCOME_RUNNING);
  return (watch->frames - before) / seconds_since(start);
}

static int compare_times(const void *a, const void *b) {
  return *(const int *)a - *(const int *)b;
}

int main(void) {
  Stopwatch watch = {0};
  Driver *driver = driver_new();
  g_settings_set(driver->settings, "window-size", "(ii)", 1280, 800);
  ProwlWindow *window = prowl_window_open_template(
      prowl_window_new(GTK_APPLICATION(driver->application), driver->settings), "nine-rooms");
  settle();
  gint64 opened = g_get_monotonic_time();
  watch_window(GTK_WIDGET(window), &watch);
  driver_use_window(driver, window);
  int first = time_start(&watch, 1 - seconds_since(opened));

  int later[LATER_STARTS];
  for (int i = 0; i < LATER_STARTS; i++) {
    driver_key(driver, "Escape");
    later[i] = time_start(&watch, 0.3);
  }
  qsort(later, LATER_STARTS, sizeof *later, compare_times);
  printf("first start: %d ms (budget %d ms)\n", first, BUDGET_MS);
  printf("%d later starts: median %d ms, worst %d ms\n", LATER_STARTS, later[LATER_STARTS / 2],
         later[LATER_STARTS - 1]);
  printf("playing at 1280 by 800: %.1f frames a second\n", measure_frame_rate(driver, &watch));
  driver_reset(driver);
  return MAX(first, later[LATER_STARTS / 2]) < BUDGET_MS ? EXIT_SUCCESS : EXIT_FAILURE;
}
