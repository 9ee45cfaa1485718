#include "render/offscreen.h"

#include <glib.h>

#include "base/mem.h"

Offscreen offscreen_open(const Flavour *flavour, int width, int height) {
  static const GLenum formats[][2] = {{GL_RGBA8, GL_COLOR_ATTACHMENT0},
                                      {GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT}};
  Offscreen screen = {0};
  screen.display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
  g_assert_true(eglInitialize(screen.display, NULL, NULL));
  g_assert_true(eglBindAPI(flavour->api));
  screen.context =
      eglCreateContext(screen.display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, flavour->attributes);
  g_assert_nonnull(screen.context);
  g_assert_true(eglMakeCurrent(screen.display, EGL_NO_SURFACE, EGL_NO_SURFACE, screen.context));
  g_assert_cmpint(epoxy_is_desktop_gl(), ==, flavour->api == EGL_OPENGL_API);

  GLuint name = 0;
  glGenFramebuffers(1, &name);
  glBindFramebuffer(GL_FRAMEBUFFER, name);
  for (int i = 0; i < COUNT_OF(formats); i++) {
    glGenRenderbuffers(1, &name);
    glBindRenderbuffer(GL_RENDERBUFFER, name);
    glRenderbufferStorage(GL_RENDERBUFFER, formats[i][0], width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, formats[i][1], GL_RENDERBUFFER, name);
  }
  g_assert_cmphex(glCheckFramebufferStatus(GL_FRAMEBUFFER), ==, GL_FRAMEBUFFER_COMPLETE);
  return screen;
}

void offscreen_close(Offscreen *screen) {
  eglMakeCurrent(screen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(screen->display, screen->context);
}
