/* Where keys go, on other layouts and in other locales. */
#include <locale.h>

#include "modes/patrol/model/kinds.h"
#include "window/driver.h"

#define CAST                                                                                       \
  "{'id': 1, 'kind': 'player', 'position': [0, 0]},"                                               \
  "{'id': 2, 'kind': 'guard', 'position': [20, 20]}"

static const GuardEntity *guard(Driver *driver) {
  return driver_entity(driver, 2);
}

static void use_layout(const char *name) {
  g_free(run_command_line("setxkbmap %s", name));
  settle();
}

/* A French keyboard has Z and Q where an American one has W and A. */
static void test_french_layout(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "french.prowl.json", CAST);
  driver_play_paused(driver);
  use_layout("fr");
  GtkWidget *step = driver_find(driver, GTK_TYPE_BUTTON, "One Tick Forward");
  static const struct {
    const char *key;
    Vec2 way;
  } moves[] = {{"z", {0, 1}}, {"q", {-1, 0}}, {"w", {0, 0}}};
  for (int i = 0; i < COUNT_OF(moves); i++) {
    Vec2 before = driver_player_place(driver);
    xdotool("keydown %s", moves[i].key);
    driver_click(driver, step);
    xdotool("keyup %s", moves[i].key);
    double stride =
        ((const PatrolSettings *)level_settings(driver_level(driver)))->rules.player.speed /
        TICKS_PER_SECOND;
    g_assert_cmpint(driver_tick(driver), ==, i + 1);
    assert_at(driver_player_place(driver), before.x + moves[i].way.x * stride,
              before.y + moves[i].way.y * stride);
  }
  use_layout("us");
}

static void test_switching_windows(Driver *driver) {
  driver_open_welcome(driver);
  ProwlWindow *other = driver->window;
  g_autoptr(GFile) file = driver_open_entities(driver, "switch.prowl.json", CAST);
  ProwlWindow *playing = driver->window;
  driver_play_paused(driver);
  xdotool("keydown a key period");
  Vec2 stopped = driver_player_place(driver);
  g_assert_cmpfloat(stopped.x, <, 0);

  /* The release goes to the other window. */
  driver_use_window(driver, other);
  xdotool("keyup a");
  driver_use_window(driver, playing);
  driver_key(driver, "p");
  wait_until(driver_tick(driver) > 10);
  assert_at(driver_player_place(driver), stopped.x, stopped.y);
}

static void test_decimal_marks(Driver *driver) {
  static const char *const locales[][2] = {{"de_DE.UTF-8", "2,5"}, {"C.UTF-8", "2.5"}};
  g_autoptr(GFile) file = driver_open_entities(driver, "numbers.prowl.json", CAST);
  driver_click_at(driver, vec2(20, 20));
  for (int i = 0; i < COUNT_OF(locales); i++) {
    g_assert_nonnull(setlocale(LC_NUMERIC, locales[i][0]));
    driver_fill(driver, "Speed", "1,5");
    assert_near(guard(driver)->params.speed, 1.5);
    driver_fill(driver, "Speed", "2.5");
    g_assert_cmpstr(gtk_editable_get_text(driver_find_field(driver, "Speed")), ==, locales[i][1]);
    driver_key(driver, "ctrl+s");
    g_autofree char *saved = test_file_contents(file);
    assert_contains(saved, "\"speed\": 2.5");
  }
}

static void test_letters_stay_in_a_field(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "letters.prowl.json", CAST);
  driver_click_at(driver, vec2(20, 20));
  Viewport view = *driver_view(driver);
  driver_click(driver, driver_find_field(driver, "Name"));
  driver_type(driver, "Head guard-zx");
  driver_key(driver, "BackSpace Delete Return");
  g_assert_nonnull(guard(driver));
  g_assert_cmpstr(guard(driver)->entity.name, ==, "Head guard-z");
  g_assert_cmpstr(prowl_editor_get_tool(driver_editor(driver))->info->name, ==, "select");
  assert_near(guard(driver)->entity.heading, 0);
  assert_near(driver_view(driver)->zoom, view.zoom);
}

static void test_command_palette(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "palette.prowl.json", CAST);
  driver_key(driver, "ctrl+k");
  driver_await_dialog(driver);
  driver_type(driver, "all guards");
  driver_key(driver, "Return");
  driver_await_no_dialog(driver);
  g_assert_cmpint(driver_selected(driver), ==, 2);
}

static gboolean has_focus_on(Driver *driver, gpointer widget) {
  GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(driver->window));
  return focus && (focus == widget || gtk_widget_is_ancestor(focus, widget));
}

static void tab_to(Driver *driver, gpointer widget) {
  for (int presses = 0; !has_focus_on(driver, widget); presses++) {
    g_assert_cmpint(presses, <, 30);
    driver_key(driver, "Tab");
  }
}

static const Entity *only(Driver *driver, const Kind *kind) {
  g_assert_cmpint(driver_count(driver, kind), ==, 1);
  return level_get(driver_level(driver), level_next(driver_level(driver), kind, SETTINGS_SLOT));
}

/* An arrow is half a metre, and five with Shift. */
static void draw_by_keys(Driver *driver) {
  driver_key(driver, "F7 p space r shift+Left shift+Down Return");
  driver_key(driver, "shift+Right shift+Right shift+Up shift+Up Return");
  assert_at(only(driver, &player_kind)->position, 0, 0);
  assert_at(polygon_box(only(driver, &room_kind)->points).min, -5, -5);
  assert_at(polygon_box(only(driver, &room_kind)->points).max, 5, 5);

  driver_key(driver, "d shift+Down space t shift+Right Up Up space");
  assert_at(only(driver, &treasure_kind)->position, 10, 1);
  driver_find(driver, GTK_TYPE_LABEL, "x 10 m, y 1 m*");
  xdotool("key v keydown space key Down Down keyup space");
  assert_at(only(driver, &treasure_kind)->position, 10, 0);

  driver_key(driver, "o shift+Up space shift+Right space shift+Up space Return");
  g_assert_cmpint(only(driver, &obstacle_kind)->points.count, ==, 3);
  assert_near(fabs(polygon_signed_area(only(driver, &obstacle_kind)->points)), 12.5);
}

/* The player gets out of the room only if the doorway was cut. */
static void test_build_and_win(Driver *driver) {
  driver_open_welcome(driver);
  tab_to(driver, driver_find(driver, GTK_TYPE_BUTTON, "Empty Level"));
  driver_key(driver, "space");
  draw_by_keys(driver);

  driver_key(driver, "Escape Escape F6");
  tab_to(driver, driver_find_field(driver, "Name"));
  driver_type(driver, "No mouse");
  driver_key(driver, "Return F6");
  g_assert_cmpstr(level_settings(driver_level(driver))->entity.name, ==, "No mouse");
  g_assert_true(has_focus_on(driver, driver_find(driver, GTK_TYPE_SEARCH_ENTRY, NULL)));
  driver_key(driver, "F6");
  g_assert_true(has_focus_on(driver, driver_find(driver, PROWL_TYPE_CANVAS, NULL)));

  driver_play_paused(driver);
  g_assert_cmpint(driver_hold_to_the_end(driver, "d"), ==, OUTCOME_WON);
}

static void test_pointer_stays_in_view(Driver *driver) {
  driver_open_template(driver, "");
  driver_key(driver, "F7 key --repeat 12 shift+Right");
  driver_key(driver, "t space");
  assert_at(only(driver, &treasure_kind)->position, 60, 0);
  g_assert_true(box_contains(viewport_box(driver_view(driver)), vec2(60, 0)));

  /* Escape ends a drag, and without the pointer the arrows nudge again. */
  driver_key(driver, "v Return Up Up Escape Up F7 Left");
  assert_at(only(driver, &treasure_kind)->position, 59.5, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/keyboard/french-layout", test_french_layout);
  driver_add_test(driver, "/keyboard/switching-windows", test_switching_windows);
  driver_add_test(driver, "/keyboard/decimal-marks", test_decimal_marks);
  driver_add_test(driver, "/keyboard/letters-stay-in-a-field", test_letters_stay_in_a_field);
  driver_add_test(driver, "/keyboard/command-palette", test_command_palette);
  driver_add_test(driver, "/keyboard/build-and-win", test_build_and_win);
  driver_add_test(driver, "/keyboard/pointer-stays-in-view", test_pointer_stays_in_view);
  return g_test_run();
}
