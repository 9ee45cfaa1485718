/* OpenGL, for the files that the web page compiles too. */
#pragma once

#ifdef __wasm__
#include "render/webgl.h"
#else
#include <epoxy/gl.h>
#endif

/* Links data/shaders/NAME.vert and NAME.frag, with some lines of #define. 0 if it fails. */
typedef struct {
  GLuint (*load)(const char *name, const char *defines, void *data);
  void *data;
} ShaderLoader;
