/* Plane vectors. Only operations that IEEE 754 rounds exactly, so results match everywhere. */
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
  double x, y;
} Vec2;

static inline double real_min(double a, double b) {
  return a < b ? a : b;
}
static inline double real_max(double a, double b) {
  return a > b ? a : b;
}
static inline double real_clamp(double value, double low, double high) {
  return real_min(real_max(value, low), high);
}

static inline Vec2 vec2(double x, double y) {
  return (Vec2){x, y};
}
static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
  return vec2(a.x + b.x, a.y + b.y);
}
static inline Vec2 vec2_sub(Vec2 a, Vec2 b) {
  return vec2(a.x - b.x, a.y - b.y);
}
static inline Vec2 vec2_scale(Vec2 v, double factor) {
  return vec2(v.x * factor, v.y * factor);
}
static inline Vec2 vec2_along(Vec2 from, Vec2 direction, double amount) {
  return vec2_add(from, vec2_scale(direction, amount));
}
static inline Vec2 vec2_lerp(Vec2 a, Vec2 b, double t) {
  return vec2_along(a, vec2_sub(b, a), t);
}
static inline double vec2_dot(Vec2 a, Vec2 b) {
  return a.x * b.x + a.y * b.y;
}
static inline double vec2_cross(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}
static inline double vec2_length(Vec2 v) {
  return sqrt(vec2_dot(v, v));
}
static inline double vec2_distance(Vec2 a, Vec2 b) {
  return vec2_length(vec2_sub(a, b));
}
static inline bool vec2_equal(Vec2 a, Vec2 b) {
  return a.x == b.x && a.y == b.y;
}

/* A quarter turn counter-clockwise. */
static inline Vec2 vec2_left(Vec2 v) {
  return vec2(-v.y, v.x);
}

/* Turns v by the angle of the unit vector `turn`. */
static inline Vec2 vec2_rotate(Vec2 v, Vec2 turn) {
  return vec2(v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}

/* The zero vector stays zero. */
static inline Vec2 vec2_unit(Vec2 v) {
  double length = vec2_length(v);
  return length > 0 ? vec2(v.x / length, v.y / length) : vec2(0, 0);
}
