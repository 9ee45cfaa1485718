/* Tilesets, and the collision shapes of their tiles. */
#pragma once

#include "formats/tiled/reader.h"

void tileset_free(gpointer tileset);
/* `base` is the folder of the file that holds `json`, from the map's own. */
void tilesets_add(TiledReader *reader, GArray *uses, JsonObject *json, const char *base);
/* The tile's tileset is needed from then on, unless `layer` is scenery. */
TileUse tilesets_find(TiledReader *reader, const GArray *uses, guint32 id, const MapLayer *layer);
/* Fails if one that is needed couldn't be read, and notes the others. */
void tilesets_report_unread(TiledReader *reader);
Vec2 tile_pixel_size(TiledReader *reader, TileUse tile);
/* `placing` takes the unit square that the flipped picture fills to metres. If all of its shapes
 * are sensors, `label` comes to say that it is not solid. */
MapShapes tile_solids(TiledReader *reader, TileUse tile, Transform placing, MapLabel *label);
