/* Triangles in the GPU's memory. Every function needs the GL context. */
#pragma once

#include "render/gl.h"
#include "scene/mesh.h"

typedef struct {
  GLuint vertex_array, buffer;
} MeshBuffer;

MeshBuffer mesh_buffer_new(void);
void mesh_buffer_free(MeshBuffer *self);
/* It then holds the meshes one after another, and is bound. */
void mesh_buffer_fill(const MeshBuffer *self, const Mesh *meshes, int count, GLenum usage);
