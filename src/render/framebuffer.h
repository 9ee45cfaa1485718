/* Somewhere to draw in 3D that is not the screen. Every function needs the GL context. */
#pragma once

#include <epoxy/gl.h>
#include <glib.h>

/* A zeroed one is ready. */
typedef struct {
  GLuint name, renderbuffers[2];
  int width, height;
  int samples; /* set it before the first use */
} Framebuffer;

/* It has colour, depth and stencil. */
void framebuffer_bind(Framebuffer *self, int width, int height);
void framebuffer_clear(Framebuffer *self);

/* The picture of one without samples, as rows of 0xffRRGGBB from the top. */
void framebuffer_read(const Framebuffer *self, guint32 *pixels);
