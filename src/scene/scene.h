/* The triangles that a game hands over to be drawn in 3D. */
#pragma once

#include "scene/mesh.h"

#define SHADOW_COLOUR ((Colour){16, 14, 44, 80})

typedef enum {
  LAYER_SOLIDS,  /* walls, and whatever else may stand between the camera and the player */
  LAYER_FLOOR,   /* opaque and tiled, at or just below zero */
  LAYER_SHADOWS, /* where they overlap they darken the floor only once */
  LAYER_DECALS,  /* translucent, on the floor */
  LAYER_HERO,    /* shows through solids as a silhouette */
  LAYER_FIGURES,
  LAYER_COUNT,
} Layer;

typedef struct {
  Mesh layers[LAYER_COUNT];
} Scene;

/* The light on some ground, as flat triangles in the colours of mesh_light(). Floors and solids
 * take it; the other layers are lit as they are built. */
typedef struct {
  Colour ambient;
  Mesh shades; /* these replace the ambient light */
  Mesh pools;  /* shaded from corner to corner; wherever they overlap, the brightest counts */
} SceneLight;

static inline void scene_clear(Scene *scene) {
  for (int layer = 0; layer < LAYER_COUNT; layer++)
    array_free(&scene->layers[layer]);
}

/* What lies in the 3D view to be picked up, unless its type gives it an ornament. */
typedef enum { PICKUP_GEM, PICKUP_CHEST, PICKUP_KEY } PickupModel;
