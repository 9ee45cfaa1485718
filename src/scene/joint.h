/* Points in space, and the frames of reference of things made of jointed parts. x is east, y north
 * and z up. */
#pragma once

#include "base/vec2.h"

#define PI 3.14159265358979323846

typedef struct {
  float x, y, z;
} Vec3;

static inline Vec3 vec3(double x, double y, double z) {
  return (Vec3){(float)x, (float)y, (float)z};
}
static inline Vec3 vec3_along(Vec3 from, Vec3 direction, float amount) {
  return (Vec3){from.x + direction.x * amount, from.y + direction.y * amount,
                from.z + direction.z * amount};
}
static inline float vec3_dot(Vec3 a, Vec3 b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}
/* The zero vector stays zero. */
Vec3 vec3_unit(Vec3 v);
/* Towards the side from which the corners run counter-clockwise. */
Vec3 triangle_normal(Vec3 a, Vec3 b, Vec3 c);

typedef struct {
  Vec3 origin, x, y, z;
} Joint;

/* Stands on the ground, with x along `facing`. */
Joint joint_on_ground(Vec2 place, Vec2 facing, double scale);
Joint joint_move(const Joint *parent, double x, double y, double z);
/* About y: a positive angle tips the top forwards. */
Joint joint_pitch(const Joint *parent, double degrees);
Joint joint_roll(const Joint *parent, double degrees);
Joint joint_yaw(const Joint *parent, double degrees);

/* Where a point of the joint's lies in the world. */
static inline Vec3 joint_place(const Joint *joint, Vec3 point) {
  return vec3_along(vec3_along(vec3_along(joint->origin, joint->x, point.x), joint->y, point.y),
                    joint->z, point.z);
}
