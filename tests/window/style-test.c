/* The desktop's high contrast, which is on throughout, its large text and its reduced motion. */
#include "app/playtest/play-view.h"
#include "app/playtest/tags.h"
#include "window/driver.h"

#define PLAYER "{'id': 1, 'kind': 'player', 'position': [0, 0]}"

static gboolean has_colour(gpointer widget, Vec2 point, const char *colour) {
  Vec2 pixel = widget_to_window(widget, point);
  settle();
  g_autofree char *listing =
      run_command_line("import -silent -window %lu -crop 1x1+%d+%d -depth 8 txt:-",
                       x_window_of(widget), (int)pixel.x, (int)pixel.y);
  return strstr(listing, colour) != NULL;
}

static void test_high_contrast(Driver *driver) {
  g_settings_set_boolean(driver->settings, "show-grid", FALSE);
  g_autoptr(GFile) file = driver_open_entities(
      driver, "stark.prowl.json",
      PLAYER ", {'id': 2, 'kind': 'wall', 'points': [[20, -9], [20, 9]], 'thickness': 4}");
  gpointer canvas = driver_find(driver, PROWL_TYPE_CANVAS, NULL);
  Vec2 wall = viewport_to_screen(driver_view(driver), vec2(20, 0));
  Vec2 floor = viewport_to_screen(driver_view(driver), vec2(-20, 20));
  wait_until(has_colour(canvas, wall, "#000000") && has_colour(canvas, floor, "#FFFFFF"));
  g_settings_set_string(driver->settings, "style", "dark");
  wait_until(has_colour(canvas, wall, "#FFFFFF") && has_colour(canvas, floor, "#000000"));

  driver_play_paused(driver);
  GtkWidget *panel = gtk_widget_get_parent(driver_find(driver, GTK_TYPE_LABEL, "Paused"));
  wait_until(has_colour(panel, vec2(-5, gtk_widget_get_height(panel) / 2.0), "#000000"));
}

typedef struct {
  Vec2 tag, long_tag;
  int hud;
} TextSizes;

static Vec2 measure_tag(Driver *driver, const char *text) {
  g_autoptr(PangoLayout) layout =
      tag_layout_new(driver_find(driver, PROWL_TYPE_CANVAS, NULL), text, TRUE);
  return tag_size(layout);
}

static TextSizes measure_text(Driver *driver, int dots_per_inch) {
  g_object_set(gtk_settings_get_default(), "gtk-xft-dpi", dots_per_inch * 1024, NULL);
  driver_open_template(driver, "first-steps");
  g_autofree char *too_long = g_strnfill(200, 'n');
  TextSizes sizes = {measure_tag(driver, "Guard room"), measure_tag(driver, too_long), 0};
  driver_play_paused(driver);
  sizes.hud = gtk_widget_get_width(driver_find(driver, GTK_TYPE_LABEL, "Paused"));
  driver_reset(driver);
  return sizes;
}

static void test_large_text(Driver *driver) {
  TextSizes large = measure_text(driver, 144);
  TextSizes usual = measure_text(driver, 96);
  g_assert_cmpfloat_with_epsilon(large.tag.x / usual.tag.x, 1.5, 0.2);
  g_assert_cmpfloat_with_epsilon(large.long_tag.x / usual.long_tag.x, 1.5, 0.2);
  g_assert_cmpfloat_with_epsilon((double)large.hud / usual.hud, 1.5, 0.2);
}

/* The driver has switched animations off. */
static void test_reduced_motion(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "still.prowl.json", PLAYER);
  driver_play_paused(driver);
  const Camera *camera =
      prowl_play_view_get_camera(driver_find(driver, PROWL_TYPE_PLAY_VIEW, NULL));
  double pitch = camera->pitch;
  gtk_widget_activate_action(GTK_WIDGET(driver->window), "win.camera", "s", "top-down");
  wait_until(camera->pitch != pitch);
  assert_near(camera->pitch, 89.9);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/style/high-contrast", test_high_contrast);
  driver_add_test(driver, "/style/large-text", test_large_text);
  driver_add_test(driver, "/style/reduced-motion", test_reduced_motion);
  return g_test_run();
}
