/* Building the nine-room level from nothing, and revising a bank, with the gestures counted. */
#include "modes/patrol/model/kinds.h"
#include "support/sealing.h"
#include "window/driver.h"

static void build_rooms(Driver *driver) {
  driver_key(driver, "r");
  driver_fill(driver, "Columns", "3");
  driver_fill(driver, "Rows", "3");
  driver_drag(driver, vec2(-15, -15), vec2(15, 15));
  driver_key(driver, "d");
  for (int wall = -5; wall <= 5; wall += 10)
    for (int along = -10; along <= 10; along += 10) {
      driver_click_at(driver, vec2(wall, along));
      driver_click_at(driver, vec2(along, wall));
    }
}

static void add_cast(Driver *driver) {
  driver_key(driver, "g");
  driver_choose(driver, "Route", "Random");
  driver_choose(driver, "Area", "Where It Stands");
  for (int y = -13; y < 15; y += 10)
    for (int x = -10; x < 15; x += 10)
      driver_click_at(driver, vec2(x, y));
  driver_key(driver, "p");
  driver_click_at(driver, vec2(-14, -13));
  driver_key(driver, "f");
  driver_drag(driver, vec2(-14, -14), vec2(14, 14));
}

static void check_level(Driver *driver) {
  const Level *level = driver_level(driver);
  assert_no_gap_but_openings(level);
  g_assert_true(can_walk(level, vec2(-12, -12), vec2(12, 12)));
  g_assert_cmpint(driver_count(driver, &opening_kind), ==, 12);
  g_assert_cmpint(driver_count(driver, &room_kind), ==, 9);
  g_assert_cmpint(driver_count(driver, &guard_kind), ==, 9);
  g_assert_cmpint(driver_count(driver, &field_kind), ==, 1);
  g_assert_cmpint(((const PatrolSettings *)level_settings(level))->rules.controls, ==,
                  CONTROLS_TANK);
  LEVEL_FOR_EACH (slot, level, &guard_kind) {
    const GuardEntity *guard = (const GuardEntity *)level_get(level, slot);
    const Entity *area = driver_entity(driver, guard->area);
    g_assert_cmpint(guard->route.type, ==, ROUTE_RANDOM);
    g_assert_nonnull(area);
    g_assert_true(polygon_contains(area->points, guard->entity.position));
  }

  g_autofree char *text = driver_level_text(driver);
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  g_assert_cmpuint(g_strv_length(lines), <, 80);
}

static void test_under_forty_gestures(Driver *driver) {
  driver_open_template(driver, "");
  /* First, because the inspector shows the level's own fields while nothing is selected. */
  driver_choose(driver, "Controls", "Tank");
  build_rooms(driver);
  add_cast(driver);
  g_test_message("%d gestures", driver->gestures);
  g_assert_cmpint(driver->gestures, <, 40);
  check_level(driver);

  /* Under tank controls W drives ahead, which is east and into the first guard. */
  driver_play_paused(driver);
  g_assert_cmpint(driver_hold_to_the_end(driver, "w"), ==, OUTCOME_LOST);
  g_assert_cmpfloat(driver_player_place(driver).x, >, -13);
  assert_near(driver_player_place(driver).y, -13);
}

/* A lobby, an office to the east of it and a vault to the north. */
#define BANK                                                                                       \
  "{'id': 1, 'kind': 'room', 'points': [[-10, -8], [0, -8], [0, 0], [-10, 0]]},"                   \
  "{'id': 2, 'kind': 'room', 'points': [[0, -8], [10, -8], [10, 0], [0, 0]]},"                     \
  "{'id': 3, 'kind': 'room', 'points': [[-10, 0], [-4, 0], [-4, 6], [-10, 6]]},"                   \
  "{'id': 4, 'kind': 'opening', 'position': [0, -4]},"                                             \
  "{'id': 5, 'kind': 'opening', 'position': [-7, 0]},"                                             \
  "{'id': 6, 'kind': 'treasure', 'position': [-9, 5]},"                                            \
  "{'id': 7, 'kind': 'obstacle', 'points': [[-6, 4], [-5, 4], [-5, 5], [-6, 5]]},"                 \
  "{'id': 8, 'kind': 'player', 'position': [-8, -6]}"

#define LOBBY vec2(-8, -6)
#define OFFICE vec2(8, -6)
#define STREET vec2(-13, -11)

static const Entity *entity(Driver *driver, gint32 id) {
  return driver_entity(driver, id);
}

/* Also that it took no more than so many gestures since the last time. */
static void assert_sealed(Driver *driver, Vec2 inside, int gestures) {
  g_assert_cmpint(driver->gestures, <=, gestures);
  driver->gestures = 0;
  assert_no_gap_but_openings(driver_level(driver));
  g_assert_false(can_walk(driver_level(driver), inside, STREET));
  g_assert_false(can_walk(driver_level(driver), LOBBY, STREET));
}

static void test_revising(Driver *driver) {
  static const Vec2 clicks[] = {{10, -8}, {18, -8}, {18, -4}, {14, -4}, {14, 0}, {10, 0}, {10, -8}};
  g_autoptr(GFile) file = driver_open_entities(driver, "bank.prowl.json", BANK);
  while (box_size(viewport_box(driver_view(driver))).x > 55)
    driver_key(driver, "ctrl+plus");
  driver->gestures = 0;

  driver_drag(driver, vec2(0, -7), vec2(3, -7));
  assert_sealed(driver, OFFICE, 1);
  assert_at(box_size(entity_frame(entity(driver, 1))), 13, 8);
  assert_at(box_size(entity_frame(entity(driver, 2))), 7, 8);
  g_assert_true(can_walk(driver_level(driver), LOBBY, OFFICE));

  driver_drag(driver, vec2(-8, 2.5), vec2(-3, 2.5));
  assert_sealed(driver, vec2(-3, 3), 1);
  assert_at(entity_frame(entity(driver, 3)).min, -5, 0);
  assert_at(entity(driver, 6)->position, -4, 5);
  assert_at(entity_frame(entity(driver, 7)).min, -1, 4);
  g_assert_true(can_walk(driver_level(driver), LOBBY, vec2(-3, 3)));

  driver_click_at(driver, vec2(3, -4.5));
  driver_key(driver, "Delete");
  assert_sealed(driver, OFFICE, 2);
  g_assert_false(can_walk(driver_level(driver), LOBBY, OFFICE));

  driver_key(driver, "r");
  driver->gestures = 0;
  for (int i = 0; i < COUNT_OF(clicks); i++)
    driver_click_at(driver, clicks[i]);
  assert_sealed(driver, vec2(12, -2), 7);
  assert_near(polygon_signed_area(entity(driver, driver_selected(driver))->points), 48);

  driver_choose(driver, "Shape", "Circle");
  driver->gestures = 0;
  driver_drag(driver, vec2(7, 4), vec2(7, 8));
  assert_sealed(driver, vec2(7, 4), 1);
  g_assert_cmpfloat_with_epsilon(
      polygon_signed_area(entity(driver, driver_selected(driver))->points), G_PI * 16, 0.5);
}

/* Until a step of the keyboard's pointer is half a metre. */
static void zoom_in(Driver *driver) {
  while (driver_view(driver)->zoom < 20)
    driver_key(driver, "ctrl+plus");
}

/* The pointer starts in the middle of the room. */
static void test_revising_by_keyboard(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(
      driver, "hall.prowl.json",
      "{'id': 1, 'kind': 'room', 'points': [[-5, -5], [5, -5], [5, 5], [-5, 5]]}");
  zoom_in(driver);
  driver_key(driver, "ctrl+a F7 shift+Right Return Right Right Return");
  assert_at(entity_frame(entity(driver, 1)).max, 6, 5);
  driver_key(driver, "s shift+Up Up Right Return shift+Down shift+Down Down Down Left Left Return");
  driver_key(driver, "F7 Right Right");
  assert_at(entity_frame(entity(driver, 1)).max, 7, 5);
  assert_at(entity_frame(entity(driver, 1)).min, -5, -5);
}

static void test_detaching_by_keyboard(Driver *driver) {
  g_autoptr(GFile) file =
      driver_open_entities(driver, "pair.prowl.json",
                           "{'id': 1, 'kind': 'wall', 'points': [[0, -5], [0, 5]]},"
                           "{'id': 2, 'kind': 'wall', 'points': [[-5, 5], [0, 5]]}");
  zoom_in(driver);
  driver_key(driver, "F7 ctrl+Up Return shift+Right Return");
  assert_at(entity(driver, 2)->points.points[1], 5, 5);
  driver_key(driver, "Up Up Up Up ctrl+Return shift+Right Return");
  assert_at(entity(driver, 1)->points.points[1], 10, 5);
  assert_at(entity(driver, 2)->points.points[1], 5, 5);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/nine-rooms/under-forty-gestures", test_under_forty_gestures);
  driver_add_test(driver, "/bank/revising", test_revising);
  driver_add_test(driver, "/bank/revising-by-keyboard", test_revising_by_keyboard);
  driver_add_test(driver, "/bank/detaching-by-keyboard", test_detaching_by_keyboard);
  return g_test_run();
}
