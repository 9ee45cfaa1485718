#include "scene/joint.h"

#include "base/angle.h"

Vec3 vec3_unit(Vec3 v) {
  double length = sqrt((double)vec3_dot(v, v));
  return length > 0 ? vec3(v.x / length, v.y / length, v.z / length) : (Vec3){0};
}

Vec3 triangle_normal(Vec3 a, Vec3 b, Vec3 c) {
  Vec3 u = vec3_along(b, a, -1);
  Vec3 v = vec3_along(c, a, -1);
  return vec3_unit((Vec3){u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x});
}

Joint joint_on_ground(Vec2 place, Vec2 facing, double scale) {
  Vec2 axis = vec2_scale(facing, scale);
  return (Joint){vec3(place.x, place.y, 0), vec3(axis.x, axis.y, 0), vec3(-axis.y, axis.x, 0),
                 vec3(0, 0, scale)};
}

Joint joint_move(const Joint *parent, double x, double y, double z) {
  Joint joint = *parent;
  joint.origin = joint_place(parent, vec3(x, y, z));
  return joint;
}

/* Turns the first axis towards the second. */
static void turn(Vec3 *first, Vec3 *second, double degrees) {
  Vec2 angle = angle_direction(degrees);
  Vec3 before = *first;
  *first = vec3_along(vec3_along((Vec3){0}, before, (float)angle.x), *second, (float)angle.y);
  *second = vec3_along(vec3_along((Vec3){0}, *second, (float)angle.x), before, (float)-angle.y);
}

Joint joint_pitch(const Joint *parent, double degrees) {
  Joint joint = *parent;
  turn(&joint.z, &joint.x, degrees);
  return joint;
}

Joint joint_roll(const Joint *parent, double degrees) {
  Joint joint = *parent;
  turn(&joint.y, &joint.z, degrees);
  return joint;
}

Joint joint_yaw(const Joint *parent, double degrees) {
  Joint joint = *parent;
  turn(&joint.x, &joint.y, degrees);
  return joint;
}
