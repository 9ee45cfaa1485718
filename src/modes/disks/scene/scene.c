#include "modes/disks/scene/scene.h"

Colour disks_colour(DiskColour colour) {
  return colour_rgb(disk_colour_rgb(colour));
}

Joint disks_joint_at(const DisksWorld *self, Vec2 place) {
  Joint ground = joint_on_ground(vec2(place.x, 0), vec2(1, 0), 1);
  Joint raised = joint_move(&ground, 0, 0, place.y - disks_ground_level(self));
  return joint_roll(&raised, 90);
}

static void build_frame(const Moment *moment, Scene *frame) {
  disks_build_landscape(moment, frame);
  disks_build_targets(moment, frame);
}

static CameraAim aim_camera(const World *world, double blend) {
  Box box = ((const DisksWorld *)world)->def.field.box;
  Vec2 size = box_size(box);
  return (CameraAim){vec2(box_centre(box).x, 0), 90, .frame = {1.1 * size.x + 1, 1.25 * size.y + 1},
                     .pitch = -9, .height = 0.46 * size.y};
}

static Aim point_at(const World *world, const Camera *camera, Vec2 pixel) {
  CameraRay ray = camera_ray(camera, pixel);
  if (ray.way.y <= 0)
    return (Aim){0};
  double along = -ray.eye.y / ray.way.y;
  return aim_at_place(
      vec2(ray.eye.x + ray.way.x * along,
           ray.eye_height + ray.climb * along + disks_ground_level((const DisksWorld *)world)));
}

const ModeScene disks_scene = {.build_frame = build_frame,
                               .aim_camera = aim_camera,
                               .is_daylit = true,
                               .point_at = point_at,
                               .add_callouts = disks_add_callouts};
