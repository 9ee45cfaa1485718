#include "render/shader.h"

#include <glib/gi18n.h>

#include "shaders-resources.h"

static void attach(GLuint program, GLenum renderer_3d, const char *name, const char *defines) {
  g_autofree char *path = g_strconcat("/app/prowl/Prowl/shaders/", name,
                                      renderer_3d == GL_VERTEX_SHADER ? ".vert" : ".frag", NULL);
  g_autoptr(GBytes) source =
      g_resource_lookup_data(shaders_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  const char *parts[] = {epoxy_is_desktop_gl() ? "#version 330 core\n"
                                               : "#version 300 es\nprecision highp float;\n",
                         defines, g_bytes_get_data(source, NULL)};
  GLuint shader = glCreateShader(renderer_3d);
  glShaderSource(shader, G_N_ELEMENTS(parts), parts, NULL);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

GLuint shader_load(const char *name, const char *defines, GError **error) {
  if (epoxy_gl_version() < (epoxy_is_desktop_gl() ? 33 : 30)) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                        _("Prowl needs OpenGL 3.3 or OpenGL ES 3.0"));
    return 0;
  }
  GLuint program = glCreateProgram();
  attach(program, GL_VERTEX_SHADER, name, defines);
  attach(program, GL_FRAGMENT_SHADER, name, defines);
  glLinkProgram(program);
  GLint is_linked = 0;
  glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
  if (is_linked)
    return program;

  char log[1024] = "";
  glGetProgramInfoLog(program, sizeof log, NULL, log);
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
              _("The graphics driver refused the shader “%s”: %s"), name, log);
  glDeleteProgram(program);
  return 0;
}

void shader_attribute(GLuint location, int count, GLenum type, size_t stride, size_t offset) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE, (GLsizei)stride,
                        GSIZE_TO_POINTER(offset));
}
