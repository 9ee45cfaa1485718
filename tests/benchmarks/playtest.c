/* Measures how soon F5 shows Nine Rooms, and the frame rate in play there and in Bank Heist,
 * against that of an empty GL area. With the argument "frames" it measures only the last two. It
 * needs with-display round it, whose empty home also gives Mesa an empty shader cache. */
#include <epoxy/gl.h>
#include <stdio.h>
#include <time.h>

#include "app/playtest/play-view.h"
#include "window/driver.h"

enum { LATER_STARTS = 15, BUDGET_MS = 200, WARM_UP_FRAMES = 10 };

#define LEAST_SHARE_OF_EMPTY (2.0 / 3)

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

static void count_frames(GtkWidget *window, Stopwatch *watch) {
  g_signal_connect_data(gtk_widget_get_frame_clock(window), "after-paint", G_CALLBACK(on_painted),
                        watch, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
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
  count_frames(window, watch);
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

typedef struct {
  double per_second;
  double processor_ms; /* for each frame, in all of this process's threads */
} FrameRate;

static FrameRate measure_frames(Stopwatch *watch, const char *script) {
  int before = watch->frames;
  gint64 start = g_get_monotonic_time();
  clock_t processor = clock();
  xdotool("%s", script);
  int frames = watch->frames - before;
  return (FrameRate){.per_second = frames / seconds_since(start),
                     .processor_ms =
                         1000.0 * (double)(clock() - processor) / CLOCKS_PER_SEC / frames};
}

/* Each script takes 8 s, in which the game must go on and the player must move. */
static FrameRate measure_play(Driver *driver, Stopwatch *watch, const char *script) {
  ProwlSession *session = driver_session(driver);
  int first = prowl_session_get_tick(session);
  FrameRate rate = measure_frames(watch, script);
  const GArray *trail = timeline_trail(prowl_session_get_timeline(session));
  double walked = 0;
  for (int tick = first; tick < prowl_session_get_tick(session); tick++)
    walked += vec2_distance(g_array_index(trail, Vec2, tick), g_array_index(trail, Vec2, tick + 1));
  g_assert_cmpint(prowl_session_get_outcome(session), ==, OUTCOME_RUNNING);
  g_assert_cmpint(prowl_session_get_tick(session) - first, >, 7 * TICKS_PER_SECOND);
  g_assert_cmpfloat(walked, >, 5);
  return rate;
}

static void print_rate(const char *name, FrameRate rate) {
  printf("%s: %.1f frames a second, %.1f ms of processor time each\n", name, rate.per_second,
         rate.processor_ms);
}

static gboolean clear_area(GtkGLArea *area) {
  glClearColor(0.1F, 0.1F, 0.2F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  return TRUE;
}

static gboolean redraw_area(GtkWidget *area, GdkFrameClock *clock, gpointer data) {
  gtk_gl_area_queue_render(GTK_GL_AREA(area));
  return G_SOURCE_CONTINUE;
}

/* It has a window to itself, and draws as often as GTK lets it. */
static FrameRate measure_empty_area(Vec2 size) {
  Stopwatch watch = {0};
  GtkWidget *window = g_object_new(GTK_TYPE_WINDOW, "decorated", FALSE, NULL);
  GtkWidget *area = gtk_gl_area_new();
  gtk_widget_set_size_request(area, (int)size.x, (int)size.y);
  g_signal_connect_swapped(area, "render", G_CALLBACK(on_render), &watch);
  g_signal_connect(area, "render", G_CALLBACK(clear_area), NULL);
  gtk_widget_add_tick_callback(area, redraw_area, NULL, NULL);
  gtk_window_set_child(GTK_WINDOW(window), area);
  gtk_window_present(GTK_WINDOW(window));
  count_frames(window, &watch);
  wait_until(watch.frames > WARM_UP_FRAMES);
  g_assert_true(vec2_equal(size, vec2(gtk_widget_get_width(area), gtk_widget_get_height(area))));
  FrameRate rate = measure_frames(&watch, "sleep 8");
  g_signal_handlers_disconnect_by_data(gtk_widget_get_frame_clock(window), &watch);
  gtk_window_destroy(GTK_WINDOW(window));
  return rate;
}

/* The stretch of a winning run with a switch, a door, a throw and a suspicious guard. */
static FrameRate measure_vault_hall(Driver *driver, Stopwatch *watch) {
  g_autoptr(GFile) file = g_file_new_build_filename(
      g_getenv("G_TEST_SRCDIR"), "support/fixtures/bank-heist.replay.json", NULL);
  g_autoptr(Replay) replay = replay_load(file, NULL);
  driver_key(driver, "Escape F5");
  ProwlSession *session = driver_session(driver);
  prowl_session_seek(session, 0);
  prowl_session_follow(session, replay->inputs);
  prowl_session_seek(session, 26 * TICKS_PER_SECOND);
  return measure_play(driver, watch, "sleep 8");
}

/* The player starts in the lobby, which has the most lamps and cones round it, and sprints half
 * of the way so that there are rings as well. */
static gboolean measure_dark_level(Driver *driver) {
  static const char script[] = "keydown Right sleep 2 keyup Right keydown space keydown Left "
                               "sleep 2 keyup Left keydown Right sleep 2 keyup Right keyup space "
                               "keydown Left sleep 2 keyup Left";
  Stopwatch watch = {0};
  g_settings_set(driver->settings, "window-size", "(ii)", 1280, 800);
  driver_open_template(driver, "bank-heist");
  watch_window(GTK_WIDGET(driver->window), &watch);
  driver_point_at(driver, vec2(9, 9));
  driver_key(driver, "shift+F5 u r");
  wait_until(watch.frames > WARM_UP_FRAMES);
  Vec2 size = prowl_play_view_get_camera(driver_find(driver, PROWL_TYPE_PLAY_VIEW, NULL))->size;
  FrameRate dark = measure_play(driver, &watch, script);
  FrameRate hall = measure_vault_hall(driver, &watch);
  driver_reset(driver);
  FrameRate empty = measure_empty_area(size);
  double share = real_min(dark.per_second, hall.per_second) / empty.per_second;
  printf("in a view of %.0f by %.0f:\n", size.x, size.y);
  print_rate("  Bank Heist, in the lobby", dark);
  print_rate("  Bank Heist, at the vault", hall);
  print_rate("  an empty GL area", empty);
  printf("  ratio of the slower: %.2f (at least %.2f)\n", share, LEAST_SHARE_OF_EMPTY);
  return share >= LEAST_SHARE_OF_EMPTY;
}

static int compare_times(const void *a, const void *b) {
  return *(const int *)a - *(const int *)b;
}

static gboolean measure_nine_rooms(Driver *driver) {
  static const char script[] = "keydown Up sleep 2 keyup Up keydown Right sleep 2 keyup Right "
                               "keydown Down sleep 2 keyup Down keydown Left sleep 2 keyup Left";
  Stopwatch watch = {0};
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
  driver_key(driver, "u");
  print_rate("Nine Rooms", measure_play(driver, &watch, script));
  driver_reset(driver);
  return MAX(first, later[LATER_STARTS / 2]) < BUDGET_MS;
}

int main(int argc, char **argv) {
  Driver *driver = driver_new();
  gboolean starts_soon = (argc > 1 && g_str_equal(argv[1], "frames")) || measure_nine_rooms(driver);
  return measure_dark_level(driver) && starts_soon ? EXIT_SUCCESS : EXIT_FAILURE;
}
