/* Object layers and templates. */
#pragma once

#include "formats/tiled/reader.h"

void template_free(gpointer template);
void tiled_read_objects(TiledReader *reader, JsonObject *layer, LayerPlace place);
