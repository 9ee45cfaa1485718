/* Low-poly geometry, lit as it is built. */
#pragma once

#include "base/mem.h"
#include "base/polygon.h"
#include "scene/colour.h"
#include "scene/joint.h"

/* How far the shadow of a point one metre up lies from its foot. */
#define SHADOW_CAST ((Vec2){0.5, 0.32})

typedef struct {
  Vec3 position;
  Colour colour;
} MeshVertex;

/* Triangles, counter-clockwise from outside. */
typedef ARRAY(MeshVertex) Mesh;

/* A prism about a joint's z axis, which may taper. Sizes are half widths along x and y. */
typedef struct {
  int sides;
  double bottom, top;
  Vec2 bottom_size, top_size;
} Prism;

void mesh_prism(Mesh *mesh, const Joint *joint, Prism prism, Colour colour);

/* A box about a joint's z axis. */
void mesh_block(Mesh *mesh, const Joint *joint, Vec2 half_size, double bottom, double top,
                Colour colour);

/* Raises an outline from the ground. */
void mesh_extrude(Mesh *mesh, Polygon outline, double height, Colour sides, Colour top);
void mesh_extrude_shadow(Mesh *mesh, Polygon outline, double height, Colour colour);

/* An unlit convex shape in a joint's xy plane, counter-clockwise, seen from its z. */
void mesh_panel(Mesh *mesh, const Joint *joint, Polygon outline, Colour colour);

/* Flat, unlit shapes at a height. */
void mesh_flat_triangle(Mesh *mesh, Vec2 a, Vec2 b, Vec2 c, double z, Colour colour);
void mesh_flat_polygon(Mesh *mesh, Polygon outline, double z, Colour colour);
void mesh_flat_line(Mesh *mesh, Segment line, double width, double z, Colour colour);
void mesh_flat_outline(Mesh *mesh, Polygon outline, double width, double z, Colour colour);
/* A disc, if `inner` is zero. */
void mesh_flat_ring(Mesh *mesh, Vec2 centre, double inner, double outer, double z, Colour colour);

/* Multiplies the colours from the vertex `first` on, by a light in which 128 is one. */
void mesh_light(Mesh *mesh, int first, Colour light);

/* Gives those vertices a colour, and keeps most of their light and shade. */
void mesh_dye(Mesh *mesh, int first, Colour colour);

enum { CAPSULE_POINTS = 10 };

/* The outline of a line with round ends. */
Polygon capsule_outline(Segment line, double radius, Vec2 points[CAPSULE_POINTS]);
