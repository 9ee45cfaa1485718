/* Rays across a field of view, so placed that what is sensed has straight borders between them. */
#pragma once

#include "sim/sight.h"

typedef struct {
  Vec2 direction;
  int first_end, end_count;   /* where sensing starts and stops along it, by turns */
  int first_mark, mark_count; /* where it crosses any outline, and last where it stops */
} Ray;

typedef struct {
  ARRAY(Ray) rays;         /* counter-clockwise */
  ARRAY(double) distances; /* from the eye; the rays' ends and marks */
} Rays;

/* What the watcher senses. */
Rays rays_cast_sight(const Sight *sight, const CollisionWorld *collision);
/* All round, and as far as the first solid. Each ray has one mark. */
Rays rays_cast_from(Vec2 centre, double range, const CollisionWorld *collision, CollisionMask mask);
void rays_clear(Rays *rays);
