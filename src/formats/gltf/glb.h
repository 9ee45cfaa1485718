/* The parts of a binary glTF file. It takes places on the map, and writes them with y up and north
 * along -z. */
#pragma once

#include <glib.h>

#include "scene/model.h"

/* One of the file's arrays of JSON objects. */
typedef struct {
  GString *text;
  int count;
} GlbList;

typedef struct {
  GlbList nodes, meshes, materials, accessors, lights;
  GString *primitives;           /* of the unfinished mesh */
  GArray *vertices;              /* a position, a normal and texture coordinates */
  GArray *indices;               /* guint32, counted from the first vertex of their mesh */
  guint mesh_vertex, mesh_index; /* where the unfinished mesh starts */
  Vec2 origin; /* of its node, so that a texture runs on from one mesh to the next */
} Glb;

void glb_init(Glb *glb);
void glb_clear(Glb *glb);

/* Starts the next object with its name, and returns the text to which the rest and a } go. */
GString *glb_list_add(GlbList *list, const char *name);

int glb_add_material(Glb *glb, const Material *material);

/* A point light of KHR_lights_punctual. Returns its number. */
int glb_add_light(Glb *glb, const char *name, double range);

/* These add to the unfinished mesh. An outline may be concave and wind either way. Faces are
 * flat-shaded, and a unit of texture is a metre. */
void glb_add_flat(Glb *glb, Polygon outline, double height);
void glb_add_prism(Glb *glb, Polygon outline, double height);
void glb_add_line(Glb *glb, Polygon line, double height);
/* A part of a model that stands at the origin. */
void glb_add_part(Glb *glb, const ModelPart *part);

/* Ends one material's share of a mesh that has several. */
void glb_finish_primitive(Glb *glb, int material);

/* Returns the mesh's number. With no triangles, it is a line through its vertices. */
int glb_finish_mesh(Glb *glb, const char *name, int material);

/* The last node is the scene's root. NULL if it is beyond the format's 4 GiB. Afterwards the parts
 * are only fit to be cleared. */
GBytes *glb_to_bytes(Glb *glb);
