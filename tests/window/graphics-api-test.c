/* Both views draw, in the shader dialect that PROWL_TEST_API asks for: gl, gles or either. */
#include "window/driver.h"

static int count_colours(GtkWidget *view) {
  Vec2 corner = widget_to_window(view, vec2(0, 0));
  draw_again(view);
  g_autofree char *count = run_command_line(
      "import -silent -window %lu -crop 200x200+%d+%d -format %%k info:", x_window_of(view),
      (int)corner.x + gtk_widget_get_width(view) / 2 - 100,
      (int)corner.y + gtk_widget_get_height(view) / 2 - 100);
  return (int)g_ascii_strtoll(count, NULL, 10);
}

static void check_view(Driver *driver) {
  GtkGLArea *view = driver_find(driver, GTK_TYPE_GL_AREA, NULL);
  g_assert_no_error(gtk_gl_area_get_error(view));
  const char *api = gdk_gl_context_get_use_es(gtk_gl_area_get_context(view)) ? "gles" : "gl";
  if (g_getenv("PROWL_TEST_API"))
    g_assert_cmpstr(api, ==, g_getenv("PROWL_TEST_API"));
  wait_until(count_colours(GTK_WIDGET(view)) > 10);
}

static void test_views_draw(Driver *driver) {
  for (int i = 0; mode_at(i); i++) {
    /* GTK draws these, and their soft edges alone would pass for a picture. */
    g_settings_set_boolean(driver->settings, "show-labels", FALSE);
    driver_open_template(driver, mode_at(i)->templates[0].name);
    check_view(driver);
    driver_key(driver, "F5");
    g_assert_nonnull(driver_session(driver));
    check_view(driver);
    driver_reset(driver);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/graphics-api/views-draw", test_views_draw);
  return g_test_run();
}
