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

/* The grey levels of the display's pixels, from a place on the canvas towards the east. */
static GStrv shades_from(Driver *driver, Vec2 place, int count) {
  GtkWidget *canvas = driver_find(driver, PROWL_TYPE_CANVAS, NULL);
  Vec2 start = widget_to_window(canvas, viewport_to_screen(driver_view(driver), place));
  g_autofree char *picture =
      run_command_line("import -silent -window %lu -crop %dx1+%d+%d -depth 8 -compress none pgm:-",
                       x_window_of(canvas), count, (int)start.x, (int)start.y);
  g_auto(GStrv) header_and_pixels = g_strsplit(picture, "\n", 4);
  return g_regex_split_simple("\\s+", g_strstrip(header_and_pixels[3]), 0, 0);
}

/* A picture that was drawn small and stretched would blur the edge over two pixels or more. */
static gboolean shows_a_sharp_edge(Driver *driver) {
  draw_again(driver_find(driver, PROWL_TYPE_CANVAS, NULL));
  int metre = (int)(2 * driver_view(driver)->zoom);
  g_auto(GStrv) shades = shades_from(driver, vec2(0, 3.3), 2 * metre);
  /* Shades go by the line's ends, since GTK 4.22 on an old Mesa's GLES pales the whole window. */
  gint64 dark = g_ascii_strtoll(shades[0], NULL, 10);
  gint64 contrast = g_ascii_strtoll(shades[g_strv_length(shades) - 1], NULL, 10) - dark;
  int wall = 0;
  int blurred = 0;
  for (char **shade = shades; *shade; shade++) {
    gint64 lighter = g_ascii_strtoll(*shade, NULL, 10) - dark;
    wall += lighter < contrast / 8;
    blurred += lighter >= contrast / 8 && lighter < contrast * 3 / 4;
  }
  return contrast > 80 && ABS(wall - metre) <= 2 && blurred <= 1;
}

/* The display may be some frames behind a window that has just opened. */
static void test_edges_are_sharp(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(
      driver, "sharp.prowl.json",
      "{'id': 1, 'kind': 'wall', 'points': [[0, -10], [0, 10]], 'thickness': 2}");
  wait_until(shows_a_sharp_edge(driver));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/double-scale/click-lands-under-the-pointer",
                  test_click_lands_under_the_pointer);
  driver_add_test(driver, "/double-scale/edges-are-sharp", test_edges_are_sharp);
  return g_test_run();
}
