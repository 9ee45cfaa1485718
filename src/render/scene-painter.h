/* The passes that draw a scene, in the editor and in the web page. Every function needs the GL
 * context. */
#pragma once

#include "render/gl.h"
#include "scene/mode-scene.h"

typedef struct ScenePainter ScenePainter;

/* NULL if a shader doesn't load. `is_smooth` says whether the picture's edges will be. */
ScenePainter *scene_painter_new(bool is_smooth, ShaderLoader loader);
void scene_painter_free(ScenePainter *self);

/* Call it whenever the world is another one. */
void scene_painter_set_scenery(ScenePainter *self, const ModeScene *scene, const Scene *scenery);

/* The framebuffer needs depth and stencil, and is left bound. */
void scene_painter_draw(ScenePainter *self, const Moment *moment, GLuint framebuffer, int width,
                        int height);
/* Draws one pixel with every shader. */
void scene_painter_warm_up(ScenePainter *self, GLuint framebuffer);
