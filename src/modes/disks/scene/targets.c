/* The disks, their bursts and the crosshair. */
#include "base/angle.h"
#include "modes/disks/scene/scene.h"

enum { SHARDS = 10, SPOKES = 3 };

#define BURST_SECONDS 0.6
#define CALLOUT_SECONDS 1.1
#define TURN_DEGREES_PER_SECOND 420.0

static void build_disk(const Moment *moment, Mesh *mesh, int number) {
  const DisksWorld *self = (const DisksWorld *)moment->world;
  const Disk *disk = disks_flying(self, number);
  double radius = disk->flight.size / 2;
  Colour colour = disks_colour(disk->flight.colour);
  Colour rim = colour_rgb(0x2b2f45);
  Joint centre = disks_joint_at(self, body_place(&self->actions.bodies[number], moment->blend));
  Joint spun =
      joint_yaw(&centre, fmod(moment_ambient_seconds(moment) * TURN_DEGREES_PER_SECOND, 360));
  Joint face = joint_roll(&spun, 12);
  Colour bright = colour_shade(colour, 1.25); /* it faces away from the sun */
  mesh_prism(mesh, &face,
             (Prism){12, -0.08 * radius, 0.06 * radius, {radius, radius}, {radius, radius}}, rim);
  mesh_prism(mesh, &face,
             (Prism){12,
                     0.06 * radius,
                     0.2 * radius,
                     {0.92 * radius, 0.92 * radius},
                     {0.7 * radius, 0.7 * radius}},
             bright);
  for (int i = 0; i < SPOKES; i++) {
    Joint turned = joint_yaw(&face, 360.0 * i / SPOKES);
    Joint spoke = joint_move(&turned, 0.4 * radius, 0, 0);
    mesh_block(mesh, &spoke, vec2(0.2 * radius, 0.06 * radius), 0, 0.23 * radius, rim);
  }
}

static double age_of(const Moment *moment, const Burst *burst) {
  return burst->tick ? real_max(moment->seconds + moment->since_the_end -
                                    (double)burst->tick / TICKS_PER_SECOND,
                                0)
                     : INFINITY;
}

static void build_burst(const Moment *moment, Mesh *mesh, const Burst *burst) {
  double share = age_of(moment, burst) / BURST_SECONDS;
  for (int i = 0; share < 1 && i < SHARDS; i++) {
    Vec2 place = vec2_along(burst->place, angle_direction(360.0 * i / SHARDS + burst->tick),
                            burst->size * (0.25 + sqrt(share) * (0.7 + 0.3 * (i % 3))));
    Joint centre =
        disks_joint_at((const DisksWorld *)moment->world, vec2(place.x, place.y - share * share));
    Joint shard = joint_yaw(&centre, 70 * i + 500 * share);
    double size = 0.14 * burst->size * (1 - share);
    mesh_prism(mesh, &shard, (Prism){3, 0, size, {size, size}, {0, 0}},
               colour_shade(disks_colour(burst->colour), 1.25));
  }
}

/* It hangs in front of the disks, on the line from the eye to where it aims. */
static void build_crosshair(const Moment *moment, Mesh *mesh) {
  const DisksWorld *self = (const DisksWorld *)moment->world;
  CameraRay ray = camera_ray(moment->camera, vec2(0, 0));
  Vec2 aim = aim_place(moment->aim);
  Joint ground = joint_on_ground(vec2_lerp(ray.eye, vec2(aim.x, 0), 0.5), vec2(1, 0), 1);
  Joint raised = joint_move(&ground, 0, 0, (ray.eye_height + aim.y - disks_ground_level(self)) / 2);
  Joint sight = joint_roll(&raised, 90);
  double unit = moment->camera->distance / 100;
  Colour colour = colour_rgb(disks_under(self, aim) == NO_DISK ? 0x1d1a26 : 0xff6a00);
  for (int i = 0; i < 4; i++) {
    Vec2 corners[4];
    Joint arm = joint_yaw(&sight, 90 * i);
    box_corners((Box){{0.3 * unit, -0.08 * unit}, {1.1 * unit, 0.08 * unit}}, corners);
    mesh_panel(mesh, &arm, (Polygon){corners, 4}, colour);
  }
}

void disks_build_targets(const Moment *moment, Scene *frame) {
  const DisksWorld *self = (const DisksWorld *)moment->world;
  Mesh *mesh = &frame->layers[LAYER_FIGURES];
  for (int number = 0; number < MAX_AT_ONCE; number++)
    if (disks_flying(self, number))
      build_disk(moment, mesh, number);
  for (int i = 0; i < MAX_BURSTS; i++)
    build_burst(moment, mesh, &self->card->bursts[i]);
  if (moment->aim.has_place)
    build_crosshair(moment, mesh);
}

void disks_add_callouts(const Moment *moment, Callouts *callouts) {
  const DisksWorld *self = (const DisksWorld *)moment->world;
  for (int i = 0; i < MAX_BURSTS; i++) {
    const Burst *burst = &self->card->bursts[i];
    double share = age_of(moment, burst) / CALLOUT_SECONDS;
    Callout callout = {.value = burst->points, .opacity = real_min(3 * (1 - share), 1)};
    if (share < 1 &&
        camera_project(moment->camera, vec2(burst->place.x, 0),
                       burst->place.y - disks_ground_level(self) + share, &callout.pixel))
      array_push(callouts, callout);
  }
}
