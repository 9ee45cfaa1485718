/* LDtk's IntGrid, tile and automatic layers. */
#pragma once

#include "formats/ldtk/reader.h"

void ldtk_read_grid(LdtkReader *reader, JsonObject *json, MapLayer *layer);
