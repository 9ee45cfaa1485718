/* The page's picture of light, cones, cameras, switches and noise. */
#pragma once

#include "formats/html/view.h"
#include "modes/patrol/sim/state.h"

/* On the floor, under the walls. */
void web_paint_light(const PatrolWorld *self, const Picture *picture);
void web_paint_sights(const PatrolWorld *self, const Picture *picture);
/* Over the walls. */
void web_paint_devices(const PatrolWorld *self, const Picture *picture);
/* Over the figures. */
void web_paint_signs(const PatrolWorld *self, const Picture *picture);
