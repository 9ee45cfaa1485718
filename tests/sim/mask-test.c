/* A solid stops just what its mask says. Each world is 10 m square, and split at x = 5. */
#include "sim/cone.h"
#include "sim/navigator.h"
#include "sim/regions.h"
#include "support/levels.h"

static const Vec2 west = {2, 5}, east = {8, 5};

static gboolean connects(const CollisionWorld *collision, CollisionMask mask) {
  Regions *regions = regions_new(collision, 0.4, mask);
  gboolean is_connected = regions_connect(regions, west, east);
  regions_free(regions);
  return is_connected;
}

static void check_movement(const CollisionWorld *collision, gboolean is_stopped) {
  Slide slide = collision_slide(collision, west, vec2(6, 0), 0.4);
  assert_at(slide.points[slide.count - 1], is_stopped ? 4.5 : 8, 5);
  g_assert_cmpint(collision_has_room(collision, vec2(5, 5), 0.4), ==, !is_stopped);
  g_assert_cmpint(connects(collision, MASK_MOVEMENT), ==, !is_stopped);
  Navigator *navigator = navigator_new(collision, MASK_MOVEMENT);
  g_assert_cmpint(navigator_find_path(navigator, west, east, 0.4).arrives, ==, !is_stopped);
  navigator_free(navigator);
}

static void check_sight(const CollisionWorld *collision, gboolean is_stopped) {
  Sight sight = {.eye = west, .facing = {1, 0}, .range = 20, .field_of_view = 360};
  g_assert_cmpint(sight_senses(&sight, collision, east), ==, !is_stopped);
  Cone cone = cone_new(&sight, collision);
  g_assert_cmpfloat_with_epsilon(polygon_signed_area(cone.outlines.items[0]), is_stopped ? 49 : 100,
                                 0.05);
  cone_clear(&cone);
}

static void test_each_mask(void) {
  for (CollisionMask mask = 1; mask <= MASK_ALL; mask++) {
    CollisionWorld collision = {0};
    collision_set_bounds(&collision, (Box){{0, 0}, {10, 10}});
    collision_add_solid(
        &collision,
        (Solid){.line = {{5, 0}, {5, 10}}, .radius = 0.1, .gate = NO_GATE, .mask = mask});
    check_movement(&collision, (mask & MASK_MOVEMENT) != 0);
    check_sight(&collision, (mask & MASK_SIGHT) != 0);
    g_assert_cmpint(collision_can_touch(&collision, west, east), ==, !(mask & MASK_TOUCH));
    g_assert_cmpint(connects(&collision, MASK_TOUCH), ==, !(mask & MASK_TOUCH));
    collision_clear(&collision);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mask/each-mask", test_each_mask);
  return g_test_run();
}
