/* The SVG map as an XML parser reads it, and the PNG map as pixels. */
#include <cairo.h>

#include "exports.h"
#include "formats/map-image/sheet-painter.h"
#include "model/drawing.h"
#include "modes/patrol/model/kinds.h"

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

static void test_stealth_legend(void) {
  static const char *const rows[][2] = {{"Light", "1"},         {"Starts Off", "2"},
                                        {"Camera", "1"},        {"Optional", "1"},
                                        {"Opens by Hand", "1"}, {"Low Obstacle", "1"}};
  if (!have_program("xmllint"))
    return;
  g_autoptr(Level) level = test_level(
      "'rules': {'dark': true},",
      "{'id': 1, 'kind': 'light', 'position': [0, 0]},"
      "{'id': 2, 'kind': 'light', 'position': [20, 0], 'on': false},"
      "{'id': 3, 'kind': 'light', 'position': [30, 0], 'on': false},"
      "{'id': 4, 'kind': 'camera', 'position': [0, 20]},"
      "{'id': 5, 'kind': 'treasure', 'position': [9, 9], 'optional': true},"
      "{'id': 6, 'kind': 'door', 'points': [[0, -9], [2, -9]], 'manual': true},"
      "{'id': 7, 'kind': 'obstacle', 'points': [[1, 1], [2, 1], [2, 2]], 'barrier': 'low'}");
  g_autofree char *path = export_level_as("svg", level);
  for (int i = 0; i < COUNT_OF(rows); i++) {
    g_autofree char *xpath =
        g_strdup_printf("string(//*[@class='legend']/*[.='%s']/following-sibling::*)", rows[i][0]);
    assert_query(path, xpath, rows[i][1]);
  }
  assert_query(path, "count(//*[@class='legend']/*[.='Unlit' or .='Lit at the Start'])", "2");

  /* The darkness, 100 m wide, and one pool. In the dark the camera sees 1.5 m. */
  assert_query(path, "count(//*[@class='lighting']/*)", "2");
  g_assert_cmpfloat_with_epsilon(
      100 * box_size(box_of(path, "sights")).x / box_size(box_of(path, "lighting")).x, 1.5, 0.03);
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

/* The SVG paths of an entity, on a sheet where a metre is 10 pixels and the origin is at the foot.
 */
static GStrv paths_of(const Entity *entity) {
  Sheet sheet;
  sheet_init(&sheet, vec2(100, 100), TRUE);
  SheetPainter painter = sheet_painter_new(&sheet, vec2(0, 100), 10, 1);
  Drawing drawing = {.painter = &painter.painter, .palette = palette_get(FALSE, FALSE)};
  g_string_truncate(sheet.svg, 0);
  for (DrawPass pass = PASS_GROUND; pass <= PASS_BODY; pass++)
    drawing_add_entity(&drawing, entity, pass);
  GStrv paths = g_strsplit(sheet.svg->str + strlen("<path d=\""), "<path d=\"", -1);
  sheet_clear(&sheet);
  return paths;
}

static void test_bare_kind_is_drawn_by_its_shape(void) {
  static const struct {
    Shape shape;
    Box box;
  } cases[] = {{SHAPE_POINT, {{10, 60}, {30, 80}}},
               {SHAPE_LINE, {{10, 40}, {50, 90}}},
               {SHAPE_POLYGON, {{10, 40}, {50, 90}}}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    Kind kind = {.shape = cases[i].shape, .hue = HUE_PURPLE};
    Entity entity = {.kind = &kind,
                     .position = {2, 3},
                     .radius = 1,
                     .points = {(Vec2[]){{1, 1}, {5, 1}, {5, 6}}, 3}};
    g_auto(GStrv) paths = paths_of(&entity);
    assert_contains(paths[0], "#9141ac");
    assert_at(box_of_path(paths[0]).min, cases[i].box.min.x, cases[i].box.min.y);
    assert_at(box_of_path(paths[0]).max, cases[i].box.max.x, cases[i].box.max.y);
  }
}

/* A U of 40 m² has 4,000 px², which stripes 8 px apart cover with about 500 px of line. */
static void test_stripes_fill_a_concave_outline(void) {
  Vec2 corners[] = {{1, 1}, {9, 1}, {9, 9}, {7, 9}, {7, 3}, {3, 3}, {3, 9}, {1, 9}};
  ObstacleEntity block = {
      .entity = {.kind = &obstacle_kind, .points = {corners, COUNT_OF(corners)}}};
  g_auto(GStrv) paths = paths_of(&block.entity);
  g_auto(GStrv) stripes = g_strsplit(paths[1] + 1, "M", -1);
  double length = 0;
  for (char **stripe = stripes; *stripe; stripe++) {
    Box box = box_of_path(*stripe);
    length += vec2_length(box_size(box));
    g_assert_true(polygon_contains(block.entity.points,
                                   vec2(box_centre(box).x / 10, 10 - box_centre(box).y / 10)));
  }
  g_assert_cmpfloat_with_epsilon(length, 500, 25);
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
  g_assert_cmphex(pixel_at(picture, in_arm), ==, 0xd5d2d8);
  g_assert_cmphex(pixel_at(picture, vec2(box_centre(obstacle).x, in_arm.y)), >, 0xe00000);
  cairo_surface_destroy(picture);
}

static void test_legend_lists_types(void) {
  if (!have_program("xmllint"))
    return;
  g_autoptr(Level) level = test_level("'types': {'Wall': {'kind': 'guard', 'look': {'colour': "
                                      "'green'}}, 'a<b': {'kind': 'marker'}},",
                                      FAR_PLAYER ", {'id': 2, 'type': 'Wall', 'position': [0, 0]}, "
                                                 "{'id': 3, 'type': 'Wall', 'position': [3, 0]},"
                                                 "{'id': 4, 'kind': 'guard', 'position': [6, 0]}, "
                                                 "{'id': 5, 'type': 'a<b', 'position': [9, 0]}");
  g_autofree char *path = export_level_as("svg", level);
  assert_query(path, "string(//*[@class='legend']/*[.='Wall']/following-sibling::*)", "2");
  assert_query(path, "string(//*[@class='legend']/*[.='Guard']/following-sibling::*)", "1");
  assert_query(path, "string(//*[@class='legend']/*[.='a<b']/following-sibling::*)", "1");
  assert_query(path, "count(//*[@class='guard'][*/@fill='#26a269'])", "2");
  assert_query(path, "count(//*[@class='legend']/*[@fill='#26a269'])", "1");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/map/svg", test_svg);
  g_test_add_func("/map/stealth-legend", test_stealth_legend);
  g_test_add_func("/map/legend-lists-types", test_legend_lists_types);
  g_test_add_func("/map/names-keep-apart", test_names_keep_apart);
  g_test_add_func("/map/names-keep-off-walls", test_names_keep_off_walls);
  g_test_add_func("/map/flights", test_flights);
  g_test_add_func("/map/bare-kind-is-drawn-by-its-shape", test_bare_kind_is_drawn_by_its_shape);
  g_test_add_func("/map/stripes-fill-a-concave-outline", test_stripes_fill_a_concave_outline);
  g_test_add_func("/map/png", test_png);
  return g_test_run();
}
