/* Reading Tiled maps. */
#pragma once

#include "exchange/import/intake.h"

/* A TMX map, tileset or template as its JSON form would be, except that values stay texts. */
JsonObject *tmx_parse(Intake *intake, const char *text, gsize length);

void tiled_read(Intake *intake, JsonObject *root, MapFile *file);

/* For a map that Prowl exported. `shaped` has the object's id and geometry, and is consumed. */
Entity *tiled_restore_entity(Intake *intake, const MapLevel *map, const MapObject *object,
                             Entity *shaped);
void tiled_restore_settings(Intake *intake, const MapLevel *map, Entity *settings);
