/* A point is inside a drawn cone exactly when a player there is sensed. */
#include "base/angle.h"
#include "support/levels.h"

#define PRECISION 0.02

static double area_of(const Cone *cone) {
  double area = 0;
  for (int i = 0; i < cone->outlines.count; i++)
    area += polygon_signed_area(cone->outlines.items[i]);
  return area;
}

static gboolean is_in_outlines(const Cone *cone, Vec2 point) {
  int inside = 0;
  for (int i = 0; i < cone->outlines.count; i++)
    inside += polygon_contains(cone->outlines.items[i], point);
  return inside % 2;
}

static gboolean is_in_triangles(const Cone *cone, Vec2 point) {
  for (int i = 0; i < cone->triangles.count; i++)
    if (polygon_contains((Polygon){cone->triangles.items[i].corners, 3}, point))
      return TRUE;
  return FALSE;
}

static Cone cone_of_first_guard(const Trial *trial) {
  Sight sight = patrol_guard_sight(trial->patrol, 0);
  return cone_new(&sight, &trial->patrol->collision);
}

#define WATCHER ", {'id': 2, 'kind': 'guard', 'position': [0, 0], 'sense_radius': 10"

/* Its 90° cross the U's two arms, from x = 0 to 2 and from x = 4 to 6: 4 and 20 m². */
static void test_reaches_across_a_concave_area(void) {
  g_autoptr(Trial) trial = trial_new(
      "", FAR_PLAYER WATCHER
      ", 'field_of_view': 90, 'area': 3}, {'id': 3, 'kind': 'area', 'points': [[-1, 9], [-1, -20], "
      "[6, -20], [6, 9], [4, 9], [4, -19], [2, -19], [2, 9]]}");
  Cone cone = cone_of_first_guard(trial);
  g_assert_cmpint(cone.outlines.count, ==, 2);
  g_assert_cmpfloat_with_epsilon(area_of(&cone), 24, 0.01);
  cone_clear(&cone);
}

static void test_cover_is_a_hole(void) {
  g_autoptr(Trial) trial =
      trial_new("", FAR_PLAYER WATCHER "}, {'id': 3, 'kind': 'area', 'cover': true, 'points': [[2, "
                                       "1], [5, 1], [5, 3], [2, 3]]}");
  Cone cone = cone_of_first_guard(trial);
  g_assert_cmpint(cone.outlines.count, ==, 2);
  g_assert_cmpfloat_with_epsilon(area_of(&cone), 100 * G_PI - 6, 0.2);
  cone_clear(&cone);
}

/* Each is far narrower than the first rays are apart. */
static void test_a_post_and_a_slit_show(void) {
  g_autoptr(Trial) trial = trial_new(
      "", FAR_PLAYER WATCHER
      "}, {'id': 3, 'kind': 'wall', 'points': [[5, 0.2], [5, 0.25]], 'thickness': 0}, {'id': 4, "
      "'kind': 'wall', 'points': [[-5, -9], [-5, 0.2]], 'thickness': 0}, {'id': 5, 'kind': 'wall', "
      "'points': [[-5, 0.25], [-5, 9]], 'thickness': 0}");
  Cone cone = cone_of_first_guard(trial);
  g_assert_false(is_in_outlines(&cone, vec2(9, 0.405)));
  g_assert_true(is_in_outlines(&cone, vec2(9, 0.34)));
  g_assert_true(is_in_outlines(&cone, vec2(-9, 0.405)));
  g_assert_false(is_in_outlines(&cone, vec2(-9, 0.34)));
  cone_clear(&cone);
}

static void test_blind_guards_have_no_cone(void) {
  static const char *const guards[] = {
      FAR_PLAYER WATCHER ", 'field_of_view': 0}",
      FAR_PLAYER ", {'id': 2, 'kind': 'guard', 'position': [0, 0], 'sense_radius': 0}",
      FAR_PLAYER WATCHER
      "}, {'id': 3, 'kind': 'area', 'cover': true, 'points': [[-40, -20], [40, -20], [0, 40]]}"};
  for (int i = 0; i < COUNT_OF(guards); i++) {
    g_autoptr(Trial) trial = trial_new("", guards[i]);
    Cone cone = cone_of_first_guard(trial);
    g_assert_cmpint(cone.outlines.count, ==, 0);
    cone_clear(&cone);
  }
}

/* A star of 3 to 12 points, most often concave. */
static void add_star(GString *entities, GRand *rand, const char *members, int reach) {
  int x = g_rand_int_range(rand, -300, 300);
  int y = g_rand_int_range(rand, -300, 300);
  int count = g_rand_int_range(rand, 3, 13);
  g_string_append_printf(entities, ", {%s, 'points': [", members);
  for (int i = 0; i < count; i++) {
    Vec2 point = vec2_along(vec2(x, y), angle_direction(360.0 * i / count),
                            g_rand_int_range(rand, reach / 8, reach));
    g_string_append_printf(entities, "%s[%.0fe-2, %.0fe-2]", i ? ", " : "", point.x, point.y);
  }
  g_string_append(entities, "]}");
}

static Trial *random_post(GRand *rand, int seed) {
  g_autoptr(GString) entities = g_string_new(NULL);
  g_string_printf(entities,
                  "{'id': 1, 'kind': 'player', 'position': [0, 0], 'radius': 0.01}, {'id': 2, "
                  "'kind': 'guard', 'position': [0, 0], 'sense_radius': 8, 'heading': %d, "
                  "'field_of_view': %d %s}",
                  37 * seed % 360, 90 * (1 + seed % 4), seed % 3 ? ", 'area': 3" : "");
  add_star(entities, rand, "'id': 3, 'kind': 'area'", 1000);
  add_star(entities, rand, "'id': 4, 'kind': 'area', 'cover': true", 250);
  add_star(entities, rand, "'id': 5, 'kind': 'area', 'cover': true", 250);
  add_star(entities, rand, "'id': 6, 'kind': 'obstacle'", 100);
  for (int id = 10; id < 20; id++) {
    int ends[4];
    for (int i = 0; i < 4; i++)
      ends[i] = i < 2 ? g_rand_int_range(rand, -700, 700)
                      : ends[i - 2] + g_rand_int_range(rand, -150, 150);
    g_string_append_printf(entities,
                           ", {'id': %d, 'kind': 'wall', 'points': [[%de-2, %de-2], [%de-2, "
                           "%de-2]], 'thickness': 0.%d}",
                           id, ends[0], ends[1], ends[2], ends[3], id % 5);
  }
  if (seed % 5 < 2)
    return trial_new("'bounds': [-7, -9, 9, 9],", entities->str);
  for (int id = 20; id < 24; id++) {
    int x = g_rand_int_range(rand, -600, 600);
    g_string_append_printf(
        entities, ", {'id': %d, 'kind': 'light', 'position': [%de-2, %de-2], 'radius': %de-1}", id,
        x, g_rand_int_range(rand, -600, 600), id == 20 ? 2 : 13 * (id - 20));
  }
  add_star(entities, rand, "'id': 7, 'kind': 'area', 'dark': true", 900);
  return trial_new(seed % 5 == 2 ? "'bounds': [-7, -9, 9, 9],"
                                 : "'bounds': [-7, -9, 9, 9], 'rules': {'dark': true},",
                   entities->str);
}

/* Puts the player there at the start of the game, and plays a tick. */
static gboolean is_spotted_at(Trial *trial, const void *start, Vec2 place) {
  world_restore(trial->world, start);
  trial->patrol->player->body.position = place;
  g_array_set_size(trial->events, 0);
  trial_wait(trial, 1);
  return trial_count(trial, "player-spotted") > 0;
}

/* A drawing may be wrong only within its precision of where the truth changes. */
static gboolean is_on_border(Trial *trial, const void *start, Vec2 place, gboolean is_spotted) {
  for (int degrees = 0; degrees < 360; degrees += 10)
    for (int step = 1; step <= 4; step++)
      if (is_spotted_at(trial, start,
                        vec2_along(place, angle_direction(degrees), step * PRECISION / 4)) !=
          is_spotted)
        return TRUE;
  return FALSE;
}

static void test_shows_what_is_sensed(void) {
  int seeds = g_test_thorough() ? 2000 : 24;
  int spotted = 0;
  for (int seed = 0; seed < seeds; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(Trial) trial = random_post(rand, seed);
    g_autofree void *start = g_malloc(trial->world->state_size);
    world_save(trial->world, start);
    Cone cone = cone_of_first_guard(trial);
    for (int i = 0; i < 600; i++) {
      Vec2 place = vec2_along(vec2(0, 0), angle_direction(g_rand_double_range(rand, 0, 360)),
                              g_rand_double_range(rand, 0, 9));
      gboolean is_spotted = is_spotted_at(trial, start, place);
      spotted += is_spotted;
      if ((is_in_outlines(&cone, place) != is_spotted ||
           is_in_triangles(&cone, place) != is_spotted) &&
          !is_on_border(trial, start, place, is_spotted))
        g_error("seed %d is drawn wrongly at (%g, %g)", seed, place.x, place.y);
    }
    cone_clear(&cone);
  }
  g_assert_cmpint(spotted, >, 50 * seeds);
}

/* Eight lamps of radius 2 stand 6 m from the guard, and their pools don't meet. */
static void test_many_pools_are_sampled(void) {
  g_autoptr(GString) entities = g_string_new(FAR_PLAYER WATCHER "}");
  for (int i = 0; i < 8; i++) {
    Vec2 place = vec2_scale(angle_direction(45 * i), 600);
    g_string_append_printf(
        entities, ", {'id': %d, 'kind': 'light', 'position': [%.0fe-2, %.0fe-2], 'radius': 2}",
        10 + i, place.x, place.y);
  }
  g_autoptr(Trial) trial = trial_new("'rules': {'dark': true},", entities->str);
  Cone cone = cone_of_first_guard(trial);
  for (int degrees = 0; degrees < 360; degrees += 45)
    for (int round = 0; round < 360; round += 30) {
      Vec2 lamp = vec2_scale(angle_direction(degrees), 6);
      g_assert_true(is_in_triangles(&cone, vec2_along(lamp, angle_direction(round), 1.75)));
      g_assert_false(is_in_triangles(&cone, vec2_along(lamp, angle_direction(round), 2.25)));
    }
  g_assert_true(is_in_outlines(&cone, vec2(1, 0.3)));
  cone_clear(&cone);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cone/reaches-across-a-concave-area", test_reaches_across_a_concave_area);
  g_test_add_func("/cone/cover-is-a-hole", test_cover_is_a_hole);
  g_test_add_func("/cone/a-post-and-a-slit-show", test_a_post_and_a_slit_show);
  g_test_add_func("/cone/blind-guards-have-no-cone", test_blind_guards_have_no_cone);
  g_test_add_func("/cone/shows-what-is-sensed", test_shows_what_is_sensed);
  g_test_add_func("/cone/many-pools-are-sampled", test_many_pools_are_sampled);
  return g_test_run();
}
