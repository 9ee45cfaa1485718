/* The SVG map as an XML parser reads it, and the PNG map as pixels. */
#include <cairo.h>

#include "exports.h"

static char *query(const char *path, const char *xpath) {
  char *output = NULL;
  g_assert_cmpint(run_program((const char *[]){"xmllint", "--xpath", xpath, path, NULL}, &output),
                  ==, 0);
  return g_strchomp(output);
}

static void assert_query(const char *path, const char *xpath, const char *expected) {
  g_autofree char *found = query(path, xpath);
  g_assert_cmpstr(found, ==, expected);
}

/* Round the points of SVG path data. */
static Box box_of_path(const char *data) {
  Box box = box_empty();
  for (char *at = (char *)data; *(at += strspn(at, "MLCZ ")) && *at != '"';) {
    double x = g_ascii_strtod(at, &at);
    box = box_include(box, vec2(x, g_ascii_strtod(at, &at)));
  }
  return box;
}

static Box box_of(const char *path, const char *class) {
  g_autofree char *xpath = g_strdup_printf("string(//*[@class='%s']/*[@d]/@d)", class);
  g_autofree char *data = query(path, xpath);
  return box_of_path(data);
}

static void test_svg(void) {
  if (!have_program("xmllint"))
    return;
  g_autoptr(Level) level = awkward_level();
  g_autofree char *path = export_level_as("svg", level);
  static const char *const names[] = {AWKWARD_NAMES};
  for (int i = 0; i < COUNT_OF(names); i++) {
    g_autofree char *xpath = g_strdup_printf("count(//*[name()='text'][.='%s'])", names[i]);
    assert_query(path, xpath, "1");
  }
  assert_query(path, "count(//*[@class='route'])", "3");
  assert_query(path, "count(//*[@class='treasure'])", "4");
  assert_query(path, "string(//*[@class='legend']/*[.='Treasure']/following-sibling::*)", "4");
  assert_query(path, "count(//*[@class='legend']/*[.='Treasure Field'])", "0");

  /* The exit is 2 m square, and south of the obstacle. */
  Box exit = box_of(path, "exit");
  g_autofree char *metres = query(path, "string(//*[@class='scale']/*[last()])");
  g_assert_cmpfloat_with_epsilon(box_size(box_of(path, "scale")).x / g_ascii_strtod(metres, NULL),
                                 box_size(exit).x / 2, 0.05);
  g_assert_cmpfloat(exit.min.y, >, box_of(path, "obstacle").max.y);
}

static void test_names_keep_apart(void) {
  if (!have_program("xmllint"))
    return;
  enum { NAMES = 150 };
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);
  g_autoptr(GString) json = g_string_new(NULL);
  for (int id = 0; id < NAMES; id++)
    g_string_append_printf(
        json, "%s{'id': %d, 'kind': 'key', 'name': 'Key %d', 'position': [%d, %d]}", id ? ", " : "",
        id, id, g_rand_int_range(rand, -12, 12), g_rand_int_range(rand, -12, 12));
  g_autoptr(Level) level = test_level("", json->str);
  g_auto(GStrv) notes = NULL;
  g_autofree char *path = export_as("svg", (ExportJob){.level = level}, &notes);
  g_autofree char *plates = query(path, "/*/*[name()='text']/preceding-sibling::*[1]/@d");
  g_auto(GStrv) lines = g_strsplit(plates, "\n", -1);
  int shown = (int)g_strv_length(lines);
  g_assert_cmpint(shown, >, 20);
  for (int i = 0; i < shown; i++)
    for (int j = 0; j < i; j++)
      g_assert_false(box_overlaps(box_of_path(strchr(lines[i], '"') + 1),
                                  box_of_path(strchr(lines[j], '"') + 1)));
  g_autofree char *note = g_strdup_printf("%d names are not shown", NAMES - shown);
  assert_contains(notes[g_strv_length(notes) - 1], note);
  assert_query(path, "count(//*[@class='key']/*[name()='title'])", "150");
}

/* A row of blocks from x = 0 to 30, each narrower than its name. */
static void test_names_keep_off_walls(void) {
  if (!have_program("xmllint"))
    return;
  g_autoptr(GString) json = g_string_new(FAR_PLAYER);
  for (int x = 0; x < 30; x++)
    g_string_append_printf(json,
                           ", {'id': %d, 'kind': 'obstacle', 'name': 'collision', 'points': "
                           "[[%d, 0], [%d, 0], [%d, 1], [%d, 1]]}",
                           1000 + x, x, x + 1, x + 1, x);
  g_autoptr(Level) level = test_level("", json->str);
  g_autofree char *path = export_level_as("svg", level);
  g_autofree char *plate_text =
      query(path, "/*/*[name()='text'][.='collision']/preceding-sibling::*[1]/@d");
  g_autofree char *block_text = query(path, "//*[@class='obstacle']/*[name()='path']/@d");
  g_auto(GStrv) plates = g_strsplit(plate_text, "\n", -1);
  g_auto(GStrv) blocks = g_strsplit(block_text, "\n", -1);
  g_assert_cmpuint(g_strv_length(plates), >=, 4);
  g_assert_cmpuint(g_strv_length(blocks), >=, 30);
  for (char **plate = plates; *plate; plate++)
    for (char **block = blocks; *block; block++)
      g_assert_false(
          box_overlaps(box_of_path(strchr(*plate, '"') + 1), box_of_path(strchr(*block, '"') + 1)));
}

/* In a field 20 m wide, one disk flies from the middle to the east edge and one never enters. */
static void test_flights(void) {
  if (!have_program("xmllint"))
    return;
  g_autofree char *text =
      json_quotes("{'format': 'prowl-level', 'version': 1, 'mode': 'disks', 'rules': {'flights': ["
                  " {'round': 1, 'trial': 1, 'position': [0, 5], 'velocity': [3, 0], 'size': 0.1},"
                  " {'round': 1, 'trial': 2, 'position': [0, 50], 'velocity': [0, 3]}]},"
                  " 'entities': [{'id': 1, 'kind': 'field', 'points': [[-10, 0], [10, 0], [10, "
                  "10], [-10, 10]]}]}");
  g_autoptr(Level) level = level_parse(text, -1, "disks", NULL);
  g_autofree char *path = export_level_as("svg", level);
  assert_query(path, "count(//*[@class='ways']/*[@stroke-dasharray])", "1");
  Box field = box_of(path, "field");
  Box flight = box_of(path, "ways");
  g_assert_cmpfloat_with_epsilon(flight.min.x, box_centre(field).x, 0.1);
  g_assert_cmpfloat_with_epsilon(flight.max.x, field.max.x, box_size(field).x / 100);
}

static guint32 pixel_at(cairo_surface_t *picture, Vec2 place) {
  const guchar *row = cairo_image_surface_get_data(picture) +
                      (ptrdiff_t)(2 * place.y) * cairo_image_surface_get_stride(picture);
  return ((const guint32 *)row)[(int)(2 * place.x)] & 0xffffff;
}

/* The picture is the drawing, at twice the size. */
static void test_png(void) {
  if (!have_program("xmllint"))
    return;
  g_autoptr(Level) level = awkward_level();
  g_autofree char *svg = export_level_as("svg", level);
  g_autofree char *png = export_level_as("png", level);
  g_autofree char *width = query(svg, "string(/*/@width)");
  cairo_surface_t *picture = cairo_image_surface_create_from_png(png);
  g_assert_cmpint(cairo_image_surface_get_width(picture), ==, 2 * g_ascii_strtoll(width, NULL, 10));
  g_assert_cmphex(pixel_at(picture, box_centre(box_of(svg, "wall"))), ==, 0x3d3846);
  Box obstacle = box_of(svg, "obstacle");
  Vec2 in_arm = vec2_lerp(obstacle.min, obstacle.max, 0.1);
  g_assert_cmphex(pixel_at(picture, in_arm), ==, 0xcfccd4);
  g_assert_cmphex(pixel_at(picture, vec2(box_centre(obstacle).x, in_arm.y)), >, 0xe00000);
  cairo_surface_destroy(picture);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/map/svg", test_svg);
  g_test_add_func("/map/names-keep-apart", test_names_keep_apart);
  g_test_add_func("/map/names-keep-off-walls", test_names_keep_off_walls);
  g_test_add_func("/map/flights", test_flights);
  g_test_add_func("/map/png", test_png);
  return g_test_run();
}
