/* Reading back an entity that Prowl exported: the JSON remainder first, and over it whatever Tiled
 * can have edited. See conventions.h. */
#pragma once

#include "formats/import/tree.h"

/* `shaped` has the object's id and geometry, and is consumed. */
Entity *tiled_deserialize_entity(ImportContext *context, const MapLevel *map,
                                 const MapObject *object, const GPtrArray *types, Entity *shaped);
void tiled_deserialize_settings(ImportContext *context, const MapLevel *map, Entity *settings);
