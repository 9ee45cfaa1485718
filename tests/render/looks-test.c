/* Types are told apart by their colour, outfit and model, in 2D and in 3D. */
#include "model/drawing.h"
#include "model/look.h"
#include "modes/patrol/model/kinds.h"
#include "render/mode-renderer.h"
#include "render/portrait.h"
#include "support/levels.h"

#define PLAYER "{'id': 1, 'kind': 'player', 'position': [-3, 0]}"

static const char *const outfits[] = {"usual", "cap", "helmet", "suit", "hood", "coat"};
static const char *const models[] = {"usual",   "crate",  "barrel",  "cone",
                                     "crystal", "statue", "terminal"};

/* The shapes of a picture, without their colours, and how many of its marks are green. */
typedef struct {
  Painter2D painter;
  GChecksum *shapes;
  int marks, green;
} Picture;

static gboolean is_green(Colour colour) {
  return colour.green > colour.red + 30 && colour.green > colour.blue + 15;
}

static void note(Painter2D *painter, const void *data, size_t size, Colour colour) {
  Picture *picture = (Picture *)painter;
  g_checksum_update(picture->shapes, data, (gssize)size);
  picture->marks++;
  picture->green += is_green(colour);
}

static void fill(Painter2D *painter, Polygon polygon, Colour colour) {
  note(painter, polygon.points, polygon.count * sizeof(Vec2), colour);
}
static void stroke(Painter2D *painter, Polygon line, LineStyle style) {
  fill(painter, line, style.colour);
}
static void hatch(Painter2D *painter, Polygon polygon, Vec2 across, Colour colour) {
  fill(painter, polygon, colour);
}
static void circle(Painter2D *painter, Vec2 centre, double radius, double width, Colour colour) {
  note(painter, (double[]){centre.x, centre.y, radius, width}, 4 * sizeof(double), colour);
}

/* The entity 2 is of the type, and stands at the origin. */
static Trial *trial_of(const Kind *kind, const char *look, const char *members) {
  static const char *const places[] = {[SHAPE_POINT] = "'position': [0, 0]",
                                       [SHAPE_LINE] = "'points': [[0, 0], [1, 0]]",
                                       [SHAPE_POLYGON] = "'points': [[0, 0], [2, 0], [2, 2]]"};
  g_autofree char *types =
      g_strdup_printf("'types': {'t': {'kind': '%s', 'look': {%s}}},", kind->name, look);
  g_autofree char *entities =
      g_strdup_printf("%s{'id': 2, 'type': 't', %s%s}", kind->is_unique ? "" : PLAYER ", ",
                      places[kind->shape], members);
  return trial_new(types, entities);
}

static const Entity *instance_in(const Trial *trial) {
  return level_get(trial->level, level_slot_count(trial->level) - 1);
}

static Picture draw_2d(const Trial *trial) {
  static const PainterClass class = {
      .stroke = stroke, .circle = circle, .fill = fill, .hatch = hatch};
  Picture picture = {{&class, 30, 1}, .shapes = g_checksum_new(G_CHECKSUM_MD5)};
  Drawing drawing = {
      .painter = &picture.painter, .palette = palette_get(FALSE, FALSE), .level = trial->level};
  for (DrawPass pass = PASS_GROUND; pass <= PASS_BODY; pass++)
    drawing_add_entity(&drawing, instance_in(trial), pass);
  return picture;
}

/* The same for what stands in the 3D view, above a height. */
static Picture draw_3d(const Trial *trial, double above) {
  static const Layer standing[] = {LAYER_SOLIDS, LAYER_HERO, LAYER_FIGURES};
  const ModeRenderer *renderer = mode_renderer_of(trial->level->mode);
  Looks looks = level_list_looks(trial->level);
  Camera camera = {.mode = CAMERA_FOLLOW, .size = {1200, 700}, .zoom = 1};
  CameraAim aim = renderer->scene->aim_camera(trial->world, 1);
  camera_update(&camera, &aim, INFINITY);
  Moment moment = {.world = trial->world,
                   .blend = 1,
                   .headings = (double[]){NAN, NAN},
                   .camera = &camera,
                   .inspected = NO_ENTITY,
                   .is_calm = TRUE,
                   .looks = &looks};
  Scene scene = {0};
  game_of(trial->level->mode)->build_scenery(trial->level, trial->world, &scene);
  renderer->scene->build_frame(&moment, &scene);
  array_free(&looks);
  Picture picture = {.shapes = g_checksum_new(G_CHECKSUM_MD5)};
  for (int i = 0; i < COUNT_OF(standing); i++)
    for (int index = 0; index < scene.layers[standing[i]].count; index++) {
      const MeshVertex *vertex = &scene.layers[standing[i]].items[index];
      if (vertex->position.z > above)
        note(&picture.painter, &vertex->position, sizeof vertex->position, vertex->colour);
    }
  for (int layer = 0; layer < LAYER_COUNT; layer++)
    array_free(&scene.layers[layer]);
  return picture;
}

static char *shapes_in(Picture picture) {
  g_autoptr(GChecksum) shapes = picture.shapes;
  return g_strdup(g_checksum_get_string(shapes));
}

static int count_green(Picture picture) {
  g_checksum_free(picture.shapes);
  return picture.green;
}

static const Kind *kind_named(const char *name) {
  return mode_find_kind(&patrol_mode, name);
}

static void assert_all_differ(const char *kind, const char *member, const char *const *choices,
                              int count) {
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (int i = 0; i < count; i++) {
    g_autofree char *look = g_strdup_printf("'%s': '%s'", member, choices[i]);
    g_autoptr(Trial) trial = trial_of(kind_named(kind), look, "");
    g_autoptr(GBytes) portrait = portrait_render(&patrol_mode, instance_in(trial), 32);
    g_assert_true(g_hash_table_add(seen, shapes_in(draw_2d(trial))));
    g_assert_true(g_hash_table_add(seen, shapes_in(draw_3d(trial, 0))));
    g_assert_true(
        portrait ? g_hash_table_add(seen, g_compute_checksum_for_bytes(G_CHECKSUM_MD5, portrait))
                 : i == 0);
  }
}

static void test_outfits_and_models_differ_in_shape(void) {
  assert_all_differ("guard", "outfit", outfits, COUNT_OF(outfits));
  assert_all_differ("player", "outfit", outfits, COUNT_OF(outfits));
  assert_all_differ("marker", "model", models, COUNT_OF(models));
  assert_all_differ("treasure", "model", models, COUNT_OF(models));
  assert_all_differ("key", "model", models, COUNT_OF(models));
}

static void test_colour_shows(void) {
  static const char *const standing[] = {"guard", "player", "treasure", "key",     "camera",
                                         "light", "switch", "wall",     "obstacle"};
  for (int i = 0; i < mode_count_game_kinds(&patrol_mode); i++) {
    const Kind *kind = patrol_mode.kinds[i];
    g_autoptr(Trial) green = trial_of(kind, "'colour': 'green'", "");
    g_autoptr(Trial) purple = trial_of(kind, "'colour': 'purple'", "");
    g_test_message("%s", kind->name);
    g_assert_cmpint(count_green(draw_2d(green)), >, 0);
    g_assert_cmpint(count_green(draw_2d(purple)), ==, 0);
  }
  for (int i = 0; i < COUNT_OF(standing); i++) {
    g_autoptr(Trial) green = trial_of(kind_named(standing[i]), "'colour': 'green'", "");
    g_autoptr(Trial) usual = trial_of(kind_named(standing[i]), "", "");
    g_test_message("%s", standing[i]);
    g_assert_cmpint(count_green(draw_3d(green, 0)), >, 0);
    g_assert_cmpint(count_green(draw_3d(usual, 0)), ==, 0);
  }
}

/* No hat reaches 1.8 m, above which the mark of a chase is the same whatever the guard wears. */
static void test_state_stays_readable(void) {
  g_autoptr(GHashTable) marks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (int i = 0; i < COUNT_OF(outfits); i++) {
    g_autofree char *look = g_strdup_printf("'colour': 'green', 'outfit': '%s'", outfits[i]);
    g_autoptr(Trial) trial =
        trial_of(kind_named("guard"), look, ", 'sense_radius': 9, 'chase_speed': 0");
    trial_wait(trial, 2);
    g_assert_cmpstr(trial_state(trial, 2), ==, "chase");
    Picture mark = draw_3d(trial, 1.8);
    g_assert_cmpint(mark.marks, >, 0);
    g_assert_cmpint(mark.green, ==, 0);
    g_hash_table_add(marks, shapes_in(mark));
  }
  g_assert_cmpuint(g_hash_table_size(marks), ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/looks/outfits-and-models-differ-in-shape",
                  test_outfits_and_models_differ_in_shape);
  g_test_add_func("/looks/colour-shows", test_colour_shows);
  g_test_add_func("/looks/state-stays-readable", test_state_stays_readable);
  return g_test_run();
}
