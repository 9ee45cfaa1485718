/* Without OpenGL nothing can be drawn, but no work may be trapped in the window. */
#include "window/driver.h"

static void test_still_saves(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "blind.prowl.json", FAR_PLAYER);
  g_assert_false(gdk_display_prepare_gl(gdk_display_get_default(), NULL));
  driver_fill(driver, "Seed", "77");
  driver_key(driver, "F5");
  g_assert_nonnull(driver_session(driver));
  driver_key(driver, "Escape");
  driver_key(driver, "ctrl+s");
  g_autofree char *saved = test_file_contents(file);
  assert_contains(saved, "\"seed\": 77");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/no-gl/still-saves", test_still_saves);
  return g_test_run();
}
