/* A small picture of a level from above. */
#pragma once

#include <gdk/gdk.h>

#include "model/level.h"

/* In logical pixels. The picture has twice as many, for a scaled display. */
enum { THUMBNAIL_WIDTH = 128, THUMBNAIL_HEIGHT = 80 };

/* Any thread may call it on a snapshot. */
GdkTexture *thumbnail_draw(const Level *level, gboolean is_dark, GCancellable *cancellable);
