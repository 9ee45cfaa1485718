/* The light on the ground round the camera, as a texture. It is drawn again only when the light
 * changes or the camera leaves it. Every function needs the GL context. */
#pragma once

#include "render/gl.h"
#include "scene/mode-scene.h"

typedef struct LightMap LightMap;

/* Without smoothing, its edges are as sharp as the picture's and it is quicker to look up. */
LightMap *light_map_new(bool is_smooth, ShaderLoader loader);
void light_map_free(LightMap *self);

/* Call it whenever the world is another one. */
void light_map_forget(LightMap *self);
/* False if all of the world is lit. It may leave its own framebuffer bound. */
bool light_map_update(LightMap *self, const ModeScene *scene, const Moment *moment);
/* The same from a light that is given, which it empties. */
void light_map_draw(LightMap *self, Box region, SceneLight *light);
/* Binds the texture, and sets the uniforms of the program in use. */
void light_map_use(const LightMap *self, GLuint program);
