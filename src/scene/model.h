/* What the 3D view and glTF both make things of. */
#pragma once

#include "scene/mesh.h"

typedef struct {
  const char *name;
  uint32_t colour; /* 0xRRGGBB */
  double opacity, roughness;
  double height; /* of a solid that sets none; 0 for the usual */
} Material;

typedef struct {
  Prism prism;
  Vec2 offset;
  uint32_t colour;
} ModelPart;

/* A small thing that stands on the ground, facing along x. */
typedef struct {
  const char *name;
  ModelPart parts[5]; /* up to the first without sides */
} Model;

typedef struct {
  const Model *model;
  Vec2 place;
  double heading, scale;
} Furnishing;

static inline void model_part_build(Mesh *mesh, const Joint *root, const ModelPart *part) {
  Joint joint = joint_move(root, part->offset.x, part->offset.y, 0);
  mesh_prism(mesh, &joint, part->prism, colour_rgb(part->colour));
}
