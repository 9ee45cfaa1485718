/* The banks with their trees, and the moving water. */
#include "base/angle.h"
#include "base/rng.h"
#include "modes/crossing/scene/scene.h"

enum { TREES_PER_BANK = 22, MAX_WOODED_BANKS = 8, RIPPLES = 240 };

/* Trees stand only behind everybody, where they hide nobody. */
static double back_of_the_stage(const CrossingWorld *self, Vec2 away) {
  double back = real_max(vec2_dot(self->def.moorings[SIDE_START], away),
                         vec2_dot(self->def.moorings[SIDE_FAR], away));
  for (int body = FIRST_FIGURE; body < self->world.actor_count; body++)
    for (Side side = SIDE_START; side <= SIDE_FAR; side++)
      back = real_max(back, vec2_dot(crossing_place(self, body, side), away));
  return back + 2.5;
}

static void build_tree(Scene *scenery, Vec2 place, double scale) {
  Joint ground = joint_on_ground(place, angle_direction(200 * scale), scale);
  Mesh *mesh = &scenery->layers[LAYER_SOLIDS];
  mesh_block(mesh, &ground, vec2(0.12, 0.12), 0, 1.1, colour_rgb(0x7a5230));
  mesh_prism(mesh, &ground, (Prism){7, 1, 2.2, {0.85, 0.85}, {0.3, 0.3}}, colour_rgb(0x2f8f4e));
  mesh_prism(mesh, &ground, (Prism){7, 1.9, 3.1, {0.6, 0.6}, {0, 0}}, colour_rgb(0x3aa65c));
  mesh_flat_ring(&scenery->layers[LAYER_SHADOWS], vec2_along(place, SHADOW_CAST, scale), 0,
                 0.8 * scale, LAND_HEIGHT + 0.01, SHADOW_COLOUR);
}

static void plant(Scene *scenery, const CrossingWorld *self, int index) {
  Polygon bank = self->def.banks.items[index];
  Box box = polygon_box(bank);
  Vec2 away = vec2_left(crossing_course(self->def.moorings));
  double back = back_of_the_stage(self, away);
  Rng rng = rng_stream(1, index, 0);
  for (int i = 0; i < TREES_PER_BANK; i++) {
    Vec2 place = {rng_real(&rng, box.min.x, box.max.x), 0};
    place.y = rng_real(&rng, box.min.y, box.max.y);
    if (vec2_dot(place, away) > back && polygon_contains(bank, place))
      build_tree(scenery, place, rng_real(&rng, 0.7, 1.1));
  }
}

void crossing_build_banks(const World *world, Scene *scenery) {
  const CrossingWorld *self = (const CrossingWorld *)world;
  for (int i = 0; i < self->def.banks.count; i++) {
    Polygon bank = self->def.banks.items[i];
    mesh_extrude(&scenery->layers[LAYER_FLOOR], bank, LAND_HEIGHT, colour_rgb(0xc9a56a),
                 colour_rgb(0x7dbb5a));
    mesh_flat_outline(&scenery->layers[LAYER_DECALS], bank, 0.5, 0.03,
                      colour_fade(colour_rgb(0xffffff), 0.45));
    if (i < MAX_WOODED_BANKS)
      plant(scenery, self, i);
  }
  for (int body = FIRST_FIGURE; body < world->actor_count; body++)
    for (Side side = SIDE_START; side <= SIDE_FAR; side++)
      mesh_flat_ring(&scenery->layers[LAYER_SOLIDS], crossing_place(self, body, side), 0, 0.45,
                     LAND_HEIGHT + 0.005, colour_rgb(0xcfc9b4));
}

/* Ripples drift towards the camera, each swelling and fading in its own time. */
void crossing_build_water(const Moment *moment, Scene *frame) {
  const Camera *camera = moment->camera;
  Vec2 away = angle_direction(camera->heading);
  double reach = 0.8 * camera->distance;
  double seconds = moment->is_calm ? 0 : moment->seconds + moment->since_the_end;
  Rng rng = rng_stream(2, 0, 0);
  mesh_flat_ring(&frame->layers[LAYER_SOLIDS], camera->focus, 0, 8 * camera->distance, 0,
                 colour_rgb(0x3f93cf));
  for (int i = 0; i < RIPPLES; i++) {
    double life = fmod(rng_real(&rng, 0, 1) + seconds / 3, 1);
    Vec2 offset = {rng_real(&rng, -reach, reach) - 2 * life, 0};
    offset.y = rng_real(&rng, -reach, reach);
    Vec2 middle = vec2_add(camera->focus, vec2_rotate(offset, away));
    double swell = sin(PI * life);
    mesh_flat_line(&frame->layers[LAYER_DECALS],
                   (Segment){vec2_along(middle, vec2_left(away), 0.5 * swell),
                             vec2_along(middle, vec2_left(away), -0.5 * swell)},
                   0.12, 0.02, colour_fade(colour_rgb(0xdff3ff), 0.5 * swell));
  }
}
