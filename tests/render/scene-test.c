/* What the patrol game hands over to be drawn in 3D, with no GL. */
#include "base/angle.h"
#include "modes/patrol/model/kinds.h"
#include "modes/patrol/scene/noise-front.h"
#include "modes/patrol/scene/scene.h"
#include "modes/patrol/sim/sound.h"
#include "render/mode-renderer.h"
#include "support/levels.h"

#define PLAYER "{'id': 1, 'kind': 'player', 'position': [0, 0]}"
#define AROUND_WALLS "'rules': {'hearing': 'around-walls'},"

typedef struct {
  Scene scene;
  Colour glow;
  Callouts callouts;
} Picture;

static void picture_clear(Picture *picture) {
  for (int layer = 0; layer < LAYER_COUNT; layer++)
    array_free(&picture->scene.layers[layer]);
  array_free(&picture->callouts);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Picture, picture_clear)

static Picture picture_of(const Trial *trial, Overlays overlays) {
  const ModeRenderer *renderer = mode_renderer_of(&patrol_mode);
  Picture picture = {0};
  Camera camera = {.mode = CAMERA_FOLLOW, .size = {1200, 700}, .zoom = 1};
  CameraAim aim = renderer->scene->aim_camera(trial->world, 1);
  double headings[] = {NAN, NAN};
  camera_update(&camera, &aim, INFINITY);
  Moment moment = {.world = trial->world,
                   .blend = 1,
                   .headings = headings,
                   .camera = &camera,
                   .overlays = overlays,
                   .inspected = NO_ENTITY,
                   .is_calm = TRUE};
  game_of(&patrol_mode)->build_scenery(trial->level, trial->world, &picture.scene);
  renderer->scene->build_frame(&moment, &picture.scene);
  renderer->scene->add_callouts(&moment, &picture.callouts);
  picture.glow = renderer->scene->glow(&moment);
  return picture;
}

static Vec2 place_of(const MeshVertex *vertex) {
  return vec2(vertex->position.x, vertex->position.y);
}

static double top_of(const Trial *trial, Layer layer, Box box) {
  g_auto(Picture) picture = picture_of(trial, 0);
  const Mesh *mesh = &picture.scene.layers[layer];
  double top = 0;
  for (int i = 0; i < mesh->count; i++)
    if (box_contains(box, place_of(&mesh->items[i])))
      top = real_max(top, mesh->items[i].position.z);
  return top;
}

static int count_decals_over(const Trial *trial, Overlays overlays, Vec2 place) {
  g_auto(Picture) picture = picture_of(trial, overlays);
  const Mesh *mesh = &picture.scene.layers[LAYER_DECALS];
  int count = 0;
  for (const MeshVertex *vertex = mesh->items; vertex < mesh->items + mesh->count; vertex += 3) {
    Vec2 corners[] = {place_of(vertex), place_of(vertex + 1), place_of(vertex + 2)};
    count += polygon_contains((Polygon){corners, 3}, place);
  }
  return count;
}

static void test_low_is_lower_than_any_solid(void) {
  static const char *const kinds[] = {
      "'wall', 'points': [[3, 0], [4, 0]]", "'wall', 'height': 3, 'points': [[3, 0], [4, 0]]",
      "'door', 'points': [[3, 0], [4, 0]]", "'obstacle', 'points': [[3, 0], [4, 0], [4, 1]]"};
  for (int i = 0; i < 2 * COUNT_OF(kinds); i++) {
    g_autofree char *entities = g_strdup_printf(PLAYER ", {'id': 2, 'kind': %s, 'barrier': '%s'}",
                                                kinds[i / 2], i % 2 ? "low" : "solid");
    g_autoptr(Trial) trial = trial_new("", entities);
    g_assert_cmpint(top_of(trial, LAYER_SOLIDS, box_around(vec2(3.5, 0), 2)) < 0.8, ==, i % 2);
  }
}

static void test_crouching_lowers_the_player_and_shortens_cones(void) {
  g_autoptr(Trial) trial = trial_new(
      "", PLAYER ", {'id': 2, 'kind': 'wall', 'points': [[2, 3], [9, 3]], 'barrier': 'low'}"
                 ", {'id': 3, 'kind': 'camera', 'position': [5, 6], 'heading': 270}");
  double standing = top_of(trial, LAYER_HERO, box_around(vec2(0, 0), 2));
  g_assert_cmpint(count_decals_over(trial, OVERLAY_VISION, vec2(5.1, 1)), ==, 1);
  trial_hold(trial, (Input){.crouch = true}, 1);
  g_assert_cmpfloat(top_of(trial, LAYER_HERO, box_around(vec2(0, 0), 2)), <, 0.75 * standing);
  g_assert_cmpint(count_decals_over(trial, OVERLAY_VISION, vec2(5.1, 1)), ==, 0);
  g_assert_cmpint(count_decals_over(trial, OVERLAY_VISION, vec2(5.1, 4)), ==, 1);
}

/* After 15 of its 60 ticks, the meter has filled 2 m of the 8. */
static void test_cone_fills_with_the_meter(void) {
  g_autoptr(Trial) trial = trial_new(
      "",
      PLAYER ", {'id': 2, 'kind': 'camera', 'position': [4, 0], 'heading': 180, 'notice_time': 2}");
  Box above = box_around(vec2(4, 0), 2);
  double bare = top_of(trial, LAYER_FIGURES, above);
  trial_wait(trial, 15);
  g_assert_cmpint(count_decals_over(trial, OVERLAY_VISION, vec2(2.1, 0.1)), ==, 2);
  g_assert_cmpint(count_decals_over(trial, OVERLAY_VISION, vec2(1.9, 0.1)), ==, 1);
  g_assert_cmpfloat(top_of(trial, LAYER_FIGURES, above), >, bare + 0.5);
}

static void test_prompt_countdown_and_alarm(void) {
  g_autoptr(Trial) trial = trial_new(
      "", PLAYER ", {'id': 2, 'kind': 'door', 'points': [[4, 0], [4, 2]]}"
                 ", {'id': 3, 'kind': 'switch', 'position': [1, 0], 'triggers':"
                 "[{'do': 'raise-alarm'}, {'do': 'open-door', 'target': 2, 'delay': 3}]}");
  g_auto(Picture) before = picture_of(trial, 0);
  g_assert_cmpuint(before.callouts.count, ==, 1);
  g_assert_cmpstr(before.callouts.items[0].text, ==, "E · Use");
  g_assert_cmpint(before.glow.red, ==, 0);
  trial_hold(trial, (Input){.use = true}, 1);
  trial_move(trial, -1, 0, 6);
  trial_wait(trial, 60);
  g_auto(Picture) after = picture_of(trial, 0);
  g_assert_cmpuint(after.callouts.count, ==, 2);
  for (int i = 0; i < after.callouts.count; i++)
    g_assert_cmpint(after.callouts.items[i].value, ==, 2);
  g_assert_cmpint(after.glow.red, >, 0);
}

static void test_exit_ignores_optional_treasure(void) {
  for (int is_optional = 0; is_optional < 2; is_optional++) {
    g_autofree char *entities = g_strdup_printf(
        PLAYER ", {'id': 2, 'kind': 'treasure', 'position': [-4, 0], 'optional': %s}"
               ", {'id': 3, 'kind': 'exit', 'points': [[4, -1], [6, -1], [6, 1], [4, 1]]}",
        is_optional ? "true" : "false");
    g_autoptr(Trial) trial = trial_new("", entities);
    g_assert_cmpint(top_of(trial, LAYER_FIGURES, box_around(vec2(5, 0), 1)) > 0, ==, is_optional);
  }
}

static void test_rings_lie_where_noise_ends(void) {
  g_autoptr(Trial) trial =
      trial_new("'rules': {'throws': 1},",
                PLAYER ", {'id': 2, 'kind': 'guard', 'position': [-5, 0], 'heading': 0,"
                       "'sense_radius': 9, 'hearing_radius': 2, 'shout_radius': 3}");
  Vec2 slant = angle_direction(86);
  g_assert_cmpint(count_decals_over(trial, 0, vec2_along(vec2(-5, 0), slant, 3)), ==, 0);
  trial_hold(trial, (Input){.throw_at = aim_at_place(vec2(5, 0))}, 1);
  g_assert_cmpint(count_decals_over(trial, 0, vec2_along(vec2(-5, 0), slant, 3)), ==, 1);
  g_assert_cmpint(count_decals_over(trial, 0, vec2_along(vec2(5, 0), slant, 2)), ==, 1);
  g_assert_cmpint(count_decals_over(trial, 0, vec2_scale(slant, 2)), ==, 0);
  trial_sprint(trial, 0, -1, 1);
  g_assert_cmpint(count_decals_over(trial, 0, vec2_along(trial_place(trial, 1), slant, 2)), ==, 1);
}

/* The front must part what hears from what doesn't, with no gap in it. */
static void test_front_agrees_with_hearing(void) {
  const double range = 7;
  const double slack = 0.25;
  g_autoptr(Trial) trial =
      trial_new(AROUND_WALLS, PLAYER
                ", {'id': 2, 'kind': 'wall', 'points': [[2, -9], [2, 1.5]]}"
                ", {'id': 3, 'kind': 'obstacle', 'points': [[-3, 1], [-1, 1], [-1, 2], [-3, 2]]}"
                ", {'id': 4, 'kind': 'wall', 'points': [[-9, -2], [1, -2]], 'barrier': 'low'}");
  Noise noise = noise_new(trial->patrol, vec2(0, 0), range);
  NoiseFront front = {0};
  noise_trace_front(&noise, range, &front);
  gboolean bends = FALSE;
  for (int i = 0; i < front.count; i++) {
    Vec2 place = front.items[i].a;
    g_assert_true(sound_reaches(trial->patrol, vec2(0, 0), place, range + slack));
    g_assert_false(sound_reaches(trial->patrol, vec2(0, 0), place, range - slack));
    bends |= vec2_length(place) < range - 2;
  }
  g_assert_true(bends);

  for (int degrees = -35; degrees < 270; degrees += 5) {
    double reach = 3.8;
    while (sound_reaches(trial->patrol, vec2(0, 0), vec2_scale(angle_direction(degrees), reach),
                         range))
      reach += 0.1;
    g_assert_cmpfloat(reach, >, 3.8);
    double nearest = INFINITY;
    for (int i = 0; i < front.count; i++)
      nearest = real_min(nearest, segment_point_distance(
                                      front.items[i], vec2_scale(angle_direction(degrees), reach)));
    g_assert_cmpfloat(nearest, <, 0.1 + slack);
  }
  array_free(&front);
  noise_clear(&noise);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/scene/low-is-lower-than-any-solid", test_low_is_lower_than_any_solid);
  g_test_add_func("/scene/crouching-lowers-the-player-and-shortens-cones",
                  test_crouching_lowers_the_player_and_shortens_cones);
  g_test_add_func("/scene/cone-fills-with-the-meter", test_cone_fills_with_the_meter);
  g_test_add_func("/scene/prompt-countdown-and-alarm", test_prompt_countdown_and_alarm);
  g_test_add_func("/scene/exit-ignores-optional-treasure", test_exit_ignores_optional_treasure);
  g_test_add_func("/scene/rings-lie-where-noise-ends", test_rings_lie_where_noise_ends);
  g_test_add_func("/scene/front-agrees-with-hearing", test_front_agrees_with_hearing);
  return g_test_run();
}
