/* Commands that arrive while the button is still down. */
#include "window/driver.h"

#define CAST                                                                                       \
  "{'id': 1, 'kind': 'player', 'position': [0, 0]},"                                               \
  "{'id': 2, 'kind': 'treasure', 'position': [20, 20]}"

enum { TREASURE = 2 };

static Vec2 treasure_place(Driver *driver) {
  return ((const Entity *)driver_entity(driver, TREASURE))->position;
}

static void test_drag_is_cancelled(Driver *driver) {
  static const char *const keys[] = {"ctrl+z", "w", "Escape", "F5"};
  g_autoptr(GFile) file = driver_open_entities(driver, "dragged.prowl.json", CAST);
  ProwlDocument *document = prowl_editor_get_document(driver_editor(driver));
  /* For the first key to undo. */
  driver_key(driver, "k");
  driver_click_at(driver, vec2(-20, -20));
  g_assert_nonnull(prowl_document_get_undo_name(document));

  for (int i = 0; i < COUNT_OF(keys); i++) {
    driver_key(driver, "v");
    driver_point_at(driver, vec2(20, 20));
    xdotool("mousedown 1");
    driver_point_at(driver, vec2(10, 15));
    assert_at(treasure_place(driver), 10, 15);
    driver_key(driver, keys[i]);
    xdotool("mousemove_relative 9 9 mouseup 1");
    assert_at(treasure_place(driver), 20, 20);
    g_assert_null(prowl_document_get_undo_name(document));
  }

  /* The game has the level as it was before the drag. */
  g_autofree char *played = level_to_text(prowl_session_get_level(driver_session(driver)));
  g_autofree char *saved = test_file_contents(file);
  g_assert_cmpstr(played, ==, saved);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/interruption/drag-is-cancelled", test_drag_is_cancelled);
  return g_test_run();
}
