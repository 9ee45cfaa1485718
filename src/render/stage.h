/* Draws a game in 3D. Every function needs the GL context. */
#pragma once

#include "render/look.h"

typedef struct Stage Stage;

Stage *stage_new(GError **error);
void stage_free(Stage *stage);

/* Builds the scenery. Call it whenever the world is another one. */
void stage_set_world(Stage *stage, const Look *look, const World *world);

/* Draws into the bound framebuffer, which needs depth and stencil and is `scale` times the
 * camera's size. */
void stage_draw(Stage *stage, const Moment *moment, int scale);

/* Has the driver compile every shader now, which can take longer than a start should. */
void stage_warm_up(Stage *stage);
