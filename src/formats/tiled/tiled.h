/* Reading Tiled maps. */
#pragma once

#include "formats/import/import-context.h"

/* A TMX map, tileset or template as its JSON form would be, except that values stay texts. */
JsonObject *tmx_parse(ImportContext *context, const char *text, gsize length);

void tiled_read(ImportContext *context, JsonObject *root, MapFile *file);

/* For a map that Prowl exported. `shaped` has the object's id and geometry, and is consumed. */
Entity *tiled_restore_entity(ImportContext *context, const MapLevel *map, const MapObject *object,
                             Entity *shaped);
void tiled_restore_settings(ImportContext *context, const MapLevel *map, Entity *settings);
