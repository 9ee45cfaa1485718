/* TMX, read into the shape of Tiled's JSON so that one reader serves both. */
#pragma once

#include "formats/import/tree.h"

/* A TMX map, tileset or template as its JSON form would be, except that values stay texts. */
JsonObject *tmx_parse(ImportContext *context, const char *text, gsize length);
