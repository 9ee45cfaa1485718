/* Building the nine-room level from nothing, with the gestures counted. */
#include "modes/patrol/model/kinds.h"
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
  for (int y = -13; y < 15; y += 10)
    for (int x = -10; x < 15; x += 10)
      driver_click_at(driver, vec2(x, y));
  driver_key(driver, "p");
  driver_click_at(driver, vec2(-14, -13));
  driver_key(driver, "f");
  driver_drag(driver, vec2(-14, -14), vec2(14, 14));
}

static double wall_length(const Level *level) {
  double length = 0;
  LEVEL_FOR_EACH (slot, level, &wall_kind) {
    Polygon line = level_get(level, slot)->points;
    for (int i = 1; i < line.count; i++)
      length += vec2_distance(line.points[i - 1], line.points[i]);
  }
  return length;
}

static void check_level(Driver *driver) {
  const Level *level = driver_level(driver);
  double thickness = level_get(level, level_next(level, &wall_kind, SETTINGS_SLOT))->thickness;
  /* Eight lines of 30 m, less twelve openings that are 2 m clear of the walls' round ends. */
  assert_near(wall_length(level), 8 * 30 - 12 * (2 + thickness));
  g_assert_cmpint(driver_count(driver, &area_kind), ==, 9);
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

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/nine-rooms/under-forty-gestures", test_under_forty_gestures);
  return g_test_run();
}
