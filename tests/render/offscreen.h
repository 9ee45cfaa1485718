/* A GL context and a framebuffer, with no display. */
#pragma once

#include <epoxy/egl.h>
#include <epoxy/gl.h>

typedef struct {
  const char *name;
  EGLenum api;
  EGLint attributes[7];
} Flavour;

typedef struct {
  EGLDisplay display;
  EGLContext context;
} Offscreen;

/* Both are then current. */
Offscreen offscreen_open(const Flavour *flavour, int width, int height);
void offscreen_close(Offscreen *screen);
