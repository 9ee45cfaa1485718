/* Taking a part of one level into another. */
#include "modes/patrol/model/kinds.h"
#include "window/driver.h"

#define GUARDED_ROOM                                                                               \
  "{'id': 7, 'kind': 'area', 'points': [[0, 0], [8, 0], [8, 8], [0, 8]]},"                         \
  "{'id': 8, 'kind': 'guard', 'position': [4, 4], 'area': 7}"

static void assert_one_guarded_room(Driver *driver) {
  const Level *level = driver_level(driver);
  g_assert_cmpint(driver_count(driver, NULL), ==, 2);
  const GuardEntity *guard =
      (const GuardEntity *)level_get(level, level_next(level, &guard_kind, SETTINGS_SLOT));
  const Entity *area = driver_entity(driver, guard->area);
  g_assert_nonnull(area);
  assert_at(polygon_centre(area->points), guard->entity.position.x, guard->entity.position.y);
}

static void test_paste_between_windows(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "source.prowl.json", GUARDED_ROOM);
  driver_key(driver, "ctrl+a ctrl+c");
  driver_open_template(driver, "");
  driver_key(driver, "ctrl+v");
  wait_until(driver_count(driver, NULL) > 0);
  assert_one_guarded_room(driver);
  driver_key(driver, "ctrl+z");
  g_assert_cmpint(driver_count(driver, NULL), ==, 0);
}

static void test_prefab(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "original.prowl.json", GUARDED_ROOM);
  driver_key(driver, "ctrl+a");
  driver_click(driver, driver_find(driver, GTK_TYPE_MENU_BUTTON, "Prefabs"));
  driver_click(driver, widget_await(driver_find(driver, GTK_TYPE_POPOVER, NULL), GTK_TYPE_BUTTON,
                                    "Save Selection…"));
  driver_await_dialog(driver);
  driver_type(driver, "Guard room");
  driver_answer(driver, "Save");

  driver_open_template(driver, "");
  driver_click(driver, driver_find(driver, GTK_TYPE_MENU_BUTTON, "Prefabs"));
  driver_click(driver, driver_find(driver, GTK_TYPE_LABEL, "Guard room"));
  driver_click_at(driver, vec2(-6, 5));
  assert_one_guarded_room(driver);
  const Level *level = driver_level(driver);
  assert_at(level_get(level, level_next(level, &guard_kind, SETTINGS_SLOT))->position, -6, 5);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/reuse/paste-between-windows", test_paste_between_windows);
  driver_add_test(driver, "/reuse/prefab", test_prefab);
  return g_test_run();
}
