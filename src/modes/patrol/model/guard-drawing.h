/* A guard from above. */
#pragma once

#include "model/drawing.h"

void guard_draw(const Drawing *drawing, const Entity *entity, DrawPass pass);
void guard_draw_selected(const Drawing *drawing, const Entity *entity);
/* `guard` gives the look, and may be NULL. */
void guard_draw_icon(const Drawing *drawing, const Icon *icon, const Entity *guard,
                     gboolean is_asleep);
