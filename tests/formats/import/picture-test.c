/* What is imported lies where Tiled's own tmxrasterizer paints it. */
#include <cairo.h>

#include "base/mem.h"
#include "base/segment.h"
#include "maps.h"

/* Tiled draws a line and its shadow along each edge of a shape, and a dot on its first point. */
#define EDGE_PIXELS 5.0

typedef enum { BARE, COVERED, UNSURE } PictureFate;

static PictureFate expect(const Level *level, Vec2 point, double margin) {
  PictureFate expectation = BARE;
  LEVEL_FOR_EACH (slot, level, NULL) {
    const Entity *entity = level_get(level, slot);
    if (!box_encloses(box_grow(entity_frame(entity), margin), (Box){point, point}))
      continue;
    for (int i = 0; i < entity->points.count; i++)
      if (segment_point_distance(polygon_edge(entity->points, i), point) < margin)
        return UNSURE;
    if (entity->kind == &wall_kind || !polygon_contains(entity->points, point))
      continue;
    if (property_of(entity, "text"))
      return UNSURE;
    expectation = COVERED;
  }
  return expectation;
}

/* `layer` is the only one to paint, or NULL for all. Every `stride`th pixel is compared. */
static void assert_lines_up(const char *map, const char *layer, const char *kinds, int stride) {
  g_autoptr(Imported) got = import_path(map, kinds);
  g_autoptr(GFile) png = test_file("painted.png", NULL);
  g_autofree char *output = NULL;
  const char *words[] = {"tmxrasterizer", map, g_file_peek_path(png), layer ? "--show-layer" : NULL,
                         layer,           NULL};
  g_assert_cmpint(run_program(words, &output), ==, 0);

  cairo_surface_t *picture = cairo_image_surface_create_from_png(g_file_peek_path(png));
  g_assert_cmpint(cairo_image_surface_get_format(picture), ==, CAIRO_FORMAT_ARGB32);
  const guint32 *pixels = (guint32 *)cairo_image_surface_get_data(picture);
  int width = cairo_image_surface_get_width(picture);
  int height = cairo_image_surface_get_height(picture);
  Vec2 size = level_settings(got->level)->bounds.max;
  double scale = width / size.x;
  assert_near(height / scale, size.y);
  int counts[3] = {0};
  for (int y = 0; y < height; y += stride)
    for (int x = 0; x < width; x += stride) {
      Vec2 point = vec2((x + 0.5) / scale, size.y - (y + 0.5) / scale);
      PictureFate expectation = expect(got->level, point, EDGE_PIXELS / scale);
      if (expectation != UNSURE && (expectation == COVERED) != (pixels[y * width + x] >> 24 > 0))
        g_error("%s: pixel (%d, %d) differs from Tiled's", map, x, y);
      counts[expectation]++;
    }
  g_assert_cmpint(counts[COVERED], >, 1000);
  g_assert_cmpint(counts[BARE], >, counts[UNSURE]);
  cairo_surface_destroy(picture);
}

/* The tile's picture is painted exactly over its collision shape, which no flip leaves alike. */
static void test_turned_and_flipped(void) {
  if (!have_program("tmxrasterizer"))
    return;
  g_autoptr(GFile) fixture =
      g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "formats/import", "turned.tmx", NULL));
  g_autofree char *text = test_file_contents(fixture);
  g_autoptr(GFile) map = test_file("turned.tmx", text);
  g_autoptr(GFile) tile = test_file("tile.png", NULL);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 48, 48);
  cairo_t *cairo = cairo_create(surface);
  cairo_rectangle(cairo, 0, 0, 48, 16);
  cairo_rectangle(cairo, 0, 16, 16, 16);
  cairo_fill(cairo);
  cairo_surface_write_to_png(surface, g_file_peek_path(tile));
  cairo_destroy(cairo);
  cairo_surface_destroy(surface);
  assert_lines_up(g_file_peek_path(map), NULL, "", 2);
}

static void test_samples(void) {
  g_autofree char *shapes = sample_path("tiled/encodings/csv.tmx");
  g_autofree char *zombies = shapes ? sample_path("tiled/zombies/level1.tmx") : NULL;
  if (!zombies || !have_program("tmxrasterizer"))
    return;
  assert_lines_up(shapes, "Objects", "layer=none polyline=wall spawn=marker", 3);
  assert_lines_up(zombies, "Obstacles", "player=marker breakable=none", 11);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/picture/turned-and-flipped", test_turned_and_flipped);
  g_test_add_func("/picture/samples", test_samples);
  return g_test_run();
}
