/* A camera from above, and the sweep that it has in common with a sentry. */
#pragma once

#include "model/drawing.h"

/* `camera` gives the look, and may be NULL. */
void camera_draw_icon(const Drawing *drawing, const Icon *icon, const Entity *camera,
                      gboolean is_on);

/* These two draw nothing without a sweep. The first is an arrow round the icon, and the second the
 * edge of all the ground that the cone passes over, walls aside. */
void watcher_draw_sweep(const Drawing *drawing, const Entity *watcher, double sweep);
void watcher_draw_swept(const Drawing *drawing, const Entity *watcher, double sweep,
                        double field_of_view, double range);
