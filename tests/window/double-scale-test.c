/* A display with two pixels to each logical one. */
#include "window/driver.h"

static void test_click_lands_under_the_pointer(Driver *driver) {
  driver_open_template(driver, "");
  GtkWidget *canvas = driver_find(driver, PROWL_TYPE_CANVAS, NULL);
  g_assert_cmpint(gtk_widget_get_scale_factor(canvas), ==, 2);
  /* The driver aims by the view, so the view must be in the widget's own pixels. */
  assert_at(driver_view(driver)->size, gtk_widget_get_width(canvas), gtk_widget_get_height(canvas));

  driver_key(driver, "t");
  driver_click_at(driver, vec2(12, -9));
  const Entity *treasure = driver_entity(driver, driver_selected(driver));
  g_assert_nonnull(treasure);
  assert_at(treasure->position, 12, -9);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/double-scale/click-lands-under-the-pointer",
                  test_click_lands_under_the_pointer);
  return g_test_run();
}
