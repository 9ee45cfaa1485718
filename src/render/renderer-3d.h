/* Draws a game in 3D. Every function needs the GL context. */
#pragma once

#include "render/mode-renderer.h"

typedef struct Renderer3D Renderer3D;

Renderer3D *renderer_3d_new(GError **error);
void renderer_3d_free(Renderer3D *renderer_3d);

/* Builds the scenery. Call it whenever the world is another one. */
void renderer_3d_set_world(Renderer3D *renderer_3d, const Level *level, const World *world);

/* Draws into the bound framebuffer, which needs depth and stencil and is `scale` times the
 * camera's size. */
void renderer_3d_draw(Renderer3D *renderer_3d, const Moment *moment, int scale);

/* Has the driver compile every shader now, which can take longer than a start should. */
void renderer_3d_warm_up(Renderer3D *renderer_3d);
