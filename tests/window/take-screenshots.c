/* Takes the pictures in the documentation. take_tutorial() follows docs/tutorial.md step by step,
 * so change the two together. */
#include "app/import/import-dialog.h"
#include "formats/formats.h"
#include "io/project-template.h"
#include "window/driver.h"

#define CAMERA_SETTLE_SECONDS 1.5

enum { MAX_TICKS = 60 * TICKS_PER_SECOND };

typedef struct {
  Driver *driver;
  const char *folder;
} Studio;

/* It blocks the main loop, so that a running game holds still. */
static void shoot_window(const Studio *self, gpointer window, const char *name) {
  g_autofree char *path = g_strdup_printf("PNG8:%s/%s.png", self->folder, name);
  g_autofree char *quoted = g_shell_quote(path);
  g_autofree char *line = g_strdup_printf(
      "import -silent -window %lu +repage +dither -colors 256 -strip -quality 90 %s",
      x_window_of(window), quoted);
  g_autoptr(GError) error = NULL;
  int status = 0;
  settle();
  gdk_display_sync(gdk_display_get_default());
  if (!g_spawn_command_line_sync(line, NULL, NULL, &status, &error) ||
      !g_spawn_check_wait_status(status, &error))
    g_error("%s: %s", line, error->message);
}

static void shoot(const Studio *self, const char *name) {
  shoot_window(self, self->driver->window, name);
}

/* Off the window, the pointer brings no tooltip or preview into the picture. */
static void shoot_at_rest(const Studio *self, const char *name) {
  xdotool("mousemove 1439 899 sleep 0.3");
  shoot(self, name);
}

/* Games are played tick by tick while paused, so that they go the same way on any machine. */
static ProwlSession *start_paused(Driver *driver, const char *key) {
  driver_key(driver, key);
  ProwlSession *session = driver_session(driver);
  prowl_session_restart(session);
  prowl_session_set_paused(session, TRUE);
  return session;
}

static Actor actor_at(ProwlSession *session, int index) {
  const World *world = prowl_session_get_world(session);
  return world->class->actor(world, index);
}

static void step(ProwlSession *session, Vec2 move) {
  g_assert_cmpint(prowl_session_get_tick(session), <, MAX_TICKS);
  g_assert_cmpint(prowl_session_get_outcome(session), ==, OUTCOME_RUNNING);
  prowl_session_set_input(session, input_from_move(move));
  prowl_session_step(session);
}

static void walk(ProwlSession *session, Vec2 place) {
  while (prowl_session_get_outcome(session) == OUTCOME_RUNNING &&
         vec2_distance(actor_at(session, 0).position, place) > 0.1)
    step(session, vec2_unit(vec2_sub(place, actor_at(session, 0).position)));
}

static void stand(ProwlSession *session, double seconds) {
  for (int i = 0; i < ticks_from_seconds(seconds); i++)
    step(session, vec2(0, 0));
}

static void await_camera(void) {
  xdotool("mousemove 1439 899 sleep %g", CAMERA_SETTLE_SECONDS);
}

static void shoot_in_play(const Studio *self, const char *name) {
  ProwlSession *session = driver_session(self->driver);
  int tick = prowl_session_get_tick(session);
  await_camera();
  prowl_session_set_paused(session, FALSE);
  shoot(self, name);
  prowl_session_set_paused(session, TRUE);
  prowl_session_seek(session, tick);
}

static void draw_rooms(Driver *driver) {
  driver_key(driver, "r");
  driver_fill(driver, "Columns", "2");
  driver_fill(driver, "Rows", "2");
  driver_drag(driver, vec2(-10, -8), vec2(10, 8));
  driver_key(driver, "ctrl+0");
  driver_key(driver, "d");
  driver_click_at(driver, vec2(0, -4));
  driver_click_at(driver, vec2(0, 4));
  driver_key(driver, "v");
  driver_drag(driver, vec2(0, 6.5), vec2(-2, 6.5));
}

static void add_figures(Driver *driver) {
  driver_key(driver, "p");
  driver_click_at(driver, vec2(-7, -4));
  driver_key(driver, "g");
  driver_click_at(driver, vec2(3, -6));
  driver_key(driver, "v");
  driver_drag(driver, vec2(3, -2), vec2(4.5, -3));
  driver_fill(driver, "Sense Radius", "5");
}

static void add_goals(Driver *driver) {
  driver_click_at(driver, vec2(-5, -6));
  driver_key(driver, "t");
  driver_click_at(driver, vec2(7, 5));
  driver_key(driver, "x");
  driver_drag(driver, vec2(-9, 4), vec2(-6, 7));
  driver_key(driver, "k");
  driver_click_at(driver, vec2(9, -1.5));
  driver_key(driver, "b");
  driver_click_at(driver, vec2(5, 0));
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Pick on the Canvas"));
  driver_click_at(driver, vec2(9, -1.5));
}

static void play_tutorial(const Studio *self) {
  static const Vec2 rest[] = {{9, -1.5}, {5, -1}, {5, 2}, {7, 5}, {1, 4}, {-3, 4}, {-7.5, 5.5}};
  ProwlSession *session = start_paused(self->driver, "F5");
  walk(session, vec2(1, -4));
  walk(session, vec2(3, -7));
  shoot_in_play(self, "tutorial-play");
  walk(session, vec2(9, -7));
  stand(session, 1.2);
  for (int i = 0; i < COUNT_OF(rest); i++)
    walk(session, rest[i]);
  g_assert_cmpint(prowl_session_get_outcome(session), ==, OUTCOME_WON);
  driver_key(self->driver, "Escape");
}

static void take_tutorial(const Studio *self) {
  Driver *driver = self->driver;
  driver_open_welcome(driver);
  shoot_at_rest(self, "tutorial-welcome");
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Empty Level"));
  draw_rooms(driver);
  shoot_at_rest(self, "tutorial-rooms");
  add_figures(driver);
  shoot_at_rest(self, "tutorial-guard");
  add_goals(driver);
  shoot_at_rest(self, "tutorial-door");
  play_tutorial(self);
  shoot_at_rest(self, "tutorial-trail");

  g_autoptr(GFile) file = g_file_new_build_filename(g_get_home_dir(), "first.prowl.json", NULL);
  driver_key(driver, "ctrl+s");
  driver_choose_file(driver, file);
  wait_until(g_file_query_exists(file, NULL));
}

static void take_editor(const Studio *self) {
  Driver *driver = self->driver;
  driver_open_template(driver, "nine-rooms");
  const Level *level = driver_level(driver);
  int slot = level_next(level, mode_find_kind(level->mode, "guard"), SETTINGS_SLOT);
  driver_click_at(driver, level_get(level, slot)->position);
  shoot_at_rest(self, "editor");
}

static void take_difficulty(const Studio *self) {
  Driver *driver = self->driver;
  g_settings_set_boolean(driver->settings, "show-outline", FALSE);
  driver_open_template(driver, "museum-heist");
  driver_key(driver, "ctrl+shift+d");
  gtk_widget_activate_action(GTK_WIDGET(driver->window), "win.heat-map", "s", "walking");
  driver_click(driver, driver_find(driver, GTK_TYPE_TOGGLE_BUTTON, "Guards"));
  ProwlEstimator *estimator = prowl_page_get_estimator(prowl_window_get_page(driver->window));
  for (Skill skill = 0; skill < SKILL_COUNT; skill++)
    wait_until(prowl_estimator_get(estimator, skill).is_current);
  shoot_at_rest(self, "difficulty");
}

/* From the dark by the front door into the teller's sight, for less time than it takes to be
 * spotted. */
static void take_bank(const Studio *self) {
  Driver *driver = self->driver;
  driver_open_template(driver, "bank-heist");
  driver_point_at(driver, vec2(14.8, 8.2));
  ProwlSession *session = start_paused(driver, "shift+F5");
  stand(session, 7);
  walk(session, vec2(12.6, 9.6));
  stand(session, 0.1);
  shoot_in_play(self, "playtest");
}

static void take_debugger(const Studio *self) {
  enum { HALL_SENTRY = 2 };
  Driver *driver = self->driver;
  driver_open_template(driver, "museum-heist");
  driver_point_at(driver, vec2(-2, -8));
  ProwlSession *session = start_paused(driver, "shift+F5");
  stand(session, 2);
  walk(session, vec2(-2.2, -3.6));
  walk(session, vec2(-3.6, -2.2));
  stand(session, 0.3);
  walk(session, vec2(-2, -2.2));
  walk(session, vec2(-2, -1));
  while (!g_str_equal(actor_at(session, HALL_SENTRY).state, "chase"))
    step(session, vec2(0, 0));
  stand(session, 0.3);
  g_settings_set_string(driver->settings, "style", "dark");
  g_settings_set_boolean(driver->settings, "overlay-states", TRUE);
  g_settings_set_boolean(driver->settings, "overlay-routes", TRUE);
  for (int i = 0; i < HALL_SENTRY; i++)
    driver_key(driver, "n");
  await_camera();
  shoot(self, "debugger");
}

static void take_crossing(const Studio *self) {
  driver_open_template(self->driver, "crossing");
  ProwlSession *session = start_paused(self->driver, "F5");
  driver_key(self->driver, "shift+h");
  prowl_session_set_paused(session, TRUE);
  prowl_session_seek(session, 12 * TICKS_PER_SECOND);
  driver_key(self->driver, "h");
  shoot_in_play(self, "crossing");
}

static void take_disks(const Studio *self) {
  driver_open_template(self->driver, "disks");
  shoot_at_rest(self, "disks");
}

static void take_import(const Studio *self) {
  g_autoptr(Level) level = level_load_template("museum-heist", NULL);
  g_autoptr(GFile) map = test_file("museum.tmj", NULL);
  g_strfreev(export_to_file(export_format_find("tiled"), (ExportJob){.level = level, .seed = NAN},
                            map, NULL));
  driver_open_welcome(self->driver);
  gtk_window_present(GTK_WINDOW(
      prowl_import_dialog_new(GTK_WINDOW(self->driver->window), map, self->driver->settings)));
  gpointer dialog = driver_await_dialog(self->driver);
  widget_await(dialog, GTK_TYPE_LABEL, "guard");
  xdotool("mousemove 1439 899 sleep 0.3");
  shoot_window(self, dialog, "import");
}

static void take_types(const Studio *self) {
  g_autoptr(GFile) folder = test_file("types", NULL);
  g_assert_true(project_create(folder, PROJECT_SAMPLE, NULL, NULL));
  driver_open_project(self->driver, folder);
  driver_open_document(self->driver, "levels/docks.prowl.json");
  gtk_widget_activate_action(GTK_WIDGET(self->driver->window), "win.edit-types", NULL);
  gpointer dialog = driver_await_dialog(self->driver);
  xdotool("mousemove 1439 899 sleep 0.3");
  shoot_window(self, dialog, "types");
}

static void take_project(const Studio *self) {
  g_autoptr(GFile) folder = g_file_new_build_filename(g_get_home_dir(), "Games", "Heist", NULL);
  g_assert_true(project_create(folder, PROJECT_SAMPLE, NULL, NULL));
  g_settings_set(self->driver->settings, "window-size", "(ii)", 1040, 560);
  driver_open_project(self->driver, folder);
  driver_open_document(self->driver,
                       prowl_project_get_def(driver_project(self->driver))->levels[0]);
  driver_key(self->driver, "alt+Home");
  driver_find(self->driver, GTK_TYPE_LABEL, "Can Be Won");
  wait_until(!widget_search(self->driver->window, GTK_TYPE_LABEL, "Searching…"));
  shoot_at_rest(self, "project");
}

int main(int argc, char **argv) {
  static void (*const takes[])(const Studio *) = {
      take_import,   take_editor, take_bank,    take_debugger, take_tutorial,
      take_crossing, take_disks,  take_project, take_types,    take_difficulty};
  if (argc != 2) {
    g_printerr("Usage: with-display take-screenshots FOLDER\n");
    return EXIT_FAILURE;
  }
  Studio studio = {driver_new(), argv[1]};
  g_object_set(gtk_settings_get_default(), "gtk-font-name", "Cantarell 11", NULL);
  for (int i = 0; i < COUNT_OF(takes); i++) {
    g_settings_set(studio.driver->settings, "window-size", "(ii)", 1280, 800);
    takes[i](&studio);
    driver_reset(studio.driver);
  }
  return EXIT_SUCCESS;
}
