/* The encodings of a tile layer. Nothing unpacks to more than the size that the layer states. */
#pragma once

#include "formats/import/tree.h"

/* Exactly `count` global ids, or NULL. */
guint32 *tile_data_decode(ImportContext *context, JsonObject *layer, JsonObject *chunk,
                          gsize count);
