/* The launchers, and the sky and the hills behind them. */
#include "base/angle.h"
#include "base/rng.h"
#include "modes/disks/scene/scene.h"

enum { SKY_BANDS = 40, HILLS = 26, CLOUDS = 9, PUFFS = 3, MOUND_POINTS = 13 };

void disks_build_range(const World *world, Scene *scenery) {
  const DisksWorld *self = (const DisksWorld *)world;
  Mesh *mesh = &scenery->layers[LAYER_SOLIDS];
  for (int i = 0; i < self->def.launchers.count; i++) {
    const Launcher *launcher = &self->def.launchers.items[i];
    Joint foot = joint_on_ground(vec2(launcher->position.x, 0), vec2(1, 0), 1);
    Joint pivot = disks_joint_at(self, launcher->position);
    Joint aimed = joint_yaw(&pivot, angle_of(launcher->facing));
    Joint barrel = joint_pitch(&aimed, 90);
    double height = launcher->position.y - disks_ground_level(self);
    if (height > 0)
      mesh_prism(mesh, &foot, (Prism){6, 0, height, {0.55, 0.55}, {0.25, 0.25}},
                 colour_rgb(0x8a5a33));
    mesh_prism(mesh, &barrel, (Prism){8, -0.4, 0.9, {0.36, 0.36}, {0.3, 0.3}},
               colour_rgb(0x5e6472));
    mesh_prism(mesh, &barrel, (Prism){8, 0.9, 1.05, {0.38, 0.38}, {0.38, 0.38}},
               colour_rgb(0xff8a2a));
  }
}

/* A painted flat, some camera distances behind the field. Its unit is its distance from the eye
 * and its origin the horizon, so the landscape looks the same behind a field of any size. */
static Joint flat_at(const Camera *camera, double depth) {
  double unit = (1 + depth) * camera->distance;
  Joint ground = joint_on_ground(vec2(camera->focus.x, depth * camera->distance), vec2(1, 0), unit);
  return joint_roll(&ground, 90);
}

static void build_mound(Mesh *mesh, const Joint *flat, Vec2 base, Vec2 size, Colour colour) {
  Vec2 points[MOUND_POINTS];
  for (int i = 0; i < MOUND_POINTS; i++) {
    Vec2 spoke = angle_direction(180.0 * i / (MOUND_POINTS - 1));
    points[i] = vec2(base.x + spoke.x * size.x, base.y + spoke.y * size.y);
  }
  mesh_panel(mesh, flat, (Polygon){points, MOUND_POINTS}, colour);
}

static void build_sky(Mesh *mesh, const Camera *camera) {
  Joint flat = flat_at(camera, 6);
  for (int i = 0; i < SKY_BANDS; i++) {
    Vec2 corners[4];
    box_corners(
        (Box){{-8, 0.6 * i / SKY_BANDS}, {8, i + 1 < SKY_BANDS ? 0.6 * (i + 1) / SKY_BANDS : 2}},
        corners);
    mesh_panel(mesh, &flat, (Polygon){corners, 4},
               colour_mix(colour_rgb(0xcdeaf7), colour_rgb(0x58a6e8), (double)i / SKY_BANDS));
  }
}

void disks_build_landscape(const Moment *moment, Scene *frame) {
  const Camera *camera = moment->camera;
  Mesh *mesh = &frame->layers[LAYER_SOLIDS];
  Rng rng = rng_stream(3, 0, 0);
  /* In an upright view the nearest ground is too near to draw, and a lower one shows instead. */
  for (int i = 0; i < 2; i++)
    mesh_flat_ring(mesh, camera->focus, 0, 10 * camera->distance, -0.2 * i * camera->distance,
                   colour_rgb(0x74b356));
  for (int i = 0; i < HILLS; i++) {
    bool is_far = i % 2;
    Joint flat = flat_at(camera, 3 + is_far + 0.02 * i);
    Vec2 size = {rng_real(&rng, 0.14, 0.26), 0};
    size.y = size.x * (is_far ? 0.36 : 0.18);
    build_mound(mesh, &flat, vec2(3.2 * i / HILLS - 1.6, 0), size,
                colour_shade(colour_rgb(is_far ? 0x9cc4bd : 0x5d9f62), rng_real(&rng, 0.94, 1.04)));
  }
  Joint clouds = flat_at(camera, 5.5);
  for (int i = 0; i < CLOUDS; i++) {
    Vec2 base = {fmod(2.4 * i / CLOUDS + 0.004 * moment_ambient_seconds(moment), 2.4) - 1.2,
                 rng_real(&rng, 0.16, 0.46)};
    for (int puff = 0; puff < PUFFS; puff++)
      build_mound(mesh, &clouds, vec2(base.x + 0.035 * puff, base.y),
                  vec2(0.04, puff == 1 ? 0.035 : 0.02), colour_rgb(0xe4f1fb));
  }
  build_sky(mesh, camera);
}
