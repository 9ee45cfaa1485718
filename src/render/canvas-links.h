/* Links on the canvas, as arrows. */
#pragma once

#include "render/canvas-view.h"

/* An entity's own links by id, faintly. */
void canvas_draw_links_from(const CanvasView *canvas, const Entity *entity);
/* Those to and from the selection, by tag too. */
void canvas_draw_selection_links(const CanvasView *canvas);
