/* What a watcher can see. Sensing, the checks and exposure all ask sight_senses(), and the drawn
 * cones are made from its parts, so that they can't disagree. */
#pragma once

#include "sim/lighting.h"

typedef struct {
  Vec2 eye, facing;
  double range, field_of_view;
  const Polygon *area;      /* it sees nothing outside this; may be NULL */
  const Lighting *lighting; /* NULL if everything is lit */
  double dark_range;        /* for a place that is unlit, if that is less than `range` */
  bool seeks_croucher;      /* low barriers stop it too */
} Sight;

static inline CollisionMask sight_mask(const Sight *sight) {
  return sight->seeks_croucher ? MASK_LOW_SIGHT : MASK_SIGHT;
}

/* Holds all that it could see. */
Box sight_box(const Sight *sight);

/* For a place whose light is already known, so that many watchers need ask about it only once. */
static inline Sight sight_in_light(Sight sight, bool is_lit) {
  sight.range = is_lit ? sight.range : real_min(sight.range, sight.dark_range);
  sight.lighting = NULL;
  return sight;
}

/* How far it sees what is as brightly lit as this point. */
double sight_range_at(const Sight *sight, const CollisionWorld *collision, Vec2 point);

bool sight_senses(const Sight *sight, const CollisionWorld *collision, Vec2 point);

/* The part of that which doesn't depend on the way that it faces, or on what is in between. */
bool sight_is_exposed(const Sight *sight, const CollisionWorld *collision, Vec2 point);
