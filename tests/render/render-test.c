/* The renderers, on a GL and a GLES context that have no display. */
#include "modes/patrol/model/kinds.h"
#include "render/canvas-cache.h"
#include "render/framebuffer.h"
#include "render/gl-painter.h"
#include "render/offscreen.h"
#include "render/renderer-3d.h"
#include "scene/figure.h"
#include "support/gestures.h"
#include "support/levels.h"

enum { SIZE = 400 };

#define PLAYER "{'id': 1, 'kind': 'player', 'position': [0, 0]}"

typedef struct {
  Offscreen offscreen;
  Colour pixels[SIZE][SIZE]; /* the bottom row first */
} Screen;

static void screen_open(Screen *screen, gconstpointer flavour) {
  screen->offscreen = offscreen_open(flavour, SIZE, SIZE);
}

static void screen_close(Screen *screen, gconstpointer flavour) {
  offscreen_close(&screen->offscreen);
}

static void screen_read(Screen *screen) {
  glReadPixels(0, 0, SIZE, SIZE, GL_RGBA, GL_UNSIGNED_BYTE, screen->pixels);
  g_assert_cmphex(glGetError(), ==, GL_NO_ERROR);
}

static Camera camera_for(const Trial *trial) {
  Camera camera = {CAMERA_FOLLOW, {SIZE, SIZE}, .zoom = 0.6};
  CameraAim aim = mode_renderer_of(&patrol_mode)->scene->aim_camera(trial->world, 1);
  camera_update(&camera, &aim, INFINITY);
  return camera;
}

static Renderer3D *renderer_for(const Trial *trial) {
  g_autoptr(GError) error = NULL;
  Renderer3D *renderer_3d = renderer_3d_new(&error);
  g_assert_no_error(error);
  renderer_3d_set_world(renderer_3d, trial->level, trial->world);
  return renderer_3d;
}

static void draw_with(Renderer3D *renderer_3d, Screen *screen, const Trial *trial) {
  Camera camera = camera_for(trial);
  double headings[] = {NAN, NAN};
  g_assert_cmpint(trial->world->actor_count, <=, COUNT_OF(headings));
  renderer_3d_draw(renderer_3d,
                   &(Moment){trial->world, .blend = 1, .headings = headings, .camera = &camera,
                             .inspected = NO_ENTITY},
                   1);
  screen_read(screen);
}

static void draw_game(Screen *screen, const Trial *trial) {
  Renderer3D *renderer_3d = renderer_for(trial);
  draw_with(renderer_3d, screen, trial);
  renderer_3d_free(renderer_3d);
}

/* Counts in a square round a point above the ground. */
static int count_near(const Screen *screen, const Trial *trial, Vec2 place, double height,
                      gboolean (*matches)(Colour)) {
  enum { REACH = 12 };
  Camera camera = camera_for(trial);
  Vec2 point;
  g_assert_true(camera_project(&camera, place, height, &point));
  g_assert_true(box_encloses((Box){{0, 0}, {SIZE, SIZE}}, box_around(point, REACH + 1)));
  int count = 0;
  for (int y = -REACH; y < REACH; y++)
    for (int x = -REACH; x < REACH; x++)
      count += matches(screen->pixels[SIZE - 1 - (int)point.y + y][(int)point.x + x]);
  return count;
}

static gboolean is_blue(Colour colour) {
  return colour.blue > 150 && colour.blue > 2 * colour.red;
}
static gboolean is_red(Colour colour) {
  return colour.red > 150 && colour.red > 2 * colour.green && colour.red > 2 * colour.blue;
}

/* The camera looks north, so the wall hides the player's legs. */
static void test_player_shows_through_walls(Screen *screen, gconstpointer data) {
  g_autoptr(Trial) trial =
      trial_new("", PLAYER ", {'id': 2, 'kind': 'wall', 'points': [[-9, -0.62], [9, -0.62]]}");
  draw_game(screen, trial);
  g_assert_cmpint(count_near(screen, trial, vec2(0, 0), 0, is_blue), >, 150);
  g_assert_cmpint(count_near(screen, trial, vec2(2, 0), 0, is_blue), ==, 0);

  /* In the open its legs are dark, so that blue was the silhouette. */
  g_autoptr(Trial) open = trial_new("", PLAYER);
  draw_game(screen, open);
  g_assert_cmpint(count_near(screen, open, vec2(0, 0), 0, is_blue), <, 75);
}

static void test_chasing_guard_has_a_red_mark(Screen *screen, gconstpointer data) {
  for (int chases = 0; chases < 2; chases++) {
    g_autofree char *entities = g_strdup_printf(
        PLAYER ", {'id': 2, 'kind': 'guard', 'position': [2, 0], 'sense_radius': %d}", 9 * chases);
    g_autoptr(Trial) trial = trial_new("", entities);
    trial_wait(trial, 3);
    g_assert_cmpint(g_str_equal(trial_state(trial, 2), "chase"), ==, chases);
    draw_game(screen, trial);
    int red =
        count_near(screen, trial, vec2_add(trial_place(trial, 2), vec2(0, 0.65)), 2.3, is_red);
    if (chases)
      g_assert_cmpint(red, >, 100);
    else
      g_assert_cmpint(red, ==, 0);
  }
}

static gboolean looks_lit(const Screen *screen, const Trial *trial, Vec2 place, double height) {
  Camera camera = camera_for(trial);
  Vec2 point;
  g_assert_true(camera_project(&camera, place, height, &point));
  g_assert_true(box_contains((Box){{0, 0}, {SIZE - 1, SIZE - 1}}, point));
  return screen->pixels[SIZE - 1 - (int)point.y][(int)point.x].red > 80;
}

/* All of the floor south of the player, but for the very edges of the light. */
static int assert_floor_agrees(const Screen *screen, const Trial *trial) {
  const PatrolWorld *world = trial->patrol;
  int lit = 0;
  for (int i = 0; i < 30 * 5; i++) {
    int row = i / 30;
    Vec2 place = vec2_add(trial_place(trial, 1), vec2(-2.9 + 0.2 * (i % 30), -0.9 - 0.3 * row));
    gboolean is_lit = lighting_is_lit(&world->lighting, &world->collision, place);
    Vec2 corners[4];
    gboolean is_at_edge = FALSE;
    box_corners(box_around(place, 0.1), corners);
    for (int corner = 0; corner < 4; corner++)
      is_at_edge |= lighting_is_lit(&world->lighting, &world->collision, corners[corner]) != is_lit;
    if (!is_at_edge)
      g_assert_cmpint(looks_lit(screen, trial, place, 0), ==, is_lit);
    lit += is_lit;
  }
  return lit;
}

/* The lamp is behind a door to the north, and shines through it on the floor south of the player.
 */
static void test_light_agrees_with_the_rules(Screen *screen, gconstpointer data) {
  g_autoptr(Trial) trial =
      trial_new("'rules': {'dark': true},", PLAYER
                ", {'id': 2, 'kind': 'light', 'position': [0, 4], 'radius': 6}"
                ", {'id': 3, 'kind': 'door', 'points': [[-0.8, 1], [0.8, 1]], 'manual': true}"
                ", {'id': 4, 'kind': 'wall', 'points': [[-9, 1], [-0.8, 1]]}"
                ", {'id': 5, 'kind': 'wall', 'points': [[9, 1], [0.8, 1]]}"
                ", {'id': 6, 'kind': 'light', 'position': [2.5, 0.3], 'radius': 1}");
  Renderer3D *renderer_3d = renderer_for(trial);
  draw_with(renderer_3d, screen, trial);
  g_assert_cmpint(assert_floor_agrees(screen, trial), ==, 0);
  g_assert_true(looks_lit(screen, trial, vec2(2.1, 0.8), 0.7));
  g_assert_false(looks_lit(screen, trial, vec2(-2.1, 0.8), 0.7));
  trial_hold(trial, (Input){.use = true}, 1);
  draw_with(renderer_3d, screen, trial);
  g_assert_cmpint(assert_floor_agrees(screen, trial), >, 30);
  renderer_3d_free(renderer_3d);
}

/* The walk takes the camera far beyond the ground that the light was first drawn for. */
static void test_dark_area_far_away(Screen *screen, gconstpointer data) {
  g_autoptr(Trial) trial =
      trial_new("'rules': {'player_speed': 6},",
                PLAYER ", {'id': 2, 'kind': 'area', 'dark': true, 'floor': 'concrete',"
                       "'points': [[40, -9], [49, -9], [49, 9], [40, 9]]}");
  Renderer3D *renderer_3d = renderer_for(trial);
  draw_with(renderer_3d, screen, trial);
  g_assert_cmpint(assert_floor_agrees(screen, trial), ==, 150);
  trial_move(trial, 1, 0, 400);
  draw_with(renderer_3d, screen, trial);
  g_assert_cmpint(assert_floor_agrees(screen, trial), ==, 75);
  renderer_3d_free(renderer_3d);
}

static void test_picture_is_read_top_first(Screen *screen, gconstpointer data) {
  Framebuffer framebuffer = {0};
  guint32 pixels[3];
  framebuffer_bind(&framebuffer, 1, 3);
  glEnable(GL_SCISSOR_TEST);
  for (int row = 0; row < 3; row++) {
    glScissor(0, row, 1, 1);
    glClearColor(row == 0 ? 1 : 0, row == 1 ? 1 : 0, row == 2 ? 1 : 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
  }
  framebuffer_read(&framebuffer, pixels);
  g_assert_cmphex(pixels[0], ==, 0xff0000ff);
  g_assert_cmphex(pixels[1], ==, 0xff00ff00);
  g_assert_cmphex(pixels[2], ==, 0xffff0000);
  framebuffer_clear(&framebuffer);
}

/* How many pixels are black along a row or a column. None may be grey. */
static int count_inked(const Colour *first, int stride) {
  int count = 0;
  for (int i = 0; i < SIZE; i++) {
    int light = first[i * stride].red;
    g_assert_cmpint(MIN(light, 255 - light), <=, 1);
    count += light <= 1;
  }
  return count;
}

static void test_thin_lines_are_crisp(Screen *screen, gconstpointer data) {
  g_autoptr(GError) error = NULL;
  Painter2D *painter = gl_painter_new(&error);
  g_assert_no_error(error);
  for (int scale = 1; scale <= 2; scale++)
    for (int step = 0; step < 7; step++) {
      double offset = 0.013 * step; /* a seventh of a pixel, or so */
      double size = (double)SIZE / scale;
      gl_painter_begin(painter, &(Viewport){{0, 0}, 11, {size, size}}, scale, 1);
      painter_line(painter, (Segment){{offset, -99}, {offset, 99}}, 1, colour_rgb(0));
      painter_line(painter, (Segment){{-99, offset}, {99, offset}}, 1, colour_rgb(0));
      gl_painter_finish(painter, vec2(0, 0), &(Colour)RGB(0xffffff));
      screen_read(screen);
      g_assert_cmpint(count_inked(&screen->pixels[20][0], 1), ==, scale);
      g_assert_cmpint(count_inked(&screen->pixels[0][20], SIZE), ==, scale);
    }
  gl_painter_free(painter);
}

static ProwlEditor *editor_with_rooms(int across) {
  g_autoptr(GString) entities = g_string_new(PLAYER);
  for (int room = 0; room < across * across; room++) {
    int x = room % across * 6 - 3 * across;
    int y = room / across * 6 - 3 * across;
    g_string_append_printf(
        entities,
        ",{'id': %d, 'kind': 'wall', 'points': [[%d, %d], [%d, %d]]}"
        ",{'id': %d, 'kind': 'area', 'points': [[%d, %d], [%d, %d], [%d, %d]], 'cover': true}"
        ",{'id': %d, 'kind': 'guard', 'position': [%d, %d], 'sense_radius': 3, " SQUARE_ROUTE "}",
        3 * room + 2, x, y, x + 4, y, 3 * room + 3, x, y + 2, x + 3, y + 2, x, y + 5, 3 * room + 4,
        x + 1, y + 1);
  }
  g_autoptr(Level) level = test_level("", entities->str);
  return editor_for_level(level);
}

/* The smoothing of a stray pixel may differ. A seam or a stale dot spoils dozens. */
static void assert_same_as_afresh(Screen *screen, CanvasCache *kept, const CanvasView *canvas,
                                  int scale) {
  canvas_cache_draw(kept, canvas, scale);
  screen_read(screen);
  g_autofree guint8 *seen = g_memdup2(screen->pixels, sizeof screen->pixels);
  CanvasCache *fresh = canvas_cache_new();
  canvas_cache_draw(fresh, canvas, scale);
  canvas_cache_free(fresh);
  screen_read(screen);
  int wrong = 0;
  int inked = 0;
  for (gsize i = 0; i < sizeof screen->pixels; i++) {
    wrong += abs(seen[i] - ((guint8 *)screen->pixels)[i]) > 40;
    inked += seen[i] < 128;
  }
  g_assert_cmpint(wrong, <, 12);
  g_assert_cmpint(inked, >, 1000);
}

static void forget_region(ProwlEditor *editor, const Box *region, CanvasCache *cache) {
  canvas_cache_forget_region(cache, *region);
}

static void test_kept_picture_is_right(Screen *screen, gconstpointer data) {
  static const Vec2 pans[] = {{0, 0}, {7, 3.4}, {-31.2, 0}, {5, -48}};
  g_autoptr(ProwlEditor) editor = editor_with_rooms(30);
  Painter2D *painter = gl_painter_new(NULL);
  for (int scale = 1; scale <= 2; scale++) {
    double size = (double)SIZE / scale;
    CanvasView canvas = {painter,
                         editor,
                         {{0, 0}, scale == 1 ? 1.5 : 11, {size, size}},
                         palette_get(FALSE, FALSE),
                         .shows_grid = TRUE,
                         .shows_vision = TRUE};
    g_assert_cmpint(canvas_view_is_crowded(&canvas), ==, scale == 1);
    CanvasCache *kept = canvas_cache_new();
    gulong watch = g_signal_connect(editor, "damaged", G_CALLBACK(forget_region), kept);
    for (int i = 0; i < COUNT_OF(pans); i++) {
      viewport_pan(&canvas.view, pans[i]);
      assert_same_as_afresh(screen, kept, &canvas, scale);
    }
    prowl_editor_select_all(editor, &player_kind);
    arrange_nudge(editor, vec2(4, 3));
    prowl_editor_select(editor, NULL, 0);
    assert_same_as_afresh(screen, kept, &canvas, scale);
    g_signal_handler_disconnect(editor, watch);
    canvas_cache_free(kept);
  }
  gl_painter_free(painter);
}

static void assert_ground(Screen *screen, const CanvasView *canvas, Vec2 place, Colour wanted) {
  CanvasCache *cache = canvas_cache_new();
  canvas_cache_draw(cache, canvas, 1);
  canvas_cache_free(cache);
  screen_read(screen);
  Vec2 point = viewport_to_screen(&canvas->view, place);
  g_assert_cmphex(colour_to_rgb(screen->pixels[SIZE - (int)point.y][(int)point.x]), ==,
                  colour_to_rgb(wanted));
}

/* A door stands 2 m east of a lamp that shines 8 m. */
static void test_shadows_follow_a_drag(Screen *screen, gconstpointer data) {
  g_autoptr(Level) level = test_level("'rules': {'dark': true},",
                                      "{'id': 1, 'kind': 'light', 'position': [0, 0], 'radius': 8},"
                                      "{'id': 2, 'kind': 'door', 'points': [[2, -1], [2, 1]]}");
  g_autoptr(ProwlEditor) editor = editor_for_level(level);
  const Palette *palette = palette_get(TRUE, FALSE);
  CanvasView canvas = {.painter = gl_painter_new(NULL),
                       .editor = editor,
                       .view = {{0, 0}, 20, {SIZE, SIZE}},
                       .palette = palette,
                       .shows_light = TRUE};
  assert_ground(screen, &canvas, vec2(5, 0), palette->unlit);
  assert_ground(screen, &canvas, vec2(5, 4), palette->lamplit);
  assert_ground(screen, &canvas, vec2(-9, 0), palette->unlit);

  start_drag(editor, AT(0, 0), AT(4, -3));
  assert_ground(screen, &canvas, vec2(5, 0), palette->lamplit);
  prowl_editor_cancel(editor);

  /* Neither the lamp nor the door is in this view. */
  canvas.view = (Viewport){{6, 3}, 200, {SIZE, SIZE}};
  assert_ground(screen, &canvas, vec2(6, 2.5), palette->unlit);
  assert_ground(screen, &canvas, vec2(5.5, 3.8), palette->lamplit);
  canvas.shows_light = FALSE;
  assert_ground(screen, &canvas, vec2(6, 2.5), palette->paper);
  gl_painter_free(canvas.painter);
}

/* Bank Heist has lamps that shine through doorways into the sight of guards. */
static void test_kept_cones_are_right(Screen *screen, gconstpointer data) {
  g_autoptr(Level) level = level_load_template("bank-heist", NULL);
  g_autoptr(ProwlEditor) editor = editor_for_level(level);
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  CanvasView canvas = {.painter = gl_painter_new(NULL),
                       .editor = editor,
                       .view = {{18, 14}, 11, {SIZE, SIZE}},
                       .palette = palette_get(FALSE, FALSE),
                       .shows_vision = TRUE,
                       .shows_light = TRUE};
  const Kind *kinds[] = {&light_kind, &obstacle_kind, &opening_kind,
                         &door_kind,  &guard_kind,    &light_kind};
  CanvasCache *kept = canvas_cache_new();
  g_signal_connect(editor, "damaged", G_CALLBACK(forget_region), kept);
  canvas_cache_draw(kept, &canvas, 1);
  for (int i = 0; i < COUNT_OF(kinds); i++) {
    int slot = level_next(level, kinds[i], SETTINGS_SLOT);
    for (int skipped = g_rand_int_range(rand, 0, 3); skipped > 0; skipped--)
      slot = level_next(level, kinds[i], slot);
    prowl_editor_select(editor, &slot, 1);
    arrange_nudge(editor, vec2(2, 1));
    prowl_editor_select(editor, NULL, 0);
    canvas_cache_draw(kept, &canvas, 1);
    screen_read(screen);
    g_autofree void *seen = g_memdup2(screen->pixels, sizeof screen->pixels);
    CanvasCache *fresh = canvas_cache_new();
    canvas_cache_draw(fresh, &canvas, 1);
    canvas_cache_free(fresh);
    screen_read(screen);
    int wrong = 0;
    for (gsize byte = 0; byte < sizeof screen->pixels; byte++)
      wrong += abs(((guint8 *)seen)[byte] - ((guint8 *)screen->pixels)[byte]) > 8;
    g_assert_cmpint(wrong, <, 12);
  }
  g_signal_handlers_disconnect_by_data(editor, kept);
  canvas_cache_free(kept);
  gl_painter_free(canvas.painter);
}

/* As WCAG 2 defines it. */
static double luminance(Colour colour) {
  const double channels[] = {colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0};
  const double weights[] = {0.2126, 0.7152, 0.0722};
  double sum = 0;
  for (int i = 0; i < 3; i++)
    sum += weights[i] *
           (channels[i] <= 0.04045 ? channels[i] / 12.92 : pow((channels[i] + 0.055) / 1.055, 2.4));
  return sum;
}

static void test_high_contrast_is_seven_to_one(void) {
  for (gboolean is_dark = FALSE; is_dark <= TRUE; is_dark++) {
    const Palette *p = palette_get(is_dark, TRUE);
    const Colour inks[] = {p->ink,   p->accent, p->solid, p->red,    p->orange, p->gold,
                           p->green, p->teal,   p->blue,  p->purple, p->brown};
    for (int i = 0; i < COUNT_OF(inks); i++) {
      double ratio = (luminance(inks[i]) + 0.05) / (luminance(p->paper) + 0.05);
      g_assert_cmpfloat(is_dark ? ratio : 1 / ratio, >=, 7);
    }
  }
}

/* The most that any joint differs by, in degrees. */
static double pose_distance(Pose a, Pose b) {
  double most = real_max(fabs(a.fall - b.fall), fabs(a.lean - b.lean));
  for (int side = 0; side < 2; side++)
    most = real_max(
        most, real_max(fabs(a.shoulder[side] - b.shoulder[side]), fabs(a.hip[side] - b.hip[side])));
  return most;
}

static void test_poses_differ(void) {
  for (Animation a = ANIMATION_IDLE; a <= ANIMATION_DEATH; a++)
    for (Animation b = ANIMATION_IDLE; b < a; b++) {
      double most = 0;
      for (int tenths = 1; tenths < 10; tenths++)
        most = real_max(most, pose_distance(figure_pose(a, tenths / 10.0, 3),
                                            figure_pose(b, tenths / 10.0, 3)));
      g_assert_cmpfloat(most, >, 20);
    }
  g_assert_cmpfloat(fabs(figure_pose(ANIMATION_DEATH, 5, 0).fall), >, 80);
}

static void test_camera_follows_at_any_frame_rate(void) {
  static const int rates[] = {5, 30, 60, 240};
  g_autoptr(Trial) trial = trial_new("", "{'id': 1, 'kind': 'player', 'position': [10, -20]}");
  CameraAim aim = mode_renderer_of(&patrol_mode)->scene->aim_camera(trial->world, 1);
  for (int i = 0; i < COUNT_OF(rates); i++) {
    Camera camera = {CAMERA_FOLLOW, {SIZE, SIZE}, .zoom = 1};
    for (int frame = 0; frame < rates[i] * 2 / 5; frame++)
      camera_update(&camera, &aim, 1.0 / rates[i]);
    assert_at(camera.focus, 10 * (1 - exp(-5 * 0.4)), -20 * (1 - exp(-5 * 0.4)));
  }
}

static void add_drawing_test(const char *name, void (*test)(Screen *, gconstpointer)) {
  static const Flavour flavours[] = {
      {"gl",
       EGL_OPENGL_API,
       {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE}},
      {"gles", EGL_OPENGL_ES_API, {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE}},
  };
  for (int i = 0; i < COUNT_OF(flavours); i++) {
    g_autofree char *path = g_strdup_printf("/render/%s/%s", flavours[i].name, name);
    g_test_add(path, Screen, &flavours[i], screen_open, test, screen_close);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_drawing_test("player-shows-through-walls", test_player_shows_through_walls);
  add_drawing_test("chasing-guard-has-a-red-mark", test_chasing_guard_has_a_red_mark);
  add_drawing_test("light-agrees-with-the-rules", test_light_agrees_with_the_rules);
  add_drawing_test("dark-area-far-away", test_dark_area_far_away);
  add_drawing_test("picture-is-read-top-first", test_picture_is_read_top_first);
  add_drawing_test("thin-lines-are-crisp", test_thin_lines_are_crisp);
  add_drawing_test("shadows-follow-a-drag", test_shadows_follow_a_drag);
  add_drawing_test("kept-cones-are-right", test_kept_cones_are_right);
  add_drawing_test("kept-picture-is-right", test_kept_picture_is_right);
  g_test_add_func("/render/high-contrast-is-seven-to-one", test_high_contrast_is_seven_to_one);
  g_test_add_func("/render/poses-differ", test_poses_differ);
  g_test_add_func("/render/camera-follows-at-any-frame-rate",
                  test_camera_follows_at_any_frame_rate);
  return g_test_run();
}
