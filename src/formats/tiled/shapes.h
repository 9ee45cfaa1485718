/* The shapes of objects, on a layer or in a tile. */
#pragma once

#include "formats/import/tree.h"

/* Applies `inner` first. */
static inline Transform transform_after(Transform outer, Transform inner) {
  return (Transform){.x_axis = transform_vector(&outer, inner.x_axis),
                     .y_axis = transform_vector(&outer, inner.y_axis),
                     .shift = vec2_add(outer.shift, transform_vector(&outer, inner.shift))};
}

/* `placing` takes pixels from the object's origin, before it is turned, to metres. */
MapShape tiled_shape(ImportContext *context, JsonObject *json, Vec2 size, Transform placing);
Transform tiled_object_frame(Vec2 position, double rotation);
