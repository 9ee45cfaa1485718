/* Tile layers, whole or in chunks. */
#pragma once

#include "formats/tiled/reader.h"

void tiled_read_tiles(TiledReader *reader, JsonObject *layer, LayerPlace place);
