#include "render/mesh-buffer.h"

static void add_attribute(GLuint location, int count, GLenum type, size_t offset) {
  glEnableVertexAttribArray(location);
  /* NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset as a pointer. */
  glVertexAttribPointer(location, count, type, type != GL_FLOAT, sizeof(MeshVertex),
                        (void *)offset);
}

MeshBuffer mesh_buffer_new(void) {
  MeshBuffer self = {0};
  glGenVertexArrays(1, &self.vertex_array);
  glGenBuffers(1, &self.buffer);
  glBindVertexArray(self.vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, self.buffer);
  add_attribute(0, 3, GL_FLOAT, offsetof(MeshVertex, position));
  add_attribute(1, 4, GL_UNSIGNED_BYTE, offsetof(MeshVertex, colour));
  return self;
}

void mesh_buffer_free(MeshBuffer *self) {
  glDeleteVertexArrays(1, &self->vertex_array);
  glDeleteBuffers(1, &self->buffer);
}

static GLsizeiptr size_of(const Mesh *mesh) {
  return (GLsizeiptr)(mesh->count * sizeof(MeshVertex));
}

void mesh_buffer_fill(const MeshBuffer *self, const Mesh *meshes, int count, GLenum usage) {
  GLsizeiptr size = 0;
  for (int i = 0; i < count; i++)
    size += size_of(&meshes[i]);
  glBindVertexArray(self->vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, self->buffer);
  glBufferData(GL_ARRAY_BUFFER, size, NULL, usage);
  GLintptr offset = 0;
  for (int i = 0; i < count; offset += size_of(&meshes[i++]))
    glBufferSubData(GL_ARRAY_BUFFER, offset, size_of(&meshes[i]), meshes[i].items);
}
