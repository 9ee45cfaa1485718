/* Shader programs, written once for both GL and GLES. */
#pragma once

#include <epoxy/gl.h>
#include <glib.h>

/* Links data/shaders/NAME.vert and NAME.frag, each after `defines`. Zero on failure. */
GLuint shader_load(const char *name, const char *defines, GError **error);

/* Points an attribute at a member of the vertices in the bound buffer. Bytes are normalised. */
void shader_attribute(GLuint location, int count, GLenum type, size_t stride, size_t offset);
