/* Measures the real window on a huge level: what edits cost, the frame rate while it is panned,
 * and what it does when idle. It needs with-display round it. `--edits` measures only those. */
#include <stdio.h>
#include <time.h>

#include "benchmarks/measure.h"
#include "benchmarks/work.h"
#include "support/gestures.h"
#include "window/driver.h"

enum { ENTITIES = 100000, GOAL_FRAMES_A_SECOND = 30, PAN_SECONDS = 3, IDLE_SECONDS = 5 };
enum { PAN_PIXELS = 6, FRAMES_EACH_WAY = 30, ROUNDS = 21, GOAL_MS = 4 };

typedef struct {
  int frames;
  double seconds, processor_ms;
} Run;

static void count_frame(int *frames) {
  ++*frames;
}

static void raise_flag(gpointer flag) {
  *(gboolean *)flag = TRUE;
}

/* The main loop sleeps when it can, so that the processor time is all the editor's. */
static Run run_for(Driver *driver, int seconds) {
  Run run = {0};
  gboolean is_over = FALSE;
  GdkFrameClock *frame_clock = gtk_widget_get_frame_clock(GTK_WIDGET(driver->window));
  gulong counter =
      g_signal_connect_swapped(frame_clock, "paint", G_CALLBACK(count_frame), &run.frames);
  gint64 start = g_get_monotonic_time();
  clock_t processor_start = clock();
  g_timeout_add_once(seconds * 1000, raise_flag, &is_over);
  while (!is_over)
    g_main_context_iteration(NULL, TRUE);
  run.seconds = (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_SECOND;
  run.processor_ms = (double)(clock() - processor_start) * 1000 / CLOCKS_PER_SEC;
  g_signal_handler_disconnect(frame_clock, counter);
  return run;
}

static gboolean pan(GtkWidget *canvas, GdkFrameClock *frame_clock, gpointer data) {
  gboolean goes_back = gdk_frame_clock_get_frame_counter(frame_clock) / FRAMES_EACH_WAY % 2 != 0;
  prowl_canvas_pan(PROWL_CANVAS(canvas),
                   vec2_scale(vec2(PAN_PIXELS, PAN_PIXELS), goes_back ? -1 : 1));
  return G_SOURCE_CONTINUE;
}

/* `metres` is how much of the level lies across the canvas. */
static gboolean measure_panning(Driver *driver, double metres) {
  gpointer canvas = driver_find(driver, PROWL_TYPE_CANVAS, NULL);
  const Viewport *view = driver_view(driver);
  prowl_canvas_zoom_to_level(canvas);
  prowl_canvas_zoom(canvas, vec2_scale(view->size, 0.5), view->size.x / metres / view->zoom);
  settle();
  guint panner = gtk_widget_add_tick_callback(canvas, pan, NULL, NULL);
  Run run = run_for(driver, PAN_SECONDS);
  gtk_widget_remove_tick_callback(canvas, panner);
  printf(
      "panning with %4.0f m across: %5.1f frames a second (goal %d), %.1f ms of processor each\n",
      view->size.x / view->zoom, run.frames / run.seconds, GOAL_FRAMES_A_SECOND,
      run.processor_ms / run.frames);
  return run.frames / run.seconds >= GOAL_FRAMES_A_SECOND;
}

/* Opening a level starts work in the background, which has to end first. */
static void await_rest(Driver *driver) {
  for (int i = 0; i < 30 && run_for(driver, 1).processor_ms > 5; i++)
    continue;
}

static gboolean measure_idling(Driver *driver, const char *name) {
  await_rest(driver);
  Run run = run_for(driver, IDLE_SECONDS);
  printf("%s, idle for %d s: %d redraws (goal 0), %.1f ms of processor\n", name, IDLE_SECONDS,
         run.frames, run.processor_ms);
  return run.frames == 0;
}

typedef enum {
  PICK,
  DRAG,
  DROP,
  UNDO,
  INSPECT,
  DELETE,
  RESTORE,
  WALL_DRAG,
  WALL_DROP,
  WALL_UNDO,
  STEP_COUNT
} Step;

typedef struct {
  double times[STEP_COUNT][ROUNDS];
  int round;
  double started;
} Laps;

/* The main thread's processor time, which neither the checker nor a busy machine adds to. */
static double thread_milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* The panes catch up from the main loop, ahead of layout and drawing, which the lap leaves out. */
static void lap(Laps *laps, Step step) {
  gboolean is_drained = FALSE;
  g_source_set_priority(
      g_main_context_find_source_by_id(NULL, g_idle_add_once(raise_flag, &is_drained)),
      G_PRIORITY_HIGH_IDLE);
  while (!is_drained)
    g_main_context_iteration(NULL, TRUE);
  laps->times[step][laps->round] = thread_milliseconds() - laps->started;
  settle();
  laps->started = thread_milliseconds();
}

static void edit_guard(Driver *driver, int slot, Laps *laps) {
  ProwlEditor *editor = driver_editor(driver);
  Vec2 guard = level_get(driver_level(driver), slot)->position;
  prowl_editor_select(editor, &slot, 1);
  prowl_canvas_zoom_to_selection(driver_find(driver, PROWL_TYPE_CANVAS, NULL));
  /* A room far away, so that the pick changes the inspector's form and scrolls the outline. */
  prowl_editor_select(editor, (int[]){level_next(driver_level(driver), &room_kind, 0)}, 1);
  lap(laps, PICK);
  click(editor, AT(guard.x, guard.y));
  lap(laps, PICK);
  g_assert_true(selection_has(prowl_editor_get_selection(editor), slot));

  start_drag(editor, AT(guard.x, guard.y), AT(guard.x + 0.5, guard.y));
  lap(laps, DRAG);
  prowl_editor_move(editor, AT(guard.x + 1, guard.y));
  lap(laps, DRAG);
  prowl_editor_release(editor, AT(guard.x + 1, guard.y));
  lap(laps, DROP);
  g_assert_cmpfloat(level_get(driver_level(driver), slot)->position.x, >, guard.x);
  prowl_editor_undo(editor);
  lap(laps, UNDO);
  set_number(editor, FIELD_PATH("speed"), 0, 7 + laps->round);
  lap(laps, INSPECT);
  arrange_delete(editor);
  lap(laps, DELETE);
  g_assert_null(level_get(driver_level(driver), slot));
  prowl_editor_undo(editor);
  lap(laps, RESTORE);
}

/* The east wall of the room round a place, which its neighbour shares. */
static void drag_wall(Driver *driver, Vec2 place, Laps *laps) {
  ProwlEditor *editor = driver_editor(driver);
  Vec2 wall = {ceil(place.x / ROOM_SIZE) * ROOM_SIZE, floor(place.y / ROOM_SIZE) * ROOM_SIZE + 7};
  start_drag(editor, AT(wall.x, wall.y), AT(wall.x + 0.5, wall.y));
  lap(laps, WALL_DRAG);
  prowl_editor_move(editor, AT(wall.x + 1, wall.y));
  lap(laps, WALL_DRAG);
  prowl_editor_release(editor, AT(wall.x + 1, wall.y));
  lap(laps, WALL_DROP);
  g_assert_cmpstr(undo_name(editor), ==, "Move Wall");
  prowl_editor_undo(editor);
  lap(laps, WALL_UNDO);
}

static gboolean measure_edits(Driver *driver) {
  static const char *const names[] = {"pick",
                                      "one move of a drag",
                                      "end of a drag",
                                      "undo",
                                      "inspector change",
                                      "delete",
                                      "undo of a delete",
                                      "one move of a wall",
                                      "end of a wall drag",
                                      "undo of that"};
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  gboolean meets_goal = TRUE;
  Laps laps = {0};
  for (; laps.round < ROUNDS; laps.round++) {
    int room = g_rand_int_range(rand, 0, ENTITIES / ESTATE_ROOM_ENTITIES);
    int guard = level_next(driver_level(driver), &guard_kind, room * ESTATE_ROOM_ENTITIES);
    edit_guard(driver, guard, &laps);
    drag_wall(driver, level_get(driver_level(driver), guard)->position, &laps);
  }
  for (Step step = 0; step < STEP_COUNT; step++) {
    double first = laps.times[step][0];
    double median = measure_quantile(laps.times[step] + 1, ROUNDS - 1, 0.5);
    printf("%-18s median %.2f ms (goal %d), first %.2f ms, worst of the rest %.2f ms\n",
           names[step], median, GOAL_MS, first,
           measure_quantile(laps.times[step] + 1, ROUNDS - 1, 1));
    meets_goal &= median < GOAL_MS;
  }
  return meets_goal;
}

int main(int argc, char **argv) {
  static const double widths[] = {20, 60, 150, 300, 600, 1100, 4000};
  setlinebuf(stdout);
  Driver *driver = driver_new();
  g_settings_set(driver->settings, "window-size", "(ii)", 1280, 800);
  gboolean is_whole = argc < 2 || !g_str_equal(argv[1], "--edits");
  gboolean meets_goals = TRUE;
  if (is_whole) {
    driver_open_template(driver, "nine-rooms");
    driver_point_at(driver, vec2(0, 0));
    meets_goals = measure_idling(driver, "Nine Rooms");
    gtk_window_destroy(GTK_WINDOW(driver->window));
  }

  g_autoptr(Level) level = work_estate_of_rooms(ENTITIES);
  g_autoptr(GFile) file = test_file("estate" LEVEL_SUFFIX, NULL);
  g_assert_true(level_save(level, file, NULL));
  driver_open_file(driver, file);
  if (is_whole)
    meets_goals &= measure_idling(driver, "100,000 entities");
  for (int i = 0; is_whole && i < COUNT_OF(widths); i++)
    meets_goals &= measure_panning(driver, widths[i]);
  meets_goals &= measure_edits(driver);
  driver_reset(driver);
  printf("goals: %s\n", measure_verdict(meets_goals));
  return 0;
}
