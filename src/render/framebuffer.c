#include "render/framebuffer.h"

void framebuffer_bind(Framebuffer *self, int width, int height) {
  static const GLenum formats[][2] = {{GL_RGBA8, GL_COLOR_ATTACHMENT0},
                                      {GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT}};
  if (!self->name) {
    glGenFramebuffers(1, &self->name);
    glGenRenderbuffers(2, self->renderbuffers);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, self->name);
  for (int i = 0; (width != self->width || height != self->height) && i < 2; i++) {
    glBindRenderbuffer(GL_RENDERBUFFER, self->renderbuffers[i]);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, self->samples, formats[i][0], width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, formats[i][1], GL_RENDERBUFFER,
                              self->renderbuffers[i]);
  }
  self->width = width;
  self->height = height;
}

void framebuffer_clear(Framebuffer *self) {
  if (self->name) {
    glDeleteFramebuffers(1, &self->name);
    glDeleteRenderbuffers(2, self->renderbuffers);
  }
  *self = (Framebuffer){0};
}

static inline guint32 to_opaque_argb(guint32 rgba) {
  guint32 pixel = GUINT32_FROM_LE(rgba);
  return 0xff000000 | (pixel & 0xff) << 16 | (pixel & 0xff00) | (pixel >> 16 & 0xff);
}

/* GL's own order is the only one that every driver reads with a plain copy. */
void framebuffer_read(const Framebuffer *self, guint32 *pixels) {
  gsize width = self->width;
  glBindFramebuffer(GL_FRAMEBUFFER, self->name);
  glReadPixels(0, 0, self->width, self->height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  for (int row = 0; 2 * row < self->height; row++) {
    guint32 *upper = pixels + width * row;
    guint32 *lower = pixels + width * (self->height - 1 - row);
    for (gsize x = 0; x < width; x++) {
      guint32 above = upper[x];
      guint32 below = lower[x];
      upper[x] = to_opaque_argb(below);
      lower[x] = to_opaque_argb(above);
    }
  }
}
