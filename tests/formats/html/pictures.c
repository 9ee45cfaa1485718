#include "formats/html/pictures.h"

#include <cairo.h>

#include "play/replay-check.h"
#include "render/framebuffer.h"
#include "render/offscreen.h"
#include "render/renderer-3d.h"

enum { WIDTH = 480, HEIGHT = 320, MOST_SHADES_APART = 12 };

/* A figure covers several times as much. */
#define MOST_DIFFERENT 0.0006

static cairo_surface_t *draw_in_editor(Renderer3D *renderer, const Level *level,
                                       const Replay *replay) {
  PlayOptions options = replay_options(replay);
  World *world = game_build(level, &options, NULL);
  for (guint tick = 0; tick < replay->inputs->len; tick++)
    world_tick(world, g_array_index(replay->inputs, Input, tick));
  g_assert_cmpint(world->status->verdict.outcome, ==, OUTCOME_RUNNING);
  Camera camera = {.size = {WIDTH, HEIGHT}, .zoom = 1};
  CameraAim aim = mode_renderer_of(level->mode)->scene->aim_camera(world, 1);
  camera_update(&camera, &aim, INFINITY);
  g_autofree double *headings = g_new(double, world->actor_count);
  for (int i = 0; i < world->actor_count; i++)
    headings[i] = NAN;

  Framebuffer picture = {0};
  renderer_3d_set_world(renderer, level, world);
  framebuffer_bind(&picture, WIDTH, HEIGHT);
  renderer_3d_draw(renderer,
                   &(Moment){.world = world,
                             .blend = 1,
                             .seconds = (world->status->tick + 1.0) / TICKS_PER_SECOND,
                             .headings = headings,
                             .camera = &camera,
                             .overlays = OVERLAY_VISION,
                             .inspected = NO_ENTITY,
                             .is_calm = true},
                   1);
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  framebuffer_read(&picture, (guint32 *)(void *)cairo_image_surface_get_data(image));
  cairo_surface_mark_dirty(image);
  framebuffer_clear(&picture);
  world_free(world);
  return image;
}

static Colour colour_at(cairo_surface_t *image, int x, int y) {
  const guint32 *pixels = (void *)cairo_image_surface_get_data(image);
  int width = cairo_image_surface_get_width(image);
  return colour_rgb(pixels[CLAMP(y, 0, HEIGHT - 1) * width + CLAMP(x, 0, width - 1)]);
}

/* Two rasterisers may put an edge a pixel apart. */
static gboolean has_near(cairo_surface_t *image, int x, int y, Colour colour) {
  for (int i = 0; i < 9; i++) {
    Colour own = colour_at(image, x + i % 3 - 1, y + i / 3 - 1);
    if (abs(own.red - colour.red) <= MOST_SHADES_APART &&
        abs(own.green - colour.green) <= MOST_SHADES_APART &&
        abs(own.blue - colour.blue) <= MOST_SHADES_APART)
      return TRUE;
  }
  return FALSE;
}

static double share_different(cairo_surface_t *a, cairo_surface_t *b) {
  int count = 0;
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      count += !has_near(a, x, y, colour_at(b, x, y)) || !has_near(b, x, y, colour_at(a, x, y));
  return (double)count / (WIDTH * HEIGHT);
}

static char *picture_path(const char *name, const char *side) {
  const char *kept = g_getenv("PROWL_KEEP_PICTURES");
  return g_strdup_printf("%s/%s-%s.png", kept ? kept : g_get_user_cache_dir(), name, side);
}

static void compare(Renderer3D *renderer, const char *name, const Level *level,
                    const Replay *replay) {
  g_autofree char *page_path = picture_path(name, "page");
  g_autofree char *editor_path = picture_path(name, "editor");
  cairo_surface_t *page = cairo_image_surface_create_from_png(page_path);
  cairo_surface_t *editor = draw_in_editor(renderer, level, replay);
  cairo_surface_write_to_png(editor, editor_path);
  g_assert_cmpint(cairo_image_surface_get_width(page), ==, WIDTH);
  g_assert_cmpint(cairo_image_surface_get_height(page), ==, HEIGHT);
  double share = share_different(page, editor);
  g_test_message("%s: %.3f%% of the pixels differ", name, 100 * share);
  g_assert_cmpfloat(share, <, MOST_DIFFERENT);
  cairo_surface_destroy(page);
  cairo_surface_destroy(editor);
}

#define TYPED                                                                                      \
  "'types': {'Spy': {'kind': 'player', 'look': {'colour': 'purple', 'outfit': 'suit'}},"           \
  "'Boss': {'kind': 'guard', 'look': {'colour': 'teal', 'outfit': 'coat'}},"                       \
  "'Idol': {'kind': 'treasure', 'look': {'colour': 'green', 'model': 'statue'}}},"

static Level *load_level(const char *name) {
  if (!g_str_equal(name, "types"))
    return level_load_template(name, NULL);
  return test_level(
      TYPED, "{'id': 1, 'kind': 'player', 'type': 'Spy', 'position': [0, 0], 'radius': 0.8},"
             "{'id': 2, 'kind': 'guard', 'type': 'Boss', 'position': [5, -2], 'radius': 0.8, "
             "'sense_radius': 3},"
             "{'id': 3, 'kind': 'treasure', 'type': 'Idol', 'position': [-4, -2], 'radius': 1}");
}

/* The first page has its context taken away and given back, so that is compared too. */
#define LOSE_CONTEXT                                                                               \
  "void (window.loser = "                                                                          \
  "document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'))."     \
  "loseContext()"

void test_pictures(Browser *browser) {
  static const struct {
    const char *name;
    guint tick;
  } moments[] = {
      {"bank-heist", 900}, {"museum-heist", 600}, {"crossing", 150}, {"disks", 130}, {"types", 0}};
  g_autoptr(GPtrArray) script = script_new("480x320,calm,drawn");
  g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func((GDestroyNotify)level_unref);
  g_autoptr(GPtrArray) replays = g_ptr_array_new_with_free_func((GDestroyNotify)replay_free);
  for (int i = 0; i < COUNT_OF(moments); i++) {
    Replay *replay = moments[i].tick ? stored_replay(moments[i].name) : replay_new();
    g_array_set_size(replay->inputs, moments[i].tick);
    g_array_set_size(replay->hashes, 0);
    g_ptr_array_add(replays, replay);
    g_ptr_array_add(levels, load_level(moments[i].name));
    g_autofree char *text = replay_to_text(replay);
    g_autofree char *path = picture_path(moments[i].name, "page");
    add_page(script, levels->pdata[i], replay->seed);
    add_file_step(script, "replay", text);
    if (i == 0) {
      add_step(script, "do", LOSE_CONTEXT);
      add_steps(script, "await #card.notice do loser.restoreContext() await #card.menu");
    }
    add_step(script, "picture", path);
  }
  g_free(browse(browser, script));

  Offscreen screen = offscreen_open(
      &(Flavour){"gles", EGL_OPENGL_ES_API, {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE}}, 1, 1);
  Renderer3D *renderer = renderer_3d_new(NULL);
  for (int i = 0; i < COUNT_OF(moments); i++)
    compare(renderer, moments[i].name, levels->pdata[i], replays->pdata[i]);
  renderer_3d_free(renderer);
  offscreen_close(&screen);
}

/* The grass reaches to the foot of a phone's screen. */
void test_upright_range(Browser *browser) {
  g_autoptr(Level) level = load_level("disks");
  g_autoptr(GPtrArray) script = script_new("150x320,calm,drawn");
  g_autofree char *path = picture_path("upright", "page");
  add_page(script, level, NAN);
  add_step(script, "picture", path);
  g_free(browse(browser, script));
  cairo_surface_t *page = cairo_image_surface_create_from_png(path);
  Colour foot = colour_at(page, 75, 319);
  g_assert_cmpint(foot.green, >, foot.blue + 50);
  cairo_surface_destroy(page);
}
