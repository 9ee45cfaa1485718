/* A small picture of one entity's look in 3D, made without GL. */
#pragma once

#include "model/level.h"

/* A square of pixels, each four bytes of red, green, blue and alpha. NULL unless the entity is an
 * actor or has a model. */
GBytes *portrait_render(const Mode *mode, const Entity *entity, int side);
