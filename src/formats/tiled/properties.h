/* Tiled's custom properties. */
#pragma once

#include "formats/tiled/reader.h"

/* Links are added to `object`, which may be NULL. */
void tiled_add_properties(TiledReader *reader, GArray *properties, JsonObject *owner,
                          MapObject *object);
/* What the project gives to everything of a class. */
void tiled_add_defaults(TiledReader *reader, GArray *properties, const char *class);
/* Both, for what has no links. */
Members tiled_properties(TiledReader *reader, JsonObject *owner, const char *class);
const char *tiled_class(JsonObject *json);
