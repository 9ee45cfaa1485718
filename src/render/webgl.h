/* What the scene's painter uses of OpenGL ES 3.0. src/web/webgl.js gives it on WebGL 2. */
#pragma once

#include <stddef.h>

typedef unsigned GLuint, GLenum;
typedef int GLint, GLsizei;
typedef ptrdiff_t GLintptr, GLsizeiptr;

enum {
  GL_FALSE = 0,
  GL_TRUE = 1,
  GL_ONE = 1,
  GL_TRIANGLES = 4,
  GL_DEPTH_BUFFER_BIT = 0x100,
  GL_STENCIL_BUFFER_BIT = 0x400,
  GL_COLOR_BUFFER_BIT = 0x4000,
  GL_LESS = 0x201,
  GL_GREATER = 0x204,
  GL_NOTEQUAL = 0x205,
  GL_ONE_MINUS_SRC_ALPHA = 0x303,
  GL_CULL_FACE = 0xb44,
  GL_DEPTH_TEST = 0xb71,
  GL_STENCIL_TEST = 0xb90,
  GL_BLEND = 0xbe2,
  GL_SCISSOR_TEST = 0xc11,
  GL_TEXTURE_2D = 0xde1,
  GL_UNSIGNED_BYTE = 0x1401,
  GL_FLOAT = 0x1406,
  GL_RGBA = 0x1908,
  GL_KEEP = 0x1e00,
  GL_REPLACE = 0x1e01,
  GL_NEAREST = 0x2600,
  GL_LINEAR = 0x2601,
  GL_TEXTURE_MAG_FILTER = 0x2800,
  GL_TEXTURE_MIN_FILTER = 0x2801,
  GL_TEXTURE_WRAP_S = 0x2802,
  GL_TEXTURE_WRAP_T = 0x2803,
  GL_FUNC_ADD = 0x8006,
  GL_MAX = 0x8008,
  GL_RGBA8 = 0x8058,
  GL_CLAMP_TO_EDGE = 0x812f,
  GL_TEXTURE0 = 0x84c0,
  GL_ARRAY_BUFFER = 0x8892,
  GL_STREAM_DRAW = 0x88e0,
  GL_STATIC_DRAW = 0x88e4,
  GL_COLOR_ATTACHMENT0 = 0x8ce0,
  GL_FRAMEBUFFER = 0x8d40,
};

void glGenBuffers(GLsizei count, GLuint *names);
void glGenFramebuffers(GLsizei count, GLuint *names);
void glGenTextures(GLsizei count, GLuint *names);
void glGenVertexArrays(GLsizei count, GLuint *names);
void glDeleteBuffers(GLsizei count, const GLuint *names);
void glDeleteFramebuffers(GLsizei count, const GLuint *names);
void glDeleteTextures(GLsizei count, const GLuint *names);
void glDeleteVertexArrays(GLsizei count, const GLuint *names);
void glDeleteProgram(GLuint program);
void glBindBuffer(GLenum target, GLuint name);
void glBindFramebuffer(GLenum target, GLuint name);
void glBindTexture(GLenum target, GLuint name);
void glBindVertexArray(GLuint name);
void glUseProgram(GLuint program);

void glBufferData(GLenum target, GLsizeiptr size, const void *data, GLenum usage);
void glBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, const void *data);
void glEnableVertexAttribArray(GLuint index);
void glVertexAttribPointer(GLuint index, GLint size, GLenum type, GLuint normalises, GLsizei stride,
                           const void *offset);
void glActiveTexture(GLenum unit);
void glTexParameteri(GLenum target, GLenum name, GLint value);
void glTexImage2D(GLenum target, GLint level, GLint stored, GLsizei width, GLsizei height,
                  GLint border, GLenum format, GLenum type, const void *pixels);
void glFramebufferTexture2D(GLenum target, GLenum attachment, GLenum kind, GLuint texture,
                            GLint level);

GLint glGetUniformLocation(GLuint program, const char *name);
void glUniform2f(GLint location, float x, float y);
void glUniform3f(GLint location, float x, float y, float z);
void glUniform4f(GLint location, float x, float y, float z, float w);
void glUniformMatrix4fv(GLint location, GLsizei count, GLuint transposes, const float *values);

void glEnable(GLenum capability);
void glDisable(GLenum capability);
void glBlendEquation(GLenum equation);
void glBlendFunc(GLenum source, GLenum destination);
void glDepthFunc(GLenum comparison);
void glDepthMask(GLuint writes);
void glStencilFunc(GLenum comparison, GLint reference, GLuint mask);
void glStencilOp(GLenum fails, GLenum fails_depth, GLenum passes);
void glScissor(GLint x, GLint y, GLsizei width, GLsizei height);
void glViewport(GLint x, GLint y, GLsizei width, GLsizei height);
void glClearColor(float red, float green, float blue, float alpha);
void glClear(GLuint mask);
void glDrawArrays(GLenum mode, GLint first, GLsizei count);
void glFlush(void);
void glFinish(void);
