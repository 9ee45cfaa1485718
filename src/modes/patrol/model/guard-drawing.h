/* A guard from above. */
#pragma once

#include "model/drawing.h"

void guard_draw(const Drawing *drawing, const Entity *entity, DrawPass pass);
void guard_draw_selected(const Drawing *drawing, const Entity *entity);
void guard_draw_icon(const Icon *icon, const Palette *palette, gboolean is_asleep);
