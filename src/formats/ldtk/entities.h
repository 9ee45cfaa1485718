/* LDtk's entities and their fields. */
#pragma once

#include "formats/ldtk/reader.h"

/* Points in them count cells of `grid`. Links and a route go to `object`, which may be NULL. */
Members ldtk_read_fields(LdtkReader *reader, JsonObject *owner, const MapGrid *grid,
                         MapObject *object);
void ldtk_read_entities(LdtkReader *reader, JsonObject *json, MapLayer *layer);
